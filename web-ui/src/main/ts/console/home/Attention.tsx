import { count } from "@/text/format";
import { Alert } from "@mantine/core";
import type { PendingCounts } from "@schema";
import { TriangleAlert } from "lucide-react";
import { useRead } from "../api";
import { usePending } from "../paper/pending";
import { Failure } from "../parts/Failure";
import { Go } from "../parts/Go";
import { LocalAddress } from "../platform/LocalAddress";
import { useHas } from "../session/me";

const ARCHIVE: Record<keyof PendingCounts, [to: string, one: string, many: string]> = {
  transferencias: ["/pendientes", "transferencia por recibir", "transferencias por recibir"],
  devoluciones: ["/pendientes", "expediente devuelto por recoger", "expedientes devueltos por recoger"],
  versiones_publicas: ["/pendientes", "versión pública por aprobar", "versiones públicas por aprobar"],
  lotes: ["/pendientes", "lote por ordenar", "lotes por ordenar"],
  solicitudes_de_prestamo: ["/prestamos", "solicitud de préstamo por atender", "solicitudes de préstamo por atender"],
  prestamos_vencidos: ["/prestamos?vencidos=true", "préstamo vencido", "préstamos vencidos"],
};

/** Warnings about work that waits for this user. */
export function Attention() {
  const operator = { enabled: useHas("EXECUTION_OPERATOR") };
  const restore = useRead("/restauracion", {}, { enabled: useHas("ADMIN", "ARCHIVISTA", "AUDITOR") });
  const executions = useRead("/executions", { query: { state: "RECONCILIATION_REQUIRED", limit: 1 } }, operator);
  const letters = useRead("/eventos/fallidos", { query: { limit: 1 } }, operator);
  const jobs = useRead("/jobs", {}, { enabled: useHas("SUPERADMIN") });
  const reserves = useRead("/reservas-vencidas", { query: { limit: 1 } }, { enabled: useHas("ARCHIVISTA") });
  const tasks = useRead("/workflows/pendientes", { query: { limit: 1 } }, { enabled: useHas("FUNCIONARIO") });
  const archive = usePending();
  const failed = [archive, restore, reserves, tasks, executions, letters, jobs].find((read) => read.error);
  const orphans = useRead("/preservacion/huerfanos", { query: { limit: 100 } }, { enabled: useHas("ARCHIVISTA") });
  return (
    <>
      {restore.data?.pendiente && <Notice to="/restauracion">La radicación está detenida tras una restauración</Notice>}
      {reserves.data?.items[0] && <Notice to="/reservas-vencidas">Hay reservas vencidas por revisar</Notice>}
      {tasks.data?.items[0] && (
        <Notice to="/bandeja?bandeja=propia">Hay peticionarios por avisar, o mensajes suyos por leer</Notice>
      )}
      {Object.entries(ARCHIVE).map(([kind, [to, one, many]]) => {
        const waiting = archive.data?.[kind as keyof PendingCounts];
        return !!waiting && <Notice key={kind} to={to}>{`Hay ${count(waiting, one, many)}`}</Notice>;
      })}
      {executions.data?.items[0] && <Notice to="/ejecuciones">Hay ejecuciones por conciliar</Notice>}
      {letters.data?.items[0] && <Notice to="/eventos">Hay eventos que agotaron sus intentos</Notice>}
      {jobs.data?.items.some((job) => job.ultimo_status === "FAILED") && (
        <Notice to="/tareas">Hay tareas cuya última ejecución falló</Notice>
      )}
      {orphans.data?.items.some((orphan) => !orphan.expediente_id && !orphan.radicado_id) && (
        <Notice to="/preservacion">Una restauración dejó huérfanos por asociar</Notice>
      )}
      <LocalAddress />
      <Failure error={failed?.error} retry={() => void failed?.refetch()} />
    </>
  );
}

function Notice({ to, children }: { to: string; children: string }) {
  return (
    <Alert role="status" color="yellow" icon={<TriangleAlert />}>
      <Go to={to}>{children}</Go>
    </Alert>
  );
}
