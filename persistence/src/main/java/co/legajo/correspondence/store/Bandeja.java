package co.legajo.correspondence.store;

import co.legajo.kernel.store.Coded;

/** Whose open work an inbox lists. */
public enum Bandeja implements Coded {
  /** The caller's own, and that of whoever they stand in for. */
  PROPIA,
  /** What the caller's offices, and those below a chief, have and nobody has taken. */
  SIN_ASIGNAR,
  /** All that those offices have. */
  DEPENDENCIA,
  /** Every radicado that the caller may see. */
  TODAS
}
