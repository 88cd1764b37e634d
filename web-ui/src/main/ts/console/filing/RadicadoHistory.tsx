import { AuditAction as AUDITED } from "@generated/descriptions";
import type { AuditAction, EstadoTramite, Evento, HistoryEntry } from "@schema";
import { useAll } from "../api";
import { STEPS } from "../correspondence/labels";
import { History } from "./History";

const ACTIONS: Partial<Record<AuditAction, string>> = {
  "document.radicado_creado": "Radicado",
  "document.solicitud_recibida": "Recibido por el portal",
  "document.correo_radicado": "Recibido por correo",
  "document.radicado_actualizado": "Corregido",
  "document.radicado_anulado": "Anulado",
  "document.anexos_agregados": "Anexos agregados",
  "document.vencimiento_recalculado": "Plazo recalculado",
  "document.respuesta_firmada": "Respuesta firmada y radicada",
  "document.acceso_restringido": "Consultado",
};

export function RadicadoHistory({ id }: { id: string }) {
  const history = useAll("/radicados/{id}/historial", { path: { id } });
  return <History history={history} title={(entry) => <Title entry={entry} />} />;
}

interface Said {
  evento?: Evento;
  estado?: EstadoTramite;
  usuario_id?: string;
  alarga_plazo?: boolean;
  origen_id?: string;
}

function Title({ entry: { accion, payload, nombres } }: { entry: HistoryEntry }) {
  const { evento, estado, usuario_id, alarga_plazo, origen_id } = payload as Said;
  const addressee = nombres[usuario_id ?? ""];
  if (origen_id) {
    return "Nivel de acceso fijado automáticamente";
  }
  if (estado === "desistido" && (evento === "despachar" || evento === "entregar")) {
    return "Acto de desistimiento despachado";
  }
  return (
    <>
      {accion === "document.tramite_actualizado" && evento ? STEPS[evento] : (ACTIONS[accion] ?? AUDITED[accion].label)}
      {alarga_plazo && ": se alargó o se quitó el plazo"}
      {addressee && ` a ${addressee.nombre}`}
    </>
  );
}
