import { NIVELES, ROLES } from "@/text/labels";
import { api } from "../api";
import { Facts } from "../parts/Facts";
import { FormButton } from "../parts/FormButton";
import { useOfficeNames } from "../parts/offices";
import { Page, Section } from "../parts/Page";
import type { Screen } from "../shell/screen";
import { keep } from "./credentials";
import { useMe } from "./me";
import { CHOICE_RULES, ChosenPassword, CurrentPassword, NO_CHOICE } from "./PasswordFields";
import { SecondFactor } from "./SecondFactor";

export const screens: Screen[] = [{ path: "/cuenta", Page: Account }];

function Account() {
  const me = useMe();
  return (
    <Page title="Mi cuenta" actions={!me.username.startsWith("oidc:") && <PasswordChange />}>
      <Section title="Datos">
        <Facts
          of={{
            Nombre: me.nombre,
            Usuario: me.username,
            Correo: me.email,
            Entidad: me.entidad,
            Cargo: me.cargo,
            Dependencia: me.dependencias.length > 0 && <Offices codes={me.dependencias} />,
            Roles: me.roles.map((role) => ROLES[role]).join(", ") || "Ninguno: pídalos a quien administra la entidad",
            "Puede leer información hasta": NIVELES[me.nivel_acceso],
          }}
        />
      </Section>
      <SecondFactor />
    </Page>
  );
}

function Offices({ codes }: { codes: string[] }) {
  return codes.map(useOfficeNames()).join(", ");
}

function PasswordChange() {
  return (
    <FormButton
      label="Cambiar contraseña"
      initial={{ password_actual: "", ...NO_CHOICE }}
      validate={CHOICE_RULES}
      onSubmit={async ({ password_actual, password_nueva }) =>
        keep(await api.post("/auth/password", { body: { password_actual, password_nueva } }))
      }
      done="Contraseña cambiada. Sus demás sesiones se cerraron."
    >
      {(field) => (
        <>
          <CurrentPassword {...field("password_actual")} />
          <ChosenPassword field={field} />
        </>
      )}
    </FormButton>
  );
}
