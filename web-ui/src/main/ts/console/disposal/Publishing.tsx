import { count, matches } from "@/text/format";
import { Button, Checkbox, Group, Text, TextInput } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import type { NoticePreview, PublicTitle } from "@schema";
import { type ReactNode, useState } from "react";
import { api, useRead } from "../api";
import { Shelf } from "../paper/Shelf";
import { Dialog } from "../parts/Dialog";
import { Form } from "../parts/Form";
import { Hint } from "../parts/Hint";
import { DataTable } from "../parts/Listing";
import { Loaded } from "../parts/Loaded";
import { useInParts } from "../parts/useInParts";
import { MASK } from "./labels";

export function Publishing({ id }: { id: string }) {
  const days = useRead("/configuracion/eliminacion").data?.dias_oposicion;
  const term = days === undefined ? "" : `, de ${count(days, "día hábil", "días hábiles")}`;
  return (
    <TitlesButton
      id={id}
      label="Publicar inventario"
      variant="filled"
      explain={`Cualquier persona verá estos nombres en el portal, para siempre. Oculte los que nombren a alguien o revelen algo privado. El plazo de oposición${term}, empieza el día hábil siguiente.`}
      send={(ocultar, huella) =>
        api.post("/eliminacion/lotes/{id}/publicacion", { path: { id }, body: { ocultar, huella } })
      }
      done="Inventario publicado."
    />
  );
}

export function Masking({ id }: { id: string }) {
  return (
    <TitlesButton
      id={id}
      label="Ocultar nombres"
      variant="default"
      explain="Estos son los nombres que el público ve. Los que oculte desaparecen del aviso y de sus descargas, y no se pueden volver a mostrar. Un acta ya emitida no cambia."
      send={async (ocultar) => {
        if (ocultar.length === 0) {
          throw new Error("Elija al menos un nombre.");
        }
        return api.post("/eliminacion/lotes/{id}/ocultacion", { path: { id }, body: { ocultar } });
      }}
      done="Nombres ocultos."
    />
  );
}

interface Props {
  id: string;
  label: string;
  variant: string;
  explain: ReactNode;
  send: (masked: string[], huella: string) => Promise<unknown>;
  done: string;
}

function TitlesButton({ variant, ...props }: Props) {
  const [opened, dialog] = useDisclosure();
  const [held, setHeld] = useState(false);
  return (
    <>
      <Button variant={variant} onClick={dialog.open}>
        {props.label}
      </Button>
      {opened && (
        <Dialog title={props.label} size="xl" held={held} onClose={dialog.close}>
          <TitlesForm {...props} onHold={setHeld} onClose={dialog.close} />
        </Dialog>
      )}
    </>
  );
}

function TitlesForm(props: Omit<Props, "variant"> & { onHold: (held: boolean) => void; onClose: () => void }) {
  const { id, label, explain, send, done, onHold, onClose } = props;
  const read = useRead("/eliminacion/lotes/{id}/aviso", { path: { id } });
  return (
    <Loaded read={read}>
      {(notice) => (
        <Form
          initial={{ ocultar: [] as string[] }}
          submit={label}
          onSubmit={({ ocultar }) => send(ocultar, notice.huella)}

          onHold={onHold}
          onCancel={onClose}
          onDone={onClose}
          done={done}
        >
          {(_, form) => (
            <>
              <Text size="sm">{explain}</Text>
              <Titles
                notice={notice}
                masked={form.values.ocultar}
                onChange={(ids) => form.setFieldValue("ocultar", ids)}
              />
            </>
          )}
        </Form>
      )}
    </Loaded>
  );
}

function Titles(props: { notice: NoticePreview; masked: string[]; onChange: (masked: string[]) => void }) {
  const { notice, masked, onChange } = props;
  const [search, setSearch] = useState("");
  const chosen = new Set(masked);
  const hidden = (line: PublicTitle) => line.oculto || chosen.has(line.id);
  const found = notice.expedientes.filter((line) => matches(`${line.numero} ${line.nombre}`, search));
  const add = (lines: PublicTitle[]) =>
    onChange([...masked, ...lines.filter((line) => !hidden(line)).map(({ id }) => id)]);
  return (
    <>
      <Group align="flex-end" gap="sm">
        <TextInput
          type="search"
          label="Buscar"
          flex="1 1 10rem"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
          // Enter would submit the form, which publishes the notice.
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        />
        <Button variant="default" onClick={() => add(found)}>
          {search ? "Ocultar los encontrados" : "Ocultar todos"}
        </Button>
      </Group>
      <DataTable<PublicTitle>
        label="Nombres del aviso"
        of={useInParts(found)}
        empty="Ningún expediente coincide con la búsqueda."
        columns={{
          Ocultar: (line) => (
            <Checkbox
              aria-label={`Ocultar ${line.numero}`}
              checked={hidden(line)}
              disabled={line.oculto}
              onChange={({ target }) =>
                target.checked ? add([line]) : onChange(masked.filter((id) => id !== line.id))
              }
            />
          ),
          Expediente: (line) => <span style={{ whiteSpace: "nowrap" }}>{line.numero}</span>,
          "Lo que ve el público": (line) => (
            <div className="written">
              {hidden(line) ? MASK : line.nombre}
              <Hint>
                <Shelf of={line} />
              </Hint>
            </div>
          ),
        }}
      />
      <Text role="status" size="sm" fw={600}>
        Nombres ocultos: {notice.expedientes.filter(hidden).length} de {notice.expedientes.length}.
      </Text>
    </>
  );
}
