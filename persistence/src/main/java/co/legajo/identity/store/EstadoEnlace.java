package co.legajo.identity.store;

import co.legajo.kernel.store.Coded;

/** How far a user's link for choosing a password has got. */
public enum EstadoEnlace implements Coded {
  SIN_ENLACE,
  EN_COLA,
  ENVIADO,
  /** An administrator took it, to hand it over. */
  ENTREGADO,
  /** Its mail was refused or has bounced. */
  RECHAZADO,
  VENCIDO
}
