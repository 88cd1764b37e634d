import { date, dateTime, words } from "@/text/format";
import { NIVELES, SOPORTES, TIPOS_DE_PETICION } from "@/text/labels";
import { Switch, Text, Timeline } from "@mantine/core";
import type {
  FieldChange,
  HistoryEntry,
  NivelAcceso,
  Origen,
  Party,
  ResultadoAviso,
  Soporte,
  TipoPeticion,
} from "@schema";
import type { UseQueryResult } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { actorOf } from "../audit/Names";
import { RESULTADOS } from "../correspondence/labels";
import { ORIGENES } from "../documents/labels";
import { Hint } from "../parts/Hint";
import { Loaded } from "../parts/Loaded";
import { OfficeName } from "../parts/offices";
import { Section } from "../parts/Page";
import { partyText } from "./party";

const READ = "document.acceso_restringido";

const party = (json: string) => partyText(JSON.parse(json) as Party, ", ");

const NOTES: Record<string, [label: string, show?: (value: string) => ReactNode]> = {
  asunto: ["Asunto"],
  comentario: ["Comentario"],
  motivo: ["Motivo"],
  responsable: ["Responsable"],
  por_ausencia_de: ["Por ausencia de"],
  fundamento: ["Fundamento legal"],
  remitente: ["Remitente", party],
  destinatario: ["Destinatario", party],
  dependencia: ["Dependencia", (code) => <OfficeName code={code} />],
  nivel_acceso: ["Nivel de acceso", (level) => NIVELES[level as NivelAcceso]],
  tipo_peticion: ["Tipo de petición", (kind) => TIPOS_DE_PETICION[kind as TipoPeticion]],
  reserva_hasta: ["Reserva hasta", date],
  vence: ["Plazo", date],
  resultado: ["Aviso", (result) => RESULTADOS[result as ResultadoAviso]],
  fecha: ["Fecha", date],
  nombre: ["Nombre"],
  descripcion: ["Descripción"],
  soporte: ["Soporte", (medium) => SOPORTES[medium as Soporte]],
  caja: ["Caja"],
  carpeta: ["Carpeta"],
  ubicacion: ["Ubicación"],
  folios: ["Folios en papel"],
  numero_de_folios: ["Folios"],
  fecha_documento: ["Fecha del documento", date],
  tipo_documental: ["Tipo documental"],
  origen: ["Origen", (origin) => ORIGENES[origin as Origen]],
  archivo: ["Archivo"],
  campos: ["Datos"],
  faltantes: ["Le faltaba"],
  solicitante: ["Solicitante"],
  lectores: ["Lectores"],
  fecha_inicial: ["Fecha inicial", date],
  fecha_final: ["Fecha final", date],
  retener_hasta: ["Retención hasta", date],
};

interface Props {
  history: UseQueryResult<HistoryEntry[]>;
  title: (entry: HistoryEntry) => ReactNode;
}

/** All that happened to a radicado, a documento or an expediente, newest first. */
export function History({ history, title }: Props) {
  const [reads, setReads] = useState(false);
  return (
    <Section
      title="Historial"
      actions={
        history.data?.some(({ accion }) => accion === READ) && (
          <Switch label="Ver quién lo consultó" checked={reads} onChange={() => setReads(!reads)} />
        )
      }
    >
      <Loaded read={history}>
        {(entries) => (
          <Timeline role="list" bulletSize={12} lineWidth={2} active={0}>
            {entries
              .filter(({ accion }) => reads || accion !== READ)
              .toReversed()
              .map((entry) => (
                <Timeline.Item key={entry.id} role="listitem" style={{ "--mantine-spacing-xl": "0.75rem" }}>
                  <Entry entry={entry} title={title(entry)} />
                </Timeline.Item>
              ))}
          </Timeline>
        )}
      </Loaded>
    </Section>
  );
}

function Entry({ entry, title }: { entry: HistoryEntry; title: ReactNode }) {
  const { accion, ts, cambios, payload } = entry;
  const { antes = null, despues = null } = payload as Partial<FieldChange>;
  const notes = accion === "document.vencimiento_recalculado" ? [{ campo: "vence", antes, despues }] : cambios;
  return (
    <>
      <Text size="sm" fw={600} lh={1.1} mb={2}>
        {title}
      </Text>
      <Hint>
        {dateTime(ts)} · {actorOf(entry)}
      </Hint>
      {notes.map((note) => (
        <Change key={note.campo} note={note} />
      ))}
    </>
  );
}

function Change({ note: { campo, antes, despues } }: { note: FieldChange }) {
  const [label, show = String] = NOTES[campo] ?? [words(campo)];
  return (
    <Text size="sm" className="written">
      {label}: {despues === null ? "ninguno" : show(despues)}
      {antes !== null && <> (antes: {show(antes)})</>}
    </Text>
  );
}
