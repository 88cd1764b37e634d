import { count, words } from "@/text/format";
import type { RunStatus } from "@schema";
import type { Statuses } from "../parts/Status";

const JOBS: Record<string, [label: string, does: string]> = {
  "aip-packaging": ["Paquetes de preservación", "Genera los que faltan"],
  "audit-sealing": ["Sellado de la auditoría", "Sella las entradas nuevas"],
  "deadline-alerts": ["Avisos de plazos", "Avisa de los vencimientos próximos o pasados"],
  disposal: ["Eliminación", "Destruye lo ordenado y reintenta lo que falló"],
  fixity: ["Revisión de integridad", "Relee y repara cada copia guardada"],
  "index-sealing": ["Sellado de índices", "Sella los que no se sellaron al cerrar"],
  "key-maintenance": ["Mantenimiento de llaves", "Rota las llaves de firma y avisa de su vencimiento"],
  "lta-renewal": ["Renovación de firmas", "Renueva las de índices, actas, respuestas y sellos de la auditoría"],
  "mail-intake": ["Radicación de correo", "Radica lo que llega a los buzones"],
  "notification-purge": ["Limpieza de notificaciones", "Borra las antiguas"],
  "postal-drain": ["Avisos postales aplazados", "Aplica los recibidos durante una suspensión"],
  sweep: ["Limpieza de temporales", "Borra lo temporal y aparta los archivos sin registro"],
  "transfer-sealing": ["Sellado de actas de transferencia", "Sella las que quedaron sin sello"],
  "worm-renewal": ["Protección contra borrado", "Extiende los bloqueos del almacén"],
};

export const RUN_STATUSES: Statuses<RunStatus> = {
  STARTING: ["En cola", "blue"],
  STARTED: ["En curso", "blue"],
  STOPPING: ["Deteniéndose", "yellow"],
  STOPPED: ["Detenida", "yellow"],
  FAILED: ["Fallida", "red"],
  COMPLETED: ["Completada", "green"],
};

export function describe(name: string): { label: string; does?: string } {
  const [label, does] = JOBS[name] ?? [words(name)];
  return { label, does };
}

export function active(status: RunStatus | null): boolean {
  return status === "STARTING" || status === "STARTED" || status === "STOPPING";
}

export function interval(seconds: number): string {
  if (seconds % 86_400 === 0) {
    return count(seconds / 86_400, "día");
  }
  return seconds % 3600 === 0 ? count(seconds / 3600, "hora") : count(seconds / 60, "minuto");
}
