package co.legajo.correspondence.store;

import co.legajo.kernel.store.Coded;

/** How a petitioner was told, or that they could not be. */
public enum ResultadoAviso implements Coded {
  CORREO,
  PERSONAL,
  POSTAL,
  TELEFONO,
  /** On the entity's board or website, for someone with no known address. */
  PUBLICACION,
  NO_ENTREGADO
}
