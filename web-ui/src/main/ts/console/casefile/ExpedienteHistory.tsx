import { count } from "@/text/format";
import { AuditAction as ACTIONS } from "@generated/descriptions";
import type { ExpedienteDetail, HistoryEntry } from "@schema";
import { useAll } from "../api";
import { History } from "../filing/History";

export function ExpedienteHistory({ file }: { file: ExpedienteDetail }) {
  function title({ accion, payload }: HistoryEntry): string {
    const { radicado_id, documentos } = payload as { radicado_id?: string; documentos?: number };
    if (accion === "archive.expediente_ampliado") {
      return count(documentos ?? 0, "documento incorporado", "documentos incorporados");
    }
    const radicado = file.radicados.find(({ id }) => id === radicado_id);
    return ACTIONS[accion].label + (radicado ? `: ${radicado.numero}` : "");
  }
  return <History history={useAll("/expedientes/{id}/historial", { path: { id: file.id } })} title={title} />;
}
