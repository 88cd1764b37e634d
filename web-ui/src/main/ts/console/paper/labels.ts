import type { EstadoSolicitud, EstadoTransferencia, Recepcion, Role, TipoTransferencia } from "@schema";
import type { Statuses } from "../parts/Status";

export const ESTADOS: Statuses<EstadoTransferencia> = {
  preparada: ["Preparada", "yellow"],
  enviada: ["Enviada", "blue"],
  concluida: ["Concluida", "green"],
  cancelada: ["Cancelada", "gray"],
};

export const TIPOS: Record<TipoTransferencia, string> = { primaria: "Primaria", secundaria: "Secundaria" };

export const RECEPCIONES: Statuses<Recepcion> = {
  pendiente: ["Pendiente", "yellow"],
  recibido: ["Recibido", "green"],
  devuelto: ["Devuelto", "red"],
  cancelado: ["Cancelado", "gray"],
};

export const SOLICITUDES: Statuses<EstadoSolicitud> = {
  pendiente: ["Pendiente", "yellow"],
  entregada: ["Entregada", "green"],
  negada: ["Negada", "red"],
  retirada: ["Retirada", "gray"],
};

export const BOX_READERS: Role[] = ["RADICADOR", "FUNCIONARIO", "ARCHIVISTA", "AUDITOR"];

export const IMPEDIMENTS = {
  no_cerrado: "No está cerrado.",
  otra_fase: "No está en el archivo del que sale esta clase de transferencia.",
  sin_fecha: "No tiene fecha final, así que sus plazos no corren.",
  retencion_vigente: "Aún no termina su plazo en el archivo donde está.",
  no_permanente: "Al archivo histórico solo va lo que se conserva para siempre.",
  prestado: "Está prestado.",
  en_otra_transferencia: "Ya está en otra transferencia.",
};
