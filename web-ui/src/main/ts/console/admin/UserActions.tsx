import { count } from "@/text/format";
import { Group } from "@mantine/core";
import { notifications } from "@mantine/notifications";
import type { AccountView, Handover, UserChange } from "@schema";
import { api, useRead } from "../api";
import { FormButton, IN_ROW } from "../parts/FormButton";
import { Loaded } from "../parts/Loaded";
import { NewPassword } from "../parts/NewPassword";

import { useMe } from "../session/me";
import { Duties, Losses, NO_SUCCESSOR } from "./OpenWork";
import { CredentialActions } from "./UserCredentials";
import { EditUser } from "./UserForms";
import { SuccessorSelect } from "./UserSelect";

export function UserActions({ user }: { user: AccountView }) {
  const other = useMe().id !== user.id;

  return (
    <Group gap={0} miw={250}>
      <EditUser user={user} />
      <HandOver leaver={user} />
      {other && !user.username.startsWith("oidc:") && (
        <FormButton
          label="Contraseña"
          title={`Restablecer la contraseña de ${user.nombre}`}
          submit="Restablecer"
          explain="Sus sesiones abiertas se cerrarán, y al entrar deberá cambiarla."
          button={IN_ROW}
          initial={{ password: "" }}
          onSubmit={(body) => change(user, body)}
          done="Contraseña restablecida."
        >
          {(field) => <NewPassword label="Contraseña nueva" {...field("password")} />}
        </FormButton>
      )}
      <CredentialActions user={user} />
      {other && (user.activo ? <Disable user={user} /> : <Enable user={user} />)}
    </Group>
  );
}

function change({ id }: AccountView, body: UserChange) {
  return api.patch("/usuarios/{id}", { path: { id }, body });
}

function Disable({ user }: { user: AccountView }) {
  return (
    <FormButton
      label="Desactivar"
      title={`Desactivar a ${user.nombre}`}
      explain="No podrá entrar desde ahora. Su nombre sigue en el historial de lo que hizo."
      button={IN_ROW}
      danger
      wide
      initial={NO_SUCCESSOR}
      onSubmit={(succession) => change(user, { ...succession, activo: false })}
      done="Usuario desactivado."
    >
      {(field) => <Losses user={user} change={{ activo: false }} field={field} />}
    </FormButton>
  );
}

function Enable({ user }: { user: AccountView }) {
  return (
    <FormButton
      label="Activar"
      title={`Activar a ${user.nombre}`}
      explain="Podrá entrar de nuevo, con los roles que tenía."
      button={IN_ROW}
      onSubmit={() => change(user, { activo: true })}
      done="Usuario activado."
    />
  );
}

function HandOver({ leaver }: { leaver: AccountView }) {
  return (
    <FormButton
      label="Traspasar"
      title={`Traspasar los pendientes de ${leaver.nombre}`}
      explain="Lo que quien recibe no pueda leer queda sin asignar en su dependencia. Los borradores que esperaban su visto bueno o su firma vuelven a su autor."
      button={IN_ROW}
      wide
      initial={{ usuario_id: "" }}
      onSubmit={(body) => api.post("/workflows/usuarios/{id}/traspaso", { path: { id: leaver.id }, body })}
      onDone={(result) => notifications.show({ message: outcomeOf(result), autoClose: false })}
    >
      {(field) => (
        <>
          <AllDuties id={leaver.id} />
          <SuccessorSelect leaver={leaver} required {...field("usuario_id")} />
        </>
      )}
    </FormButton>
  );
}

function AllDuties({ id }: { id: string }) {
  return (
    <Loaded read={useRead("/usuarios/{id}/pendientes", { path: { id } })}>{(work) => <Duties work={work} />}</Loaded>
  );
}

function outcomeOf({ traspasados, sin_asignar, borradores_devueltos, solicitudes_pendientes }: Handover): string {
  const left = solicitudes_pendientes.length;
  const moved = `${count(traspasados, "pendiente traspasado", "pendientes traspasados")}, ${sin_asignar} sin asignar y ${count(borradores_devueltos, "borrador devuelto", "borradores devueltos")}.`;
  return left > 0
    ? `${moved} Sin traspasar: ${count(left, "solicitud", "solicitudes")}. Repita el traspaso con alguien que pueda leer sus radicados.`
    : moved;
}
