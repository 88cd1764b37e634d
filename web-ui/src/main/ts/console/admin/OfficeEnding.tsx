import { count } from "@/text/format";
import { List, Text } from "@mantine/core";
import type { Dependencia } from "@schema";
import { api, useRead } from "../api";
import { FormButton, IN_ROW } from "../parts/FormButton";
import { Loaded } from "../parts/Loaded";
import { OfficeSelect } from "../parts/offices";

export function CloseOffice({ office }: { office: Dependencia }) {
  const { id, codigo, nombre } = office;
  return (
    <FormButton
      label="Cerrar"
      title={`Cerrar ${nombre}`}
      submit="Cerrar la dependencia"
      explain={<Inheritance office={office} />}
      button={IN_ROW}
      danger
      initial={{ sucesora: "" }}
      onSubmit={(body) => api.post("/dependencias/{id}/cierre", { path: { id }, body })}
      done={`Se cerró ${nombre}.`}
    >
      {(field) => <OfficeSelect label="Sucesora" required except={[codigo]} {...field("sucesora")} />}
    </FormButton>
  );
}

function Inheritance({ office: { id, nombre_jefe } }: { office: Dependencia }) {
  return (
    <Loaded read={useRead("/dependencias/{id}/uso", { path: { id } })}>
      {(use) => (
        <>
          Pasan a la sucesora:
          <List size="sm" my="xs">
            <List.Item>{count(use.tramites, "trámite abierto", "trámites abiertos")}, con sus plazos</List.Item>
            <List.Item>{count(use.expedientes, "expediente abierto", "expedientes abiertos")}</List.Item>
            <List.Item>{count(use.usuarios, "usuario")}</List.Item>
            {use.subordinadas > 0 && (
              <List.Item>{count(use.subordinadas, "dependencia subordinada", "dependencias subordinadas")}</List.Item>
            )}
            {use.buzones > 0 && <List.Item>{count(use.buzones, "buzón de correo", "buzones de correo")}</List.Item>}
          </List>
          Quienes queden en la sucesora verán lo que tuvieron las dos.{" "}
          {nombre_jefe && `${nombre_jefe} deja de ser jefe. `}
          <Text span inherit fw={600}>
            No se puede deshacer.
          </Text>
        </>
      )}
    </Loaded>
  );
}

export function DeleteOffice({ office: { id, nombre } }: { office: Dependencia }) {
  return (
    <FormButton
      label="Borrar"
      title={`Borrar ${nombre}`}
      explain="Es para una dependencia creada por error. Si ya tiene radicados, TRD, usuarios o subordinadas, no se borra: se cierra."
      button={IN_ROW}
      danger
      onSubmit={() => api.delete("/dependencias/{id}", { path: { id } })}
      done="Dependencia borrada."
    />
  );
}
