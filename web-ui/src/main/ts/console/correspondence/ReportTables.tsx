import { date, dayOf, number } from "@/text/format";
import { TIPOS_DE_PETICION } from "@/text/labels";
import { Badge, Text } from "@mantine/core";
import type { PqrsdFigures, TipoPeticion, TipoRadicado } from "@schema";
import { useList, useRead } from "../api";
import { Annul } from "../filing/Corrections";
import { WithBadges } from "../filing/WithBadges";
import { Subject } from "../filing/Subject";
import { NumberLink } from "../parts/Go";
import { type Columns, DataTable } from "../parts/Listing";
import { Loaded } from "../parts/Loaded";
import { OfficeName } from "../parts/offices";
import { Section } from "../parts/Page";
import { useHas } from "../session/me";
import { TRAMITES } from "./labels";

export interface Period {
  subordinadas: boolean;
  desde: string;
  hasta: string;
  dependencia?: string;
}

type Figures = Partial<Record<keyof PqrsdFigures, string>>;

const OUTCOMES: Figures = {
  recibidas: "Recibidas",
  respondidas_a_tiempo: "Respondidas a tiempo",
  respondidas_tarde: "Respondidas tarde",
  trasladadas_a_tiempo: "Trasladadas a tiempo",
  trasladadas_tarde: "Trasladadas tarde",
  desistidas: "Desistidas",
  en_termino: "En término",
  en_espera: "En espera",
  vencidas: "Vencidas",
};

const CHANGES: Figures = {
  sin_aviso: "Sin aviso a tiempo",
  alargadas: "Alargadas por corrección",
  retiradas: "Ya no son petición",
};

type Line = { name: string; office?: string; cifras: PqrsdFigures };

const columnsOf = (figures: Figures): Columns<Line> => ({
  Tipo: ({ name, office }) => (office ? <Subject text={name} party={office} /> : <b>{name}</b>),
  ...Object.fromEntries(
    (Object.keys(figures) as (keyof PqrsdFigures)[]).map((figure) => [
      figures[figure]!,
      ({ office, cifras }: Line) => (
        <Text size="sm" fw={office ? undefined : 700} c={cifras[figure] === 0 ? "dimmed" : undefined}>
          {number(cifras[figure])}
        </Text>
      ),
    ]),
  ),
});

const changed = ({ cifras }: Line) => cifras.sin_aviso + cifras.alargadas + cifras.retiradas > 0;

export function PqrsdTable({ period }: { period: Period }) {
  return (
    <Loaded read={useRead("/informes/pqrsd", { query: period })}>
      {({ items, total, desde, hasta, corte }) => {
        const lines = items.map(({ tipo_peticion, nombre_dependencia, cifras }) => ({
          name: TIPOS_DE_PETICION[tipo_peticion],
          office: nombre_dependencia,
          cifras,
        }));
        const all = lines.length > 0 ? [...lines, { name: "Total", cifras: total }] : [];
        return (
          <>
            <Text size="sm">
              Peticiones radicadas del {date(desde)} al {date(hasta)}, como están el {date(corte)}.
            </Text>
            <DataTable<Line>
              label="Informe de PQRSD"
              of={all}
              empty="No se radicaron peticiones en este periodo."
              columns={columnsOf(OUTCOMES)}
            />
            {all.some(changed) && (
              <Section
                title="Plazos que cambiaron"
                lead="Si una prórroga o un pedido de documentos no se avisó a tiempo, la petición se juzga con su plazo anterior. Las que ya no son petición no están entre las recibidas."
              >
                <DataTable<Line>
                  label="Plazos que cambiaron"
                  of={all.filter(changed)}
                  empty=""
                  columns={columnsOf(CHANGES)}
                />
              </Section>
            )}
            <Corrections period={period} />
          </>
        );
      }}
    </Loaded>
  );
}

function Corrections({ period }: { period: Period }) {
  const lines = useList("/informes/pqrsd/correcciones", { query: period });
  const term = (tipo: TipoPeticion | null, vence: string | null) =>
    tipo ? <Subject text={TIPOS_DE_PETICION[tipo]} party={date(vence) || "Detenido"} /> : "No es una petición";
  return (
    (!!lines.items?.length || lines.error) && (
      <Section title="Correcciones que alargaron o quitaron un plazo">
        <DataTable
          label="Correcciones"
          of={lines}
          empty=""
          columns={{
            Radicado: ({ radicado_id, numero }) => <NumberLink kind="radicado" of={{ id: radicado_id, numero }} />,
            Corrigió: ({ usuario, corregido_at, vence_antes }) => (
              <>
                <Subject text={usuario} party={date(corregido_at)} />
                {vence_antes && vence_antes < dayOf(corregido_at) && <Badge color="red">Ya había vencido</Badge>}
              </>
            ),
            Antes: (line) => term(line.tipo_antes, line.vence_antes),
            Después: (line) => term(line.tipo_despues, line.vence_despues),
            Motivo: ({ motivo }) => <span className="written">{motivo ?? "No consta"}</span>,
          }}
        />
      </Section>
    )
  );
}

export function RegisterTable({ period, tipo }: { period: Period; tipo?: TipoRadicado }) {
  return (
    <DataTable
      label="Registro de radicados"
      of={useList("/informes/radicados", { query: { ...period, tipo } })}
      empty="No hay radicados en este periodo."
      columns={{
        Número: ({ id, numero, estado, solo_numero }) =>
          estado === "eliminado" || solo_numero ? numero : <NumberLink kind="radicado" of={{ id, numero }} />,
        Fecha: ({ radicado_at }) => date(radicado_at),
        Asunto: (line) => (
          <WithBadges of={line}>
            {line.asunto && <Subject text={line.asunto} party={line.remitente ?? line.destinatario} />}
          </WithBadges>
        ),
        Dependencia: ({ dependencia }) => <OfficeName code={dependencia} />,
        Plazo: ({ vence }) => date(vence),
        Trámite: ({ tramite, respuesta, concluido_el }) =>
          tramite && (
            <Subject text={TRAMITES[tramite][0]} party={[respuesta, date(concluido_el)].filter(Boolean).join(" · ")} />
          ),
        // An administrator cannot open the page of a radicado that has other readers.
        Acciones:
          useHas("ADMIN") &&
          ((line) => line.solo_numero && line.estado === "radicado" && <Annul radicado={line} inRow />),
      }}
    />
  );
}
