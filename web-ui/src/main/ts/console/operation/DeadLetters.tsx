import { causeOf } from "@/text/causes";
import { dateTime } from "@/text/format";
import type { EventType } from "@schema";
import { api, useList } from "../api";
import { ActButton } from "../parts/ActButton";
import { IN_ROW } from "../parts/FormButton";
import { DataTable } from "../parts/Listing";
import { Page } from "../parts/Page";

export const EVENTS: Record<EventType, string> = {
  "document.radicado.created": "Radicado creado",
  "document.radicado.updated": "Radicado modificado",
  "document.radicado.routed": "Radicado asignado",
  "document.level.raised": "Nivel de acceso elevado",
  "document.readers.named": "Registro de los lectores designados",
  "document.radicado.purged": "Radicado eliminado",
  "document.envio.created": "Envío registrado",
  "document.envio.undelivered": "Envío no entregado",
  "document.envio.callback_deferred": "Aviso postal aplazado",
  "search.text.due": "Lectura del texto de un anexo",
  "search.ocr.due": "Reconocimiento del texto de una imagen",
  "calendar.day.changed": "Plazos por recalcular",
  "notification.mail.queued": "Correo por enviar",
  "notification.mail.settled": "Resultado de un correo",
  "archive.expediente.protection_changed": "Cambio en la protección de un expediente",
  "archive.expediente.index_sealed": "Índice sellado",
  "publication.version.proposed": "Aviso de una versión pública por aprobar",
  "archive.lote.ordered": "Eliminación ordenada",
  "archive.instrument.issued": "Acta emitida",
  "preservation.aip.due": "Paquete de preservación por generar",
  "preservation.copy.suspected": "Copia por reparar",
  "preservation.second_copy.due": "Segunda copia de un archivo",
};

export default function DeadLetters() {
  return (
    <Page
      title="Eventos fallidos"
      lead="Trabajo interno que agotó sus intentos. Corrija la causa y reinténtelo: a los 30 días se borra."
    >
      <DataTable
        label="Eventos fallidos"
        of={useList("/eventos/fallidos")}
        empty="Ningún evento ha agotado sus intentos."
        columns={{
          Evento: (letter) => EVENTS[letter.tipo],
          Falló: (letter) => dateTime(letter.fallido_at),
          Intentos: (letter) => letter.intentos,
          Causa: (letter) => causeOf(letter.motivo),
          Acciones: ({ id }) => (
            <ActButton
              {...IN_ROW}
              act={() => api.post("/eventos/fallidos/{id}/reintento", { path: { id } })}
              done="El evento se intentará de nuevo."
            >
              Reintentar
            </ActButton>
          ),
        }}
      />
    </Page>
  );
}
