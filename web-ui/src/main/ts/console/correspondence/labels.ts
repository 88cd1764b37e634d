import type { CausaPendiente, EstadoTramite, Evento, ResultadoAviso, Semaforo } from "@schema";
import type { Statuses } from "../parts/Status";

export const TRAMITES: Statuses<EstadoTramite> = {
  en_tramite: ["En trámite", "blue"],
  en_espera: ["Espera documentos", "gray"],
  en_aprobacion: ["En aprobación", "blue"],
  por_firmar: ["Por firmar", "blue"],
  por_despachar: ["Por despachar", "blue"],
  en_despacho: ["En despacho", "blue"],
  respondido: ["Respondido", "green"],
  trasladado: ["Trasladado", "green"],
  desistido: ["Desistido", "gray"],
  archivado: ["Archivado", "gray"],
  anulado: ["Anulado", "red"],
};

export const SEMAFOROS: Statuses<Semaforo> = {
  sin_plazo: ["Sin plazo", "gray"],
  a_tiempo: ["A tiempo", "green"],
  por_vencer: ["Por vencer", "yellow"],
  vence_hoy: ["Vence hoy", "red"],
  vencido: ["Vencido", "red"],
};

/** How the history and the confirmation name each step. */
export const STEPS: Record<Evento, string> = {
  asignar: "Asignado",
  devolver: "Devuelto",
  informar: "Copia informativa enviada",
  comentar: "Comentario agregado",
  prorrogar: "Plazo prorrogado",
  requerir: "Documentos solicitados",
  reanudar: "Plazo reanudado",
  ampliar: "Segundo mes concedido",
  descartar: "Revisado: no es lo que se pidió",
  notificar: "Aviso al peticionario registrado",
  revocar: "Desistimiento revocado",
  desistir: "Desistimiento declarado",
  archivar: "Archivado",
  redactar: "Borrador guardado",
  someter: "Borrador enviado a firma",
  aprobar: "Borrador aprobado",
  rechazar: "Borrador devuelto",
  firmar: "Firma autorizada",
  asociar: "Respuesta en papel asociada",
  desasociar: "Respuesta desasociada",
  despachar: "Respuesta despachada",
  sellar: "Firma reiniciada",
  entregar: "Respuesta enviada",
  rebotar: "La respuesta no llegó",
  retirar: "Respuesta anulada",
  complementar: "Mensaje del peticionario recibido",
  incorporar: "Incorporado a otra petición",
  reasignar: "Reasignado",
  resolver: "Resuelto por otra vía",
  reabrir: "Trámite reabierto",
  anular: "Trámite anulado",
};

export const RESULTADOS: Record<ResultadoAviso, string> = {
  personal: "En persona",
  postal: "Por correo postal o mensajero",
  correo: "Por correo electrónico",
  telefono: "Por teléfono",
  publicacion: "Por publicación en cartelera y página web",
  no_entregado: "No fue posible avisarle",
};

export const CAUSAS: Record<CausaPendiente, string> = {
  en_envio: "El correo electrónico aún no ha salido.",
  sin_direccion: "El peticionario no tiene correo electrónico.",
  sin_servidor: "Esta instalación no tiene servidor de correo.",
  rechazado: "El correo electrónico no le llegó.",
};

export const PLACEHOLDERS = ["numero", "fecha_radicado", "asunto", "remitente", "dependencia", "entidad"];
