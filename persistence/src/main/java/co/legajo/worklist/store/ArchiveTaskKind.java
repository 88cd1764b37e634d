package co.legajo.worklist.store;

import co.legajo.kernel.store.Coded;

/** The kinds of work that wait for someone. */
public enum ArchiveTaskKind implements Coded {
  /** One to receive. */
  TRANSFERENCIA,
  /** An expediente that the archive returned, to take back. */
  DEVOLUCION,
  /** One to approve. */
  VERSION_PUBLICA,
  /** One to order. */
  LOTE
}
