package co.legajo.launcher;

record ServeMode(PublicAddress address) implements Mode {
  @Override
  public void claim(DataDirectory directory, boolean outsideDatabaseInUse) {
    if (new DemoClock(directory).exists()) {
      throw new Refusal(
          directory.root() + " es un directorio de demostración; use ./legajo demo u otro --data.");
    }
  }

  @Override
  public void prepare(Installation installation) {
    address.warning().ifPresent(System.out::println);
  }
}
