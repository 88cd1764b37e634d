package co.legajo.launcher;

import java.io.IOException;

/** What tells a demonstration from a real installation. Neither may open the other's data. */
public interface Mode {
  /** Refuses a directory of the other kind, and marks a new one. */
  void claim(DataDirectory directory, boolean outsideDatabaseInUse) throws IOException;

  /** Runs once the application is ready, before its address is shown. */
  void prepare(Installation installation) throws IOException, InterruptedException;
}
