import { hasCode } from "@/api/problem";
import { date, dateTime } from "@/text/format";
import { NIVELES, TIPOS_DE_PETICION, TIPOS_DE_RADICADO } from "@/text/labels";
import { Alert, Grid, Spoiler, Stack, Text } from "@mantine/core";
import type { Radicado } from "@schema";
import { Navigate, useParams } from "react-router";
import { useRead } from "../api";
import { AddToExpediente } from "../casefile/AddToExpediente";
import { PublicVersions } from "../casefile/PublicVersions";
import { Answer } from "../correspondence/Answer";
import { Related } from "../correspondence/Related";
import { Tramite } from "../correspondence/Tramite";
import { useTramite } from "../correspondence/useTramite";
import { Facts } from "../parts/Facts";
import { Loaded } from "../parts/Loaded";
import { OfficeName } from "../parts/offices";
import { Page, Section } from "../parts/Page";
import { useHas } from "../session/me";
import { Anexos } from "./Anexos";
import { Annul, Correct, useMayChange } from "./Corrections";
import { WithBadges } from "./WithBadges";
import { partyText } from "./party";
import { Reclassify, useSecrecySources } from "./Reclassify";
import { Shipments } from "./Shipments";
import { PrintButtons } from "./PrintButtons";
import { RadicadoHistory } from "./RadicadoHistory";
import { RadicadoReaders } from "./RadicadoReaders";

export default function RadicadoPage() {
  const { id = "" } = useParams();
  const read = useRead("/radicados/{id}", { path: { id } });
  const radicado = read.data;
  const admin = useHas("ADMIN");
  // An administrator sees every radicado's data, but only their office's history and files. This asks which applies.
  const behind = useRead("/radicados/{id}/historial", { path: { id }, query: { limit: 1 } }, { enabled: admin });
  // Notices and lists of files name a record without saying of which kind it is.
  const documento = useRead("/documentos/{id}", { path: { id } }, { enabled: hasCode(read.error, "not_found") }).data;
  if (documento) {
    return <Navigate to={`/documentos/${id}`} replace />;
  }
  return (
    <Page
      title={radicado ? `Radicado ${radicado.numero}` : "Radicado"}
      lead={
        radicado && (
          <WithBadges of={radicado}>
            {TIPOS_DE_RADICADO[radicado.tipo]} del {dateTime(radicado.radicado_at)}
          </WithBadges>
        )
      }
      actions={
        radicado && (
          <>
            <PrintButtons id={id} />
            {admin && radicado.estado === "radicado" && <Annul radicado={radicado} />}
          </>
        )
      }
    >
      <Loaded read={read}>
        {(radicado) =>
          hasCode(behind.error, "not_found") ? (
            <>
              <Particulars radicado={radicado} />
              <Alert color="gray" role="note">
                Sus anexos, su trámite y su historial solo los ven las dependencias que lo han tenido.
              </Alert>
            </>
          ) : (
            !behind.isLoading && <Whole radicado={radicado} />
          )
        }
      </Loaded>
    </Page>
  );
}

function Whole({ radicado }: { radicado: Radicado }) {
  const read = useTramite(radicado);
  const matter = read.data && { radicado, tramite: read.data };
  return (
    <Grid>
      <Grid.Col span={{ base: 12, md: 8 }}>
        <Stack>
          <Particulars radicado={radicado} />
          <Anexos radicado={radicado} />
          {matter && <Answer matter={matter} />}
          <PublicVersions of={radicado} kind="radicado" inForce={radicado.estado === "radicado"} />
          {!read.isLoading && <RadicadoHistory id={radicado.id} />}
        </Stack>
      </Grid.Col>
      <Grid.Col span={{ base: 12, md: 4 }}>
        <Stack>
          {radicado.request_id && (
            <Section title="Trámite">
              <Loaded read={read}>{(tramite) => <Tramite matter={{ radicado, tramite }} />}</Loaded>
            </Section>
          )}
          <Related radicado={radicado} tramite={read.data} />
          <AddToExpediente radicado={radicado} />
          <Shipments radicado={radicado} />
        </Stack>
      </Grid.Col>
    </Grid>
  );
}

function Particulars({ radicado }: { radicado: Radicado }) {
  const { asunto, descripcion, tipo_peticion } = radicado;
  const own = useSecrecySources(radicado);
  const holder =
    own?.nivel_acceso !== radicado.nivel_acceso &&
    own?.expedientes.find(({ nivel_acceso }) => nivel_acceso === radicado.nivel_acceso);
  return (
    <Section
      title="Datos"
      actions={
        useMayChange(radicado) && (
          <>
            {radicado.estado === "radicado" && <Correct radicado={radicado} />}
            <Reclassify radicado={radicado} />
          </>
        )
      }
    >
      <RadicadoReaders radicado={radicado} />
      {radicado.motivo_anulacion && (
        <Alert color="red" role="note" title="Motivo de la anulación" className="written">
          {radicado.motivo_anulacion}
        </Alert>
      )}
      <Text fw={600} size="lg" className="written">
        {asunto}
      </Text>
      {descripcion && (
        <Spoiler maxHeight={240} showLabel="Leer todo" hideLabel="Mostrar menos" className="written">
          {descripcion}
        </Spoiler>
      )}
      <Facts
        columns={2}
        of={{
          Remitente: partyText(radicado.remitente) || (radicado.tipo === "entrada" && "Sin identificar"),
          Destinatario: partyText(radicado.destinatario),
          Dependencia: <OfficeName code={radicado.dependencia} />,
          "Llegó al buzón": date(radicado.recibido_el),
          "Tipo de petición": tipo_peticion && TIPOS_DE_PETICION[tipo_peticion],
          "Nivel de acceso": NIVELES[radicado.nivel_acceso] + (holder ? `, por el expediente ${holder.numero}` : ""),
          "Fundamento legal": radicado.fundamento,
          "Reserva hasta": date(radicado.reserva_hasta),
          "Código de verificación": radicado.codigo_verificacion,
        }}
      />
    </Section>
  );
}
