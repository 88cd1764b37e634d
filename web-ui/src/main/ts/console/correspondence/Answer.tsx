import { dateTime } from "@/text/format";
import { Alert, Group, List, Loader, Paper, Text } from "@mantine/core";
import type { Draft } from "@schema";
import { api, useRead } from "../api";
import { AnexoLines } from "../filing/Anexos";
import { FileLine } from "../filing/FileLine";
import { partyText } from "../filing/party";
import { Facts } from "../parts/Facts";
import { IN_ROW } from "../parts/FormButton";
import { NumberLink } from "../parts/Go";
import { Loaded } from "../parts/Loaded";
import { Section } from "../parts/Page";
import { PDF, PreviewButton } from "../parts/Preview";
import { Dispatch } from "./Dispatch";
import { Drafting } from "./Drafting";
import { Signing } from "./Signing";
import { may, Remark } from "./Step";
import { isSigning, type Matter, useDispatch } from "./useTramite";
import { WithdrawalAct } from "./WithdrawalAct";

/** The answer at whatever stage it is, with the steps that take it further. */
export function Answer({ matter }: { matter: Matter }) {
  const { radicado, tramite } = matter;
  const { respuesta_id, estado } = tramite;
  const drafting = ["en_tramite", "en_espera", "en_aprobacion", "por_firmar"].includes(estado);
  const borrador = drafting && tramite.borrador;
  const withdraws = borrador ? borrador.desistimiento : !!tramite.espera || estado === "desistido";
  const preview = borrador && (
    <PreviewButton
      nombre={`borrador-${radicado.numero}.pdf`}
      label="Vista previa"
      formato={PDF}
      file={() => api.file("/radicados/{id}/tramite/borrador", { path: { id: radicado.id } })}
      button={IN_ROW}
    />
  );
  const shown = drafting ? borrador || may(matter, "redactar") : respuesta_id;
  // Hidden and not unmounted, so that an open dialog keeps its text.
  return (
    <div hidden={!shown}>
      <Section title={withdraws ? "Acto de desistimiento" : "Respuesta"} actions={preview}>
        {borrador && <DraftText id={radicado.id} draft={borrador} />}
        {!drafting && respuesta_id && <Signed id={respuesta_id} matter={matter} />}
        {drafting && !borrador && <Text c="dimmed">Aún no hay un borrador.</Text>}
        {isSigning(tramite) && (
          <Alert role="status" icon={<Loader size="xs" />}>
            La respuesta se está firmando. Recibirá su número al terminar.
          </Alert>
        )}
        {estado === "por_firmar" && tramite.ejecucion?.state === "FAILED" && (
          <Alert color="red">No se pudo firmar. El último firmante debe firmar de nuevo.</Alert>
        )}
        {estado === "en_despacho" && (
          <Alert role="status">
            Contará como {withdraws ? "desistido" : "respondido"} cuando el servidor de correo acepte el mensaje.
          </Alert>
        )}
        <Group gap="xs">
          <Dispatch matter={matter} />
          <Signing matter={matter} />
          <Remark
            matter={matter}
            evento="desasociar"
            label="Desasociar respuesta"
            explain="Para una salida que se asoció por error. La petición vuelve a estar sin responder, con su plazo, y el portal deja de mostrarla. La salida sigue vigente, y en los expedientes en que esté."
            asks="Motivo"
          />
          {tramite.espera ? <WithdrawalAct matter={matter} /> : <Drafting matter={matter} />}
        </Group>
      </Section>
    </div>
  );
}

function DraftText({ id, draft }: { id: string; draft: Draft }) {
  return (
    <>
      <Facts
        columns={1}
        of={{ [draft.traslado ? "Borrador de traslado a" : "Borrador para"]: partyText(draft.destinatario, " · ") }}
      />
      <Paper bg="gray.0" p="md" className="written">
        <Text fw={600} mb="xs">
          {draft.asunto}
        </Text>
        {draft.cuerpo}
      </Paper>
      {draft.archivos.map((file) => (
        <FileLine
          key={file.id}
          of={file}
          file={() =>
            api.file("/radicados/{id}/tramite/borrador/archivos/{archivo}", { path: { id, archivo: file.id } })
          }
        />
      ))}
      {draft.cadena.length > 0 && (
        <List type="ordered" size="sm" aria-label="Aprobaciones y firmas">
          {draft.cadena.map(({ nombre, encargado, firma, visto_at }, turn) => (
            <List.Item key={turn}>
              {encargado ? `${encargado} (E), por ${nombre},` : nombre}{" "}
              {visto_at
                ? `${firma ? "firmó" : "aprobó"} el ${dateTime(visto_at)}`
                : `debe ${firma ? "firmar" : "aprobar"}`}
            </List.Item>
          ))}
        </List>
      )}
    </>
  );
}

function Signed({ id, matter }: { id: string; matter: Matter }) {
  const outgoing = useDispatch(matter)?.respuesta;
  const unread = outgoing?.portal && matter.tramite.estado === "respondido" && "Aún no";
  return (
    <Loaded read={useRead("/radicados/{id}", { path: { id } })}>
      {(salida) => (
        <>
          <Facts
            columns={2}
            of={{
              "Radicado de salida": <NumberLink kind="radicado" of={salida} />,
              Destinatario: partyText(salida.destinatario, " · "),
              "Anexos que no recibe el peticionario": salida.anexos
                .filter((anexo) => outgoing && !outgoing.archivos.includes(anexo.id))
                .map(({ nombre }) => nombre)
                .join("\n"),
              "Leída en el portal": outgoing?.leida_at ? dateTime(outgoing.leida_at) : unread,
            }}
          />
          <AnexoLines radicado={salida} />
        </>
      )}
    </Loaded>
  );
}
