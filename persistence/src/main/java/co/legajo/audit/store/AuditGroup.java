package co.legajo.audit.store;

import co.legajo.kernel.store.Coded;

/** The kinds of act by which the log is searched. */
public enum AuditGroup implements Coded {
  INGRESOS,
  PERMISOS,
  CONSULTAS,
  CONFIGURACION,
  RADICACION,
  TRAMITES,
  ENVIOS,
  EXPEDIENTES,
  TRANSFERENCIAS,
  PUBLICACION,
  ELIMINACION,
  PRESERVACION,
  FLUJOS,
  OPERACION,
  PLATAFORMA
}
