import { type RadioGroupProps } from "@mantine/core";
import type { ExpedienteDetail } from "@schema";
import { useState } from "react";
import { api, useList } from "../api";
import { FormButton, IN_ROW } from "../parts/FormButton";
import { useKeeps } from "./custody";
import { InheritedLevel } from "./InheritedLevel";
import { SearchChoice } from "./SearchChoice";

export function Linking({ file }: { file: ExpedienteDetail }) {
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

export function Unlinking({
  file: { id, nivel_acceso, con_lectores },
  radicado,
}: {
  file: ExpedienteDetail;
  radicado: { id: string; numero: string };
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
