import { Group, type RadioGroupProps, Stack } from "@mantine/core";
import type { ExpedienteView, Radicado } from "@schema";
import { useState } from "react";
import { api, useList } from "../api";
import { FormButton, IN_ROW } from "../parts/FormButton";
import { NumberLink } from "../parts/Go";
import { Listing } from "../parts/Listing";
import { Section } from "../parts/Page";
import { Status } from "../parts/Status";
import { holderOf, useKeeps } from "./custody";
import { InheritedLevel } from "./InheritedLevel";
import { ESTADOS } from "./labels";
import { SearchChoice } from "./SearchChoice";

/** For a radicado's page: the expedientes that it is in, and a button to add it to another. */
export function AddToExpediente({ radicado }: { radicado: Radicado }) {
  const holding = useList("/expedientes", { query: { radicado_id: radicado.id } });
  const mayLink = useKeeps()(radicado.dependencia) && radicado.estado === "radicado";
  return (
    <Section
      title="Expedientes"
      actions={
        mayLink && (
          <FormButton
            label="Incluir en un expediente"
            submit="Incluir"
            button={IN_ROW}
            initial={{ id: "" }}
            validate={{ id: (id) => !id && "Elija un expediente" }}
            onSubmit={({ id }) =>
              api.put("/expedientes/{id}/radicados/{radicado}", { path: { id, radicado: radicado.id } })
            }
            done="Radicado incluido en el expediente."
          >
            {(field) => <ExpedienteChoice holding={holding.items ?? []} {...field("id")} />}
          </FormButton>
        )
      }
    >
      <Listing of={holding} empty="No está en ningún expediente que usted pueda ver.">
        {(files) => (
          <Stack component="ul" gap="xs" m={0} p={0}>
            {files.map((file) => (
              <Group component="li" key={file.id} gap="xs">
                <NumberLink kind="expediente" of={file} />
                <span className="written">{file.nombre}</span>
                <Status of={file.estado} in={ESTADOS} />
              </Group>
            ))}
          </Stack>
        )}
      </Listing>
    </Section>
  );
}

function ExpedienteChoice({ holding, ...field }: { holding: ExpedienteView[] } & Omit<RadioGroupProps, "children">) {
  const [q, search] = useState("");
  const keeps = useKeeps();
  const found = useList("/expedientes", { query: { q, estado: "abierto", limit: 8 } });
  return (
    <>
      <SearchChoice
        {...field}
        label="Expediente abierto"
        searchLabel="Buscar por número o nombre"
        onSearch={search}
        found={found}
        empty="No se encontró ninguno. Puede abrirlo en «Expedientes»."
        describe={(file) => file.nombre}
        obstacle={(file) =>
          holding.some(({ id }) => id === file.id)
            ? "ya lo contiene"
            : file.solo_numero
              ? "usted no es uno de sus lectores"
              : !keeps(holderOf(file)) && "es de otra dependencia"
        }
      />
      <InheritedLevel file={found.items?.find(({ id }) => id === field.value)} />
    </>
  );
}
