import type { EstadoExpediente, Fase } from "@schema";
import type { Statuses } from "../parts/Status";

/** The states in which an expediente can still be read. */
export const ESTADOS_LEGIBLES: Statuses<Exclude<EstadoExpediente, "eliminado">> = {
  abierto: ["Abierto", "green"],
  cerrado: ["Cerrado", "gray"],
  en_eliminacion: ["En eliminación", "red"],
};

export const ESTADOS: Statuses<EstadoExpediente> = { ...ESTADOS_LEGIBLES, eliminado: ["Eliminado", "red"] };

export const FASES: Record<Fase, string> = {
  gestion: "Archivo de gestión",
  central: "Archivo central",
  historico: "Archivo histórico",
};

/** People type a box's number with the word and without it. */
export function boxName(numero: string): string {
  return /^\s*caja/i.test(numero) ? numero : `Caja ${numero}`;
}
