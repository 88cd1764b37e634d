import * as most from "@generated/limits";
import { Alert, Button, type ButtonProps, type MultiSelectProps, Stack, Text } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import type { Lector, Lectores } from "@schema";
import { useState } from "react";
import { api, useAll, useRead } from "../api";
import { Dialog } from "../parts/Dialog";
import { Form } from "../parts/Form";
import { Loaded } from "../parts/Loaded";
import { MultiPicker } from "../parts/MultiPicker";
import { useOfficeNames } from "../parts/offices";
import { useHas, useMe } from "../session/me";

interface Owner {
  kind: "expediente" | "subserie";
  id: string;
  /** Whether the user may name its first readers. */
  mayStart: boolean;
  onDone?: (readers: Lectores) => void;
}

const ROUTES = { expediente: "/expedientes/{id}/lectores", subserie: "/subseries/{id}/lectores" } as const;

const COVERED = {
  expediente: "este expediente, sus documentos, sus radicados y sus respuestas",
  subserie:
    "los expedientes de esta subserie, con sus documentos y radicados, en todas las versiones de la TRD que conserven su nombre",
};

export function readerName({ nombre, cargo, activo, habilitado }: Lector): string {
  const impediment = activo ? !habilitado && "su nivel de acceso no alcanza" : "cuenta desactivada";
  const remarks = [cargo, impediment].filter(Boolean).join("; ");
  return remarks ? `${nombre} (${remarks})` : nombre;
}

/** Whether the user may change a list: one of its readers may, and so may the archive once none of them can. */
export function useMayRename(list?: Lectores): boolean {
  const { id } = useMe();
  const keeper = useHas("FUNCIONARIO", "ARCHIVISTA");
  const archivist = useHas("ARCHIVISTA");
  return !!list && ((keeper && list.usuarios.some((user) => user.id === id)) || (archivist && list.abandonada));
}

/** Opens the readers of an expediente or a subseries, to see them or to change them. */
export function ReadersButton(
  props: Owner & { label: string; title: string; button?: ButtonProps & { "aria-label"?: string } },
) {
  const { label, title, button, ...owner } = props;
  const [opened, dialog] = useDisclosure();
  const [held, setHeld] = useState(false);
  return (
    <>
      <Button variant="default" {...button} onClick={dialog.open}>
        {label}
      </Button>
      {opened && (
        <Dialog title={title} size="lg" held={held} onClose={dialog.close}>
          <Readers {...owner} onHold={setHeld} onClose={dialog.close} />
        </Dialog>
      )}
    </>
  );
}

function Readers({
  kind,
  id,
  mayStart,
  onDone,
  onHold,
  onClose,
}: Owner & { onHold: (held: boolean) => void; onClose: () => void }) {
  const read = useRead(ROUTES[kind], { path: { id } });
  const me = useMe();
  const mayRename = useMayRename(read.data);
  return (
    <Loaded read={read}>
      {(list) =>
        (list.de ? mayRename : mayStart) ? (
          <Form
            initial={{ usuarios: list.de ? list.usuarios.map((user) => user.id) : [me.id] }}
            validate={{
              usuarios: (ids) =>
                ids.length === 0 && (list.de !== kind || list.abandonada) && "Elija al menos una persona",
            }}
            submit="Guardar lectores"
            onSubmit={(body) => api.put(ROUTES[kind], { path: { id }, body })}
            done={({ de }) => (de === kind ? "Lectores guardados." : "Lista de lectores levantada.")}
            onDone={(saved) => {
              onClose();
              onDone?.(saved);
            }}
            onCancel={onClose}
            onHold={onHold}
          >
            {(field, { values }) => (
              <>
                <Text size="sm">
                  Solo estas personas verán {COVERED[kind]}, sean de la dependencia que sean. No los verán sus jefes ni
                  sus suplentes. El archivo podrá transferir, bloquear y eliminar por el número, y cada consulta quedará
                  en la auditoría. Lo publicado se retira, y quien quede fuera pierde los trámites que tenga a su cargo.
                </Text>
                <People present={list.usuarios} {...field("usuarios")} />
                <Consequence kind={kind} list={list} chosen={values.usuarios} />
              </>
            )}
          </Form>
        ) : (
          <Stack gap="xs">
            <Text size="sm">Solo estas personas ven {COVERED[kind]}, y solo ellas pueden cambiar la lista:</Text>
            {list.usuarios.map((user) => (
              <Text key={user.id} className="written">
                {readerName(user)}
              </Text>
            ))}
          </Stack>
        )
      }
    </Loaded>
  );
}

function Consequence({ kind, list, chosen }: { kind: Owner["kind"]; list: Lectores; chosen: string[] }) {
  const { id } = useMe();
  const notes = [
    list.abandonada &&
      "No queda ningún lector que pueda cambiar la lista. Se avisará a los auditores que usted la cambió.",
    list.de === "subserie" &&
      kind === "expediente" &&
      "Hoy tiene los lectores de su subserie. Pasará a tener su propia lista.",
    chosen.length > 0 && !chosen.includes(id) && "Usted no está en la lista: no podrá leer ni volver a cambiarla.",
    chosen.length === 0 &&
      list.de === kind &&
      !list.abandonada &&
      `Sin nadie, la lista se levanta: ${kind === "expediente" ? "rige la de su subserie o, si no la hay, " : ""}vuelven a leer su dependencia, sus jefes, la ventanilla, el archivo y los auditores, según su nivel de acceso.`,
  ];
  return notes.filter(Boolean).map((note) => (
    <Alert key={String(note)} color="yellow" role="note">
      {note}
    </Alert>
  ));
}

function People({ present, ...field }: MultiSelectProps & { present: Lector[] }) {
  const officeName = useOfficeNames();
  const reads = [
    useAll("/workflows/usuarios"),
    useAll("/workflows/usuarios", { query: { rol: "ARCHIVISTA" } }),
    useAll("/workflows/usuarios", { query: { rol: "RADICADOR" } }),
    useAll("/workflows/usuarios", { query: { rol: "AUDITOR" } }),
    useAll("/workflows/usuarios", { query: { rol: "COMITE" } }),
  ];
  const labels = new Map(present.map((user) => [user.id, readerName(user)]));
  for (const { id, nombre, cargo, dependencia } of reads.flatMap((read) => read.data ?? [])) {
    labels.set(id, [nombre, cargo, officeName(dependencia)].filter(Boolean).join(" · "));
  }
  return (
    <MultiPicker
      label="Lectores"
      description={reads.find((read) => read.error)?.error?.message}
      placeholder="Escriba un nombre"

      maxValues={most.NewReaders.usuarios}
      data={[...labels].map(([value, label]) => ({ value, label })).toSorted((a, b) => a.label.localeCompare(b.label))}
      {...field}
    />
  );
}
