package co.legajo.retention.store;

import co.legajo.kernel.store.Coded;

/** Where an office's table stands. It only ever moves down this list. */
public enum EstadoTrd implements Coded {
  /** It can be edited, and no expediente is under it. */
  BORRADOR,
  /** New expedientes open under it. An office has at most one such table. */
  VIGENTE,
  /** It serves old files only, as every TVD does. */
  DEROGADA
}
