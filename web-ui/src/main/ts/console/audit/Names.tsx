import { Text } from "@mantine/core";
import type { AuditEntry, Mention } from "@schema";
import { Go } from "../parts/Go";
import { ACTORS, BAJAS, KINDS } from "./labels";

type Acted = Pick<AuditEntry, "accion" | "actor" | "actor_id" | "nombres">;

export function actorOf({ accion, actor, actor_id, nombres }: Acted): string {
  if (accion === "auth.ingreso_fallido" && !actor_id) {
    return "Alguien sin identificar";
  }
  // Accounts are never deleted, so one that an entity does not have is the platform's.
  return actor_id ? (nombres[actor_id]?.nombre ?? "La plataforma") : (ACTORS[actor] ?? actor);
}

export function Actor({ entry }: { entry: Acted }) {
  const id = entry.actor_id ?? "";
  const user = entry.nombres[id];
  return user ? <Name id={id} of={user} /> : actorOf(entry);
}

/** It leads to the thing's own page if the reader may open it, or to its trail in the log if its kind has no page. */
export function Name({ id, of: { tipo, nombre, clave, baja } }: { id: string; of: Mention }) {
  const [, folder] = KINDS[tipo];
  const trail = `/auditoria?${tipo === "usuario" ? "usuario" : "objeto"}=${id}`;
  const to = folder ? clave && `/${folder}/${clave}` : trail;
  const remark = baja ? BAJAS[baja] : !to && folder && "usted no está entre sus lectores";
  if (nombre === null) {
    return <Remark>por encima de su nivel de acceso</Remark>;
  }
  return (
    <>
      <span style={folder && /^\S+$/.test(nombre) ? { whiteSpace: "nowrap" } : undefined}>
        {to ? <Go to={to}>{nombre}</Go> : nombre}
      </span>
      {remark && (
        <>
          {" "}
          <Remark>{remark}</Remark>
        </>
      )}
    </>
  );
}

function Remark({ children }: { children: string }) {
  return (
    <Text span inherit c="dimmed">
      ({children})
    </Text>
  );
}
