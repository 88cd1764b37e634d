import { count } from "@/text/format";
import { Group } from "@mantine/core";
import { notifications } from "@mantine/notifications";
import type { AccountView, Handover, UserChange } from "@schema";
import { api } from "../api";
import { FormButton, IN_ROW } from "../parts/FormButton";
import { NewPassword } from "../parts/NewPassword";
import { Picker } from "../parts/Picker";
import { useMe } from "../session/me";
import { EditUser } from "./UserForms";

export function UserActions({ user, all }: { user: AccountView; all: AccountView[] }) {
  const other = useMe().id !== user.id;
  const change = (body: UserChange) => api.patch("/usuarios/{id}", { path: { id: user.id }, body });
  const toggle = user.activo ? "Desactivar" : "Activar";
  return (
    <Group gap={0} wrap="nowrap">
      <EditUser user={user} />
      <HandOver leaver={user} all={all} />
      {other && !user.username.startsWith("oidc:") && (
        <FormButton
          label="Contraseña"
          title={`Restablecer la contraseña de ${user.nombre}`}
          submit="Restablecer"
          explain="Sus sesiones abiertas se cerrarán."
          button={IN_ROW}
          initial={{ password: "" }}
          onSubmit={change}
          done="Contraseña restablecida."
        >
          {(field) => <NewPassword label="Contraseña nueva" {...field("password")} />}
        </FormButton>
      )}
      {other && (
        <FormButton
          label={toggle}
          title={`${toggle} a ${user.nombre}`}
          explain={
            user.activo
              ? "No podrá entrar desde ahora. Sus pendientes siguen a su nombre, y sus plazos corren: traspáselos."
              : "Podrá entrar de nuevo, con los roles que tenía."
          }
          button={IN_ROW}
          danger={user.activo}
          initial={{ activo: !user.activo }}
          onSubmit={change}
          done={({ activo }) => (activo ? "Usuario activado." : "Usuario desactivado.")}
        />
      )}
    </Group>
  );
}

function HandOver({ leaver, all }: { leaver: AccountView; all: AccountView[] }) {
  const successors = all.filter(
    (user) => user.id !== leaver.id && user.activo && user.dependencia && user.roles.includes("FUNCIONARIO"),
  );
  return (
    <FormButton
      label="Traspasar"
      title={`Traspasar los pendientes de ${leaver.nombre}`}
      explain="Lo que quien recibe no pueda leer queda sin asignar en su dependencia. Los borradores que esperaban su visto bueno o su firma vuelven a su autor."
      button={IN_ROW}
      initial={{ usuario_id: "" }}
      onSubmit={(body) => api.post("/workflows/usuarios/{id}/traspaso", { path: { id: leaver.id }, body })}
      onDone={(result) => notifications.show({ message: outcomeOf(result), autoClose: false })}
    >
      {(field) => (
        <Picker
          label="Quién los recibe"
          description="Un funcionario activo, con dependencia"
          required
          data={successors.map(({ id, nombre, username }) => ({ value: id, label: `${nombre} (${username})` }))}
          {...field("usuario_id")}
        />
      )}
    </FormButton>
  );
}

function outcomeOf({ traspasados, sin_asignar, borradores_devueltos, solicitudes_pendientes }: Handover): string {
  const left = solicitudes_pendientes.length;
  const moved = `${count(traspasados, "pendiente traspasado", "pendientes traspasados")}, ${sin_asignar} sin asignar y ${count(borradores_devueltos, "borrador devuelto", "borradores devueltos")}.`;
  return left > 0
    ? `${moved} Sin traspasar: ${count(left, "solicitud", "solicitudes")}. Repita el traspaso con alguien que pueda leer sus radicados.`
    : moved;
}
