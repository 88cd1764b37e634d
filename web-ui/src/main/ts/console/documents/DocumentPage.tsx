import { date, dateTime } from "@/text/format";
import { NIVELES } from "@/text/labels";
import { AuditAction as ACTIONS } from "@generated/descriptions";
import { Alert, Badge, Grid, Group, Stack, Text } from "@mantine/core";
import type { Documento, HistoryEntry } from "@schema";
import { useParams } from "react-router";
import { api, useAll, useRead } from "../api";
import { PublicVersions } from "../casefile/PublicVersions";
import { ExtractedText } from "../filing/ExtractedText";
import { FileLine } from "../filing/FileLine";
import { History } from "../filing/History";
import { Facts } from "../parts/Facts";
import { NumberLink } from "../parts/Go";
import { Listing } from "../parts/Listing";
import { Loaded } from "../parts/Loaded";
import { OfficeName } from "../parts/offices";
import { Page, Section } from "../parts/Page";
import { SecrecyBadge } from "../parts/secrecy";
import { DocumentActions } from "./DocumentActions";
import { ORIGENES, valuesByName } from "./labels";

export default function DocumentPage() {
  const { id = "" } = useParams();
  const read = useRead("/documentos/{id}", { path: { id } });
  const documento = read.data;
  const file = useRead(
    "/expedientes/{id}",
    { path: { id: documento?.expediente_id ?? "" } },
    { enabled: !!documento },
  ).data;
  return (
    <Page
      title={documento?.nombre ?? "Documento"}
      kind="Documento"
      lead={
        documento && (
          <Group gap="xs">
            <span className="written">
              Documento del expediente{" "}
              <NumberLink kind="expediente" of={{ id: documento.expediente_id, numero: documento.expediente }} />
              {file && `: ${file.nombre}`}
            </span>
            {documento.excluido && <Badge color="red">Excluido</Badge>}
            <SecrecyBadge level={documento.nivel_acceso} />
          </Group>
        )
      }
      actions={documento && file && <DocumentActions documento={documento} file={file} />}
    >
      <Loaded read={read}>
        {(found) => (
          <>
            {found.excluido && (
              <Alert color="red" role="note" title="Fue excluido del expediente" className="written">
                {found.motivo_exclusion}
              </Alert>
            )}
            <Grid>
              <Grid.Col span={{ base: 12, md: 7 }}>
                <Stack>
                  <Particulars of={found} />
                  <Versions of={found} />
                  <PublicVersions of={found} kind="documento" inForce={!found.excluido} />
                </Stack>
              </Grid.Col>
              <Grid.Col span={{ base: 12, md: 5 }}>
                <DocumentHistory id={id} />
              </Grid.Col>
            </Grid>
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Particulars({ of }: { of: Documento }) {
  return (
    <Section title="Datos">
      <Facts
        of={{
          Fecha: date(of.fecha_documento),
          "Tipo documental": of.tipo_documental ?? "Sin tipo",
          Origen: ORIGENES[of.origen],
          Folios: of.versiones.at(-1)?.paginas ?? of.folios,
          Dependencia: <OfficeName code={of.dependencia} />,
          Incorporado: dateTime(of.incorporado_at),
          "Nivel de acceso": NIVELES[of.nivel_acceso],
          "Fundamento legal": of.fundamento,
          "Reserva hasta": date(of.reserva_hasta),
        }}
      />
      {of.campos.length > 0 && <Facts of={valuesByName(of.campos)} />}
      {of.descripcion && <Facts columns={1} of={{ Descripción: of.descripcion }} />}
    </Section>
  );
}

function Versions({ of: { id, versiones } }: { of: Documento }) {
  return (
    <Section title="Archivo">
      <Listing of={versiones.toReversed()} empty="Está solo en papel: no tiene archivo.">
        {(newestFirst) =>
          newestFirst.map(({ version, archivo, incorporada_at }, age) => (
            <div key={version}>
              {versiones.length > 1 && (
                <Text size="sm" fw={age ? undefined : 600}>
                  Versión {version}, {age ? "reemplazada" : "vigente"}, del {dateTime(incorporada_at)}
                </Text>
              )}
              <FileLine
                of={archivo}
                file={() => api.file("/documentos/{id}/archivo", { path: { id }, query: { version } })}
                text={age ? undefined : <ExtractedText id={id} />}
              />
            </div>
          ))
        }
      </Listing>
    </Section>
  );
}

function DocumentHistory({ id }: { id: string }) {
  const title = ({ accion }: HistoryEntry) => ACTIONS[accion].label;
  return <History history={useAll("/documentos/{id}/historial", { path: { id } })} title={title} />;
}
