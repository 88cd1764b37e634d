package co.legajo.records.store;

import co.legajo.kernel.store.Coded;

/** The kinds of record that have an access level. */
public enum Clase implements Coded {
  RADICADO,
  DOCUMENTO,
  EXPEDIENTE
}
