package co.legajo.retention.store;

import co.legajo.kernel.store.Coded;

/** Which instrument a version is. */
public enum ClaseTrd implements Coded {
  TRD,
  /** Tabla de valoración documental: for files from before any TRD, and so never in force. */
  TVD
}
