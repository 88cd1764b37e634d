package co.legajo.correspondence.store;

import co.legajo.kernel.store.Coded;

/** Why a petitioner has not been told yet. */
public enum CausaPendiente implements Coded {
  /** The mail server has yet to accept it. */
  EN_ENVIO,
  SIN_DIRECCION,
  SIN_SERVIDOR,
  RECHAZADO
}
