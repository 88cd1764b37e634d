import { date } from "@/text/format";
import { SimpleGrid, TextInput } from "@mantine/core";
import { useNavigate } from "react-router";
import { api, useList } from "../api";
import { FormButton } from "../parts/FormButton";
import { Go } from "../parts/Go";
import { DataTable } from "../parts/Listing";
import { NewPassword } from "../parts/NewPassword";
import { Page } from "../parts/Page";
import { Picker } from "../parts/Picker";
import { EntityStatus } from "./EntityStatus";

export default function Entities() {
  return (
    <Page title="Entidades" actions={<NewEntity />}>
      <DataTable
        label="Entidades"
        of={useList("/tenants")}
        empty="Aún no hay entidades. Cree la primera."
        columns={{
          Nombre: ({ slug, nombre }) => <Go to={`/entidades/${slug}`}>{nombre}</Go>,
          Identificador: (entity) => entity.slug,
          Estado: (entity) => <EntityStatus of={entity} />,
          Creada: (entity) => date(entity.creado_at),
        }}
      />
    </Page>
  );
}

function NewEntity() {
  const navigate = useNavigate();
  return (
    <FormButton
      label="Nueva entidad"
      submit="Crear"
      button={{ variant: "filled" }}
      wide
      initial={{ nombre: "", slug: "", zona: "America/Bogota", admin: { username: "", password: "" } }}
      onSubmit={(body) => api.post("/tenants", { body })}
      done="Entidad creada."
      onDone={({ slug }) => void navigate(`/entidades/${slug}`)}
    >
      {(field) => (
        <>
          <TextInput label="Nombre" required {...field("nombre")} />
          <SimpleGrid cols={{ sm: 2 }}>
            <TextInput
              label="Identificador"
              description="Minúsculas, cifras y guiones; no se puede cambiar"
              required
              {...field("slug")}
            />
            <Picker
              label="Zona horaria"
              description="Decide el día de cada radicado"
              required
              limit={30}
              data={Intl.supportedValuesOf("timeZone")}
              {...field("zona")}
            />
            <TextInput
              label="Usuario administrador"
              description="Creará las demás cuentas"
              required
              autoComplete="off"
              {...field("admin.username")}
            />
            <NewPassword {...field("admin.password")} />
          </SimpleGrid>
        </>
      )}
    </FormButton>
  );
}
