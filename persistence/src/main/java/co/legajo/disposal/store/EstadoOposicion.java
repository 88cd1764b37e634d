package co.legajo.disposal.store;

import co.legajo.kernel.store.Coded;

/** An open objection keeps its lote from being endorsed. */
public enum EstadoOposicion implements Coded {
  ABIERTA,
  ACEPTADA,
  ACEPTADA_EN_PARTE,
  RECHAZADA;

  public String inWords() {
    return code().replace('_', ' ');
  }
}
