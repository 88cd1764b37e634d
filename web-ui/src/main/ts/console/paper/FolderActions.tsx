import { count } from "@/text/format";
import { Checkbox } from "@mantine/core";
import type { ExpedienteView } from "@schema";
import { api, useAll } from "../api";
import { holderOf, useKeeps } from "../casefile/custody";
import { boxName } from "../casefile/labels";
import { DownloadButton } from "../parts/ActButton";
import { FormButton } from "../parts/FormButton";
import { useOfficeNames } from "../parts/offices";
import { Picker } from "../parts/Picker";
import { NewBox } from "./BoxActions";
import { AskForLoan } from "./LoanRequests";
import { IN_BAR } from "./Selection";

interface Props {
  files: ExpedienteView[];
  onDone: () => void;
}

/** What is done to the paper of the selected expedientes. */
export function FolderActions({ files, onDone }: Props) {
  const id = files.map((file) => file.id);
  return (
    <>
      <AskForLoan files={files} button={IN_BAR} onDone={onDone} />
      <PutInBox files={files} onDone={onDone} />
      {files.length > 0 && (
        <DownloadButton {...IN_BAR} file={() => api.file("/rotulos/carpetas", { query: { id } })}>
          Rótulos de carpeta
        </DownloadButton>
      )}
    </>
  );
}

function PutInBox({ files, onDone }: Props) {
  const keeps = useKeeps();
  const nameOf = useOfficeNames();
  const offices = [...new Set(files.map((file) => file.dependencia))];
  const [office] = offices;
  const boxed = files.filter((file) => file.caja).length;
  function put({ caja, numerar }: { caja: string; numerar: boolean }) {
    const body = { expedientes: files.toSorted(byNumber).map(({ id }) => id), numerar };
    return api.post("/cajas/{id}/carpetas", { path: { id: caja }, body });
  }
  return (
    <FormButton
      offered={files.length > 0 && files.every((file) => keeps(holderOf(file)))}
      label="Guardar en una caja"
      submit="Guardar"
      button={IN_BAR}
      explain={
        offices.length > 1
          ? `Una caja guarda expedientes de una sola dependencia, y estos son de ${offices.map(nameOf).join(", ")}. Vuelva y elija los de una.`
          : `Guarda ${count(files.length, "expediente")} de ${nameOf(office ?? null)}. ${boxed > 0 ? `${count(boxed, "sale", "salen")} de la caja en que ${boxed === 1 ? "está" : "están"} hoy.` : ""}`
      }
      initial={{ caja: "", numerar: true }}
      validate={{ caja: (id) => !id && "Elija una de la lista" }}
      onSubmit={put}
      done={(box) => `${boxName(box.numero)}: ${count(box.carpetas, "carpeta")}.`}
      onDone={onDone}
    >
      {(field, form) =>
        office &&
        offices.length === 1 && (
          <>
            <BoxSelect office={office} {...field("caja")} />
            <div>
              <NewBox office={office} button={IN_BAR} onDone={({ id }) => form.setFieldValue("caja", id)} />
            </div>
            <Checkbox
              label="Numerar las carpetas a continuación de las que ya tiene"
              description="En el orden de los números de expediente. Si no, cada una conserva su número"
              {...field("numerar", { type: "checkbox" })}
            />
          </>
        )
      }
    </FormButton>
  );
}

function BoxSelect({ office, ...field }: { office: string } & Parameters<typeof Picker>[0]) {
  const boxes = useAll("/cajas", { query: { dependencia: office } });
  const keeps = useKeeps();
  const data = boxes.data
    ?.filter((box) => keeps(box.transferida ? null : office))
    .map((box) => ({
      value: box.id,
      label: [boxName(box.numero), box.ubicacion, count(box.carpetas, "carpeta")].filter(Boolean).join(" · "),
    }));
  return <Picker label="Caja" data={data} limit={100} {...field} error={field.error ?? boxes.error?.message} />;
}

function byNumber(one: ExpedienteView, other: ExpedienteView): number {
  return one.numero.localeCompare(other.numero);
}
