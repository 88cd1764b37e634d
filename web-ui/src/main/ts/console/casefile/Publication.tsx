import { count, date } from "@/text/format";
import { Alert, Text } from "@mantine/core";
import type { ExpedienteDetail, PublicationView } from "@schema";
import { api, useRead } from "../api";
import { FormButton } from "../parts/FormButton";
import { Loaded } from "../parts/Loaded";
import { Section } from "../parts/Page";
import { useHas } from "../session/me";

export function Publication({ file }: { file: ExpedienteDetail }) {
  const read = useRead("/expedientes/{id}/publicacion", { path: { id: file.id } });
  const archivist = useHas("ARCHIVISTA");
  return (
    <Section
      title="Publicación"
      lead="Cualquier persona puede consultar un expediente publicado, sin cuenta."
      actions={archivist && read.data && <Actions file={file} state={read.data} />}
    >
      <Loaded read={read}>
        {({ publicado, publicado_at, documentos, pendientes }) => (
          <>
            <Text>
              {publicado
                ? `Publicado el ${date(publicado_at)}, con ${count(documentos, "documento abierto", "documentos abiertos")} al público.`
                : "No está publicado."}
              {file.nivel_acceso !== "publica" && " Un expediente clasificado o reservado no se muestra al público."}
              {file.con_lectores && " Un expediente con lectores designados no se muestra al público."}
            </Text>
            {publicado && pendientes > 0 && (
              <Alert color="yellow" role="note">
                Hay {count(pendientes, "documento")} con contenido que solo se abrirá al actualizar la publicación.
              </Alert>
            )}
          </>
        )}
      </Loaded>
    </Section>
  );
}

function Actions({ file, state }: { file: ExpedienteDetail; state: PublicationView }) {
  const path = { id: file.id };
  const publishable = file.nivel_acceso === "publica" && !file.con_lectores && file.estado !== "en_eliminacion";
  return (
    <>
      {state.publicado && (
        <FormButton
          label="Retirar publicación"
          danger
          explain="El público dejará de ver el expediente y sus documentos. Lo que ya se haya descargado no se puede recoger."
          onSubmit={() => api.delete("/expedientes/{id}/publicacion", { path })}
          done="Publicación retirada."
        />
      )}
      {publishable && (!state.publicado || state.pendientes > 0) && (
        <FormButton
          label={state.publicado ? "Actualizar publicación" : "Publicar expediente"}
          explain="Se abren al público el nombre del expediente y, de cada documento o radicado público que contiene hoy, el nombre o el asunto y los archivos. De uno clasificado o reservado solo se abre su versión pública aprobada. Compruebe antes que no expongan datos personales."
          onSubmit={() => api.put("/expedientes/{id}/publicacion", { path })}
          done="Expediente publicado."
        />
      )}
    </>
  );
}
