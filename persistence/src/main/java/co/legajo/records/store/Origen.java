package co.legajo.records.store;

import co.legajo.kernel.store.Coded;

/** How a documento was made. */
public enum Origen implements Coded {
  ELECTRONICO("Electrónico"),
  DIGITALIZADO("Digitalizado"),
  /** It may have no file. */
  PAPEL("Físico");

  private final String label;

  Origen(String label) {
    this.label = label;
  }

  /** As the electronic index and the hoja de control say it. */
  public String label() {
    return label;
  }
}
