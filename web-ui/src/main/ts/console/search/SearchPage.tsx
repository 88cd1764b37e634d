import { count, date } from "@/text/format";
import { TIPOS_DE_RADICADO } from "@/text/labels";
import { Badge, Mark, Paper, Stack, Text } from "@mantine/core";
import type { CampoFragmento, Hit, Hits, Segment } from "@schema";
import { useList } from "../api";
import { Filters, type RadicadoFilters } from "../filing/Filters";
import { WithBadges } from "../filing/WithBadges";
import { Go, NumberLink } from "../parts/Go";
import { Listing } from "../parts/Listing";
import { Empty } from "../parts/Loaded";
import { OfficeName } from "../parts/offices";
import { Page } from "../parts/Page";
import { useFilters } from "../parts/useFilters";

const FIELDS: Record<CampoFragmento, string> = {
  numero: "Número",
  asunto: "Asunto",
  descripcion: "Descripción",
  remitente: "Remitente",
  destinatario: "Destinatario",
  nombre: "Nombre",
  tipo_documental: "Tipo documental",
  campos: "Datos",
  anexo: "Texto",
};

export default function SearchPage() {
  const [query] = useFilters<RadicadoFilters>();
  const hits = useList(
    "/busqueda",
    { query: { ...query, clases: query.clases ?? "radicado,documento", limit: 20 } },
    { enabled: !!query.q },
  );
  return (
    <Page
      title="Buscar"
      lead="En los radicados y en los documentos de los expedientes: en sus datos y en el texto de sus archivos."
    >
      <Filters
        classes
        words={{
          label: "Palabras",
          description: 'Use comillas para una frase, como "impuesto predial", y un guion para excluir, como -rural.',
          autoFocus: true,
        }}
      />
      {query.q ? (
        <Listing of={hits} empty="No se encontró nada. Pruebe con menos palabras, y escríbalas completas.">
          {(items) => (
            <>
              <Text role="status" size="sm">
                {hits.first && tally(hits.first)}
              </Text>
              {items.map((hit) => (
                <Found key={(hit.radicado ?? hit.documento)?.id} hit={hit} />
              ))}
            </>
          )}
        </Listing>
      ) : (
        <Empty>Escriba lo que busca. No importan las tildes ni las mayúsculas.</Empty>
      )}
    </Page>
  );
}

function tally({ total, total_exacto }: Hits): string {
  return total_exacto
    ? count(total, "resultado")
    : `Los ${total} resultados más recientes. Hay más: acote las fechas para verlos.`;
}

function Found({ hit: { radicado, documento, fragmentos } }: { hit: Hit }) {
  const subject = fragmentos.find(({ campo }) => campo === "asunto" || campo === "nombre");
  const title = subject ? <Highlighted segments={subject.segmentos} /> : (radicado?.asunto ?? documento?.nombre);
  return (
    <Paper component="article" withBorder p="md" className="written">
      <Stack gap={4}>
        {radicado && (
          <WithBadges of={radicado}>
            <NumberLink kind="radicado" of={radicado} />
            <Text size="sm" c="dimmed">
              {TIPOS_DE_RADICADO[radicado.tipo]} · {date(radicado.radicado_at)} ·{" "}
              <OfficeName code={radicado.dependencia} />
            </Text>
          </WithBadges>
        )}
        {documento && (
          <WithBadges of={documento}>
            <Text size="sm" c="dimmed">
              Documento del expediente{" "}
              <NumberLink kind="expediente" of={{ id: documento.expediente_id, numero: documento.expediente }} /> ·{" "}
              {date(documento.fecha_documento)} · <OfficeName code={documento.dependencia} />
            </Text>
            {documento.excluido && <Badge color="red">Excluido</Badge>}
          </WithBadges>
        )}
        <Text fw={600} lineClamp={3}>
          {documento ? <Go to={`/documentos/${documento.id}`}>{title}</Go> : title}
        </Text>
        {fragmentos
          .filter((snippet) => snippet !== subject)
          .map(({ campo, anexo_id, segmentos }, index) => (
            <Text key={index} size="sm" style={{ whiteSpace: "normal" }}>
              <Text span inherit c="dimmed">
                {radicado?.anexos.find(({ id }) => id === anexo_id)?.nombre ?? FIELDS[campo]}:{" "}
              </Text>
              <Highlighted segments={segmentos} />
            </Text>
          ))}
      </Stack>
    </Paper>
  );
}

function Highlighted({ segments }: { segments: Segment[] }) {
  return segments.map(({ texto, resaltado }, index) =>
    resaltado ? (
      <Mark key={index} color="yellow.2">
        {texto}
      </Mark>
    ) : (
      texto
    ),
  );
}
