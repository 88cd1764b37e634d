package co.legajo.casefile.store;

import co.legajo.kernel.store.Coded;

/** What has become of a request for a loan. */
public enum EstadoSolicitud implements Coded {
  PENDIENTE,
  ENTREGADA,
  NEGADA,
  RETIRADA
}
