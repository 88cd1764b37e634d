import { typed } from "@/text/format";
import { NIVELES, options, ROLES } from "@/text/labels";
import { Checkbox, NativeSelect, SimpleGrid, TextInput } from "@mantine/core";
import type { AccountView, Role } from "@schema";
import { api } from "../api";
import type { Field } from "../parts/Form";
import { FormButton, IN_ROW } from "../parts/FormButton";
import { NewPassword } from "../parts/NewPassword";
import { OfficeSelect, OfficesSelect } from "../parts/offices";
import { Losses, NO_SUCCESSOR } from "./OpenWork";

/** `dependencias` has only those besides the main one. */
type Post = Pick<AccountView, "roles" | "dependencia" | "dependencias" | "firma" | "nivel_acceso">;
type Profile = Post & { nombre: string; email: string; cargo: string };

const DUTIES: Record<Exclude<Role, "SUPERADMIN">, string> = {
  RADICADOR: "Radica la correspondencia",
  FUNCIONARIO: "Responde y lleva los expedientes de su dependencia",
  ARCHIVISTA: "Lleva la TRD, los expedientes y los lotes",
  COMITE: "Avala las eliminaciones",
  AUDITOR: "Consulta todo y no cambia nada",
  ADMIN: "Gestiona cuentas y configuración",
  FLOW_ADMIN: "Escribe y publica flujos",
  EXECUTION_OPERATOR: "Concilia ejecuciones y reintenta eventos",
};

const BLANK: Profile = {
  nombre: "",
  email: "",
  cargo: "",
  roles: [],
  dependencia: null,
  dependencias: [],
  firma: false,
  nivel_acceso: "publica",
};

const validate = { roles: (roles: Role[]) => roles.length === 0 && "Elija al menos un rol" };

export function NewUser() {
  return (
    <FormButton
      label="Nuevo usuario"
      submit="Crear"
      button={{ variant: "filled" }}
      wide
      initial={{ ...BLANK, username: "", password: "" }}
      validate={validate}
      onSubmit={(user) =>
        api.post("/usuarios", { body: { ...user, email: typed(user.email), password: user.password || undefined } })
      }
      done="Usuario creado."
    >
      {(field) => (
        <>
          <SimpleGrid cols={{ sm: 2 }}>
            <TextInput
              label="Usuario"
              description="Sin espacios; no se puede cambiar"
              required
              autoComplete="off"
              {...field("username")}
            />
            <NewPassword
              description="Déjela vacía para invitarle a elegir la suya"
              required={false}
              {...field("password")}
            />
          </SimpleGrid>
          <ProfileFields field={field} />
        </>
      )}
    </FormButton>
  );
}

export function EditUser({ user }: { user: AccountView }) {
  const { id, nombre } = user;
  const post = postIn({ ...user, dependencias: user.dependencias.slice(1) });
  return (
    <FormButton
      label="Editar"
      title={`Editar a ${nombre}`}
      submit="Guardar"
      button={IN_ROW}
      wide
      initial={{ nombre, email: user.email ?? "", cargo: user.cargo ?? "", ...post, ...NO_SUCCESSOR }}
      validate={validate}
      onSubmit={(profile) =>
        api.patch("/usuarios/{id}", {
          path: { id },
          body: { ...profile, email: user.email ? profile.email.trim() : typed(profile.email) },
        })
      }
      done="Usuario actualizado."
    >
      {(field, { values }) => (
        <>
          <ProfileFields field={field} />
          {values.roles.length > 0 && JSON.stringify(postIn(values)) !== JSON.stringify(post) && (
            <Losses user={user} change={postIn(values)} field={field} />
          )}
        </>
      )}
    </FormButton>
  );
}

/** The fields that decide which work a user can do. */
function postIn({ roles, dependencia, dependencias, firma, nivel_acceso }: Post): Post {
  return { roles, dependencia, dependencias, firma, nivel_acceso };
}

function ProfileFields({
  field,
}: {
  field: (name: keyof Profile, options?: { type: "checkbox" }) => ReturnType<Field<Profile>>;
}) {
  return (
    <>
      <SimpleGrid cols={{ sm: 2 }}>
        <TextInput label="Nombre completo" required {...field("nombre")} />
        <TextInput type="email" label="Correo" {...field("email")} />
        <TextInput label="Cargo" {...field("cargo")} />
        <NativeSelect label="Puede leer información hasta" data={options(NIVELES)} {...field("nivel_acceso")} />
        <OfficeSelect {...field("dependencia")} />
        <OfficesSelect label="También trabaja en" {...field("dependencias")} />
      </SimpleGrid>
      <Checkbox
        label="Tiene firma autorizada"
        description="Firma respuestas oficiales. Los jefes firman sin necesidad de marcarlo."
        {...field("firma", { type: "checkbox" })}
      />
      <Checkbox.Group label="Roles" {...field("roles")}>
        <SimpleGrid cols={{ sm: 2 }} my="xs" verticalSpacing="xs">
          {options(DUTIES).map(({ value, label }) => (
            <Checkbox key={value} value={value} label={ROLES[value]} description={label} />
          ))}
        </SimpleGrid>
      </Checkbox.Group>
    </>
  );
}
