import { count, typed } from "@/text/format";
import * as most from "@generated/limits";
import { type ButtonProps, TextInput } from "@mantine/core";
import type { Box } from "@schema";
import { api } from "../api";
import { useKeeps } from "../casefile/custody";
import { boxName } from "../casefile/labels";
import { DownloadButton } from "../parts/ActButton";
import { FormButton } from "../parts/FormButton";
import { OfficeSelect, useOffices } from "../parts/offices";
import { useHas, useMe } from "../session/me";
import { PlaceSelect } from "./PlaceSelect";

/** An archivist may change a box, and so may its office until a folder of it is transferred. */
export function useKeepsBox(): (box: Box) => boolean {
  const keeps = useKeeps();
  return (box) => keeps(box.transferida ? null : box.dependencia);
}

interface Look {
  button?: ButtonProps;
}

export function NewBox({ office, button, onDone }: Look & { office?: string; onDone: (box: Box) => void }) {
  const keeps = useKeeps();
  const [own = ""] = useMe().trabaja_en;
  const archivist = useHas("ARCHIVISTA");
  const others = useOffices().data?.flatMap(({ codigo }) => (keeps(codigo) ? [] : [codigo]));
  return (
    <FormButton
      label="Nueva caja"
      submit="Crear"
      button={button}
      explain="Cada dependencia numera sus cajas por separado."
      initial={{ dependencia: office ?? (archivist ? "" : own), numero: "", ubicacion_id: "" }}
      validate={{ dependencia: (code) => !code && "Elija una de la lista" }}
      onSubmit={(values) => api.post("/cajas", { body: { ...values, ubicacion_id: typed(values.ubicacion_id) } })}
      done={({ numero }) => `${boxName(numero)} creada.`}
      onDone={onDone}
    >
      {(field) => (
        <>
          {!office && <OfficeSelect closedToo required except={others} {...field("dependencia")} />}
          <TextInput label="Número" required maxLength={most.NewBox.numero} {...field("numero")} />
          <PlaceSelect clearable placeholder="Sin ubicar todavía" {...field("ubicacion_id")} />
        </>
      )}
    </FormButton>
  );
}

export function MoveBoxes({ boxes, button, onDone }: Look & { boxes: Box[]; onDone?: () => void }) {
  const keeps = useKeepsBox();
  return (
    <FormButton
      offered={boxes.length > 0 && boxes.every(keeps)}
      label="Trasladar"
      title={boxes.length === 1 ? "Trasladar la caja" : `Trasladar ${count(boxes.length, "caja")}`}
      button={button}
      explain="Todas sus carpetas cambian de ubicación. Los rótulos siguen sirviendo."
      initial={{ ubicacion_id: "" }}
      validate={{ ubicacion_id: (id) => !id && "Elija uno de la lista" }}
      onSubmit={(body) => api.post("/cajas/traslado", { body: { ...body, cajas: boxes.map(({ id }) => id) } })}
      done="Traslado registrado."
      onDone={onDone}
    >
      {(field) => <PlaceSelect required {...field("ubicacion_id")} />}
    </FormButton>
  );
}

export function BoxLabels({ boxes, button }: Look & { boxes: Box[] }) {
  const ids = boxes.map(({ id }) => id);
  return (
    useHas("FUNCIONARIO", "ARCHIVISTA") &&
    boxes.length > 0 && (
      <>
        <DownloadButton {...button} file={() => api.file("/rotulos/cajas", { query: { id: ids } })}>
          {boxes.length === 1 ? "Rótulo de la caja" : "Rótulos de las cajas"}
        </DownloadButton>
        {boxes.some((box) => box.carpetas > 0) && (
          <DownloadButton {...button} file={() => api.file("/rotulos/carpetas", { query: { caja_id: ids } })}>
            Rótulos de sus carpetas
          </DownloadButton>
        )}
      </>
    )
  );
}
