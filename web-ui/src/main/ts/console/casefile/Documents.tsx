import { date } from "@/text/format";
import { TIPOS_DE_RADICADO } from "@/text/labels";
import { type RadioGroupProps } from "@mantine/core";
import type { ExpedienteDetail, Radicado } from "@schema";
import { useState } from "react";
import { api, useList } from "../api";
import { WithBadges } from "../filing/WithBadges";
import { FormatButtons } from "../paper/FormatButtons";
import { FormButton, IN_ROW } from "../parts/FormButton";
import { NumberLink } from "../parts/Go";
import { DataTable } from "../parts/Listing";
import { Section } from "../parts/Page";
import { useKeeps, useMayChange } from "./custody";
import { InheritedLevel } from "./InheritedLevel";
import { SearchChoice } from "./SearchChoice";

export function Documents({ file }: { file: ExpedienteDetail }) {
  const path = { id: file.id };
  const radicados = useList("/expedientes/{id}/radicados", { path });
  const editable = useMayChange(file) && file.estado === "abierto";
  const keeps = useKeeps();
  return (
    <Section
      title="Radicados"
      actions={
        <>
          {file.radicados.length > 0 && (
            <FormatButtons
              name="Hoja de control"
              file={(formato) => api.file("/expedientes/{id}/hoja-de-control", { path, query: { formato } })}
            />
          )}
          {editable && <Linking file={file} />}
        </>
      }
    >
      <DataTable
        label="Radicados del expediente"
        of={radicados}
        empty="No tiene radicados que usted pueda ver."
        columns={{
          Número: (radicado) => <NumberLink kind="radicado" of={radicado} />,
          Fecha: (radicado) => date(radicado.radicado_at),
          Tipo: (radicado) => TIPOS_DE_RADICADO[radicado.tipo],
          Asunto: (radicado) => <WithBadges of={radicado}>{radicado.asunto}</WithBadges>,
          Anexos: (radicado) => radicado.anexos.length,
          Acciones:
            editable &&
            file.holds.length === 0 &&
            ((radicado) => keeps(radicado.dependencia) && <Unlinking file={file} radicado={radicado} />),
        }}
      />
    </Section>
  );
}

function Linking({ file }: { file: ExpedienteDetail }) {
  return (
    <FormButton
      label="Vincular radicado"
      submit="Vincular"
      initial={{ radicado: "" }}
      validate={{ radicado: (id) => !id && "Elija un radicado" }}
      onSubmit={({ radicado }) =>
        api.put("/expedientes/{id}/radicados/{radicado}", { path: { id: file.id, radicado } })
      }
      done="Radicado vinculado."
    >
      {(field) => (
        <>
          <RadicadoChoice file={file} {...field("radicado")} />
          <InheritedLevel file={file} />
        </>
      )}
    </FormButton>
  );
}

function RadicadoChoice({ file, ...field }: { file: ExpedienteDetail } & Omit<RadioGroupProps, "children">) {
  const [q, search] = useState("");
  const keeps = useKeeps();
  return (
    <SearchChoice
      {...field}
      label="Radicado"
      searchLabel="Buscar por número o asunto"
      onSearch={search}
      found={useList("/radicados", { query: { q, estado: "radicado", limit: 8 } })}
      empty="No se encontró ningún radicado."
      describe={(radicado) => radicado.asunto}
      obstacle={({ id, dependencia }) =>
        file.radicados.some((linked) => linked.id === id)
          ? "ya está en el expediente"
          : !keeps(dependencia) && "lo tiene otra dependencia"
      }
    />
  );
}

function Unlinking({
  file: { id, nivel_acceso, con_lectores },
  radicado,
}: {
  file: ExpedienteDetail;
  radicado: Radicado;
}) {
  return (
    <FormButton
      label="Desvincular"
      title={`Desvincular ${radicado.numero}`}
      button={{ ...IN_ROW, "aria-label": `Desvincular ${radicado.numero}` }}
      explain={`Sale de este expediente, con sus respuestas y complementos. El radicado no se borra.${nivel_acceso === "publica" ? "" : " Conserva el nivel de acceso del expediente, que solo el archivo puede bajar."}${con_lectores ? " Conserva los lectores del expediente, hasta que uno de ellos se los quite en la página del radicado." : ""}`}
      onSubmit={() => api.delete("/expedientes/{id}/radicados/{radicado}", { path: { id, radicado: radicado.id } })}
      done="Radicado desvinculado."
    />
  );
}
