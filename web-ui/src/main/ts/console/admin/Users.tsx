import { matches } from "@/text/format";
import { NIVELES, ROLES } from "@/text/labels";
import { Checkbox, TextInput } from "@mantine/core";
import type { AccountView } from "@schema";
import { useAll } from "../api";
import { GoButton } from "../parts/Go";
import { Hint } from "../parts/Hint";
import { DataTable } from "../parts/Listing";
import { Loaded } from "../parts/Loaded";
import { useOfficeNames } from "../parts/offices";
import { Page } from "../parts/Page";
import { useFilters } from "../parts/useFilters";
import { useHas } from "../session/me";
import { PendingInvitations } from "./PendingInvitations";
import { UserActions } from "./UserActions";
import { useInvited, UserState } from "./UserCredentials";
import { NewUser } from "./UserForms";

export default function Users() {
  const admin = useHas("ADMIN");
  const users = useAll("/usuarios");
  const nameOf = useOfficeNames();
  const searched = (user: AccountView) =>
    [user.nombre, user.username, user.cargo, rolesOf(user), ...user.dependencias.map(nameOf)].join(" ");
  const [{ q = "", ver }, filter] = useFilters<{ q: string; ver: "invitados" }>();
  const invited = useInvited();
  return (
    <Page
      title="Usuarios"
      actions={
        admin && (
          <>
            <GoButton variant="default" to="/usuarios/importar">
              Importar
            </GoButton>
            <NewUser />
          </>
        )
      }
    >
      {admin && <PendingInvitations />}
      <TextInput
        type="search"
        label="Buscar por nombre, cargo, dependencia o rol"
        maw={360}
        defaultValue={q}
        onChange={(event) => filter({ q: event.target.value })}
      />
      {(ver || invited.size > 0) && (
        <Checkbox
          label="Solo quienes no han aceptado"
          defaultChecked={!!ver}
          onChange={(event) => filter({ ver: event.target.checked ? "invitados" : null })}
        />
      )}
      <Loaded read={users}>
        {(all) => (
          <DataTable
            label="Usuarios"
            of={all
              .filter((user) => matches(searched(user), q) && (!ver || invited.has(user.id)))
              .sort((one, other) => one.nombre.localeCompare(other.nombre, "es"))}
            empty="Ningún usuario coincide."
            columns={{
              Nombre: (user) => (
                <>
                  {user.nombre}
                  <Hint>{[user.username, user.cargo].filter(Boolean).join(" · ")}</Hint>
                </>
              ),
              Roles: (user) => rolesOf(user) || "Ninguno",
              Dependencia: ({ dependencias, jefe_de, firma }) => (
                <>
                  {dependencias.map(nameOf).join(", ")}
                  {jefe_de.length > 0 ? (
                    <Hint>Jefe de {jefe_de.map(nameOf).join(", ")}</Hint>
                  ) : (
                    firma && <Hint>Con firma autorizada</Hint>
                  )}
                </>
              ),
              Acceso: (user) => NIVELES[user.nivel_acceso],
              Estado: (user) => <UserState user={user} />,
              Acciones: admin && ((user) => <UserActions user={user} />),
            }}
          />
        )}
      </Loaded>
    </Page>
  );
}

function rolesOf(user: AccountView): string {
  return user.roles.map((role) => ROLES[role]).join(", ");
}
