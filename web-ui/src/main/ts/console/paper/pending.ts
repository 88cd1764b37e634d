import type { PendingCounts } from "@schema";
import { useRead } from "../api";
import { useHas } from "../session/me";

/** How much of the archive's work waits for the user. */
export function usePending() {
  const enabled = useHas("FUNCIONARIO", "ARCHIVISTA");
  return { ...useRead("/pendientes", {}, { enabled }), enabled };
}

/** What the page Pendientes del archivo lists. */
export function tasksIn(counts: PendingCounts): number {
  return counts.transferencias + counts.devoluciones + counts.versiones_publicas + counts.lotes;
}

export function loansIn(counts: PendingCounts): number {
  return counts.solicitudes_de_prestamo + counts.prestamos_vencidos;
}
