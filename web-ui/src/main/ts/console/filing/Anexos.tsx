import { type Attachment, uploaded } from "@/api/attachment";
import { typed } from "@/text/format";
import { TextInput } from "@mantine/core";
import type { Radicado } from "@schema";
import { api, useRead } from "../api";
import { Attachments } from "../parts/Attachments";
import { FormButton, IN_ROW } from "../parts/FormButton";
import { Listing } from "../parts/Listing";
import { Section } from "../parts/Page";
import { RenewedSignatures } from "../preservation/RenewedSignatures";
import { useMayChange } from "./Corrections";
import { ExtractedText } from "./ExtractedText";
import { FileLine } from "./FileLine";

export function Anexos({ radicado }: { radicado: Radicado }) {
  const answer = useRead("/radicados/{id}/principales", { path: { id: radicado.id } }).data;
  const signed = radicado.tipo === "salida" && answer?.firmado !== false;
  const mayAdd = useMayChange(radicado) && radicado.estado === "radicado" && !signed;
  return (
    <Section title="Anexos" actions={mayAdd && <AddAnexos id={radicado.id} />}>
      <AnexoLines radicado={radicado} />
      <RenewedSignatures radicado={radicado} />
    </Section>
  );
}

export function AnexoLines({ radicado: { id, anexos } }: { radicado: Radicado }) {
  return (
    <Listing of={anexos} empty="No tiene anexos.">
      {() =>
        anexos.map((anexo) => (
          <FileLine
            key={anexo.id}
            of={anexo}
            file={() => api.file("/radicados/{id}/anexos/{anexo}", { path: { id, anexo: anexo.id } })}
            text={<ExtractedText id={id} anexo={anexo.id} />}
          />
        ))
      }
    </Listing>
  );
}

function AddAnexos({ id }: { id: string }) {
  return (
    <FormButton
      label="Agregar anexos"
      explain="Un anexo no se puede quitar después."
      button={IN_ROW}
      initial={{ archivos: [] as Attachment[], tipo_documental: "" }}
      onSubmit={async ({ archivos, tipo_documental }) =>
        api.post("/radicados/{id}/anexos", {
          path: { id },
          body: { archivos: await uploaded(archivos), tipo_documental: typed(tipo_documental) },
        })
      }
      done="Anexos agregados."
    >
      {(field) => (
        <>
          <Attachments required {...field("archivos")} />
          <TextInput label="Tipo documental" {...field("tipo_documental")} />
        </>
      )}
    </FormButton>
  );
}
