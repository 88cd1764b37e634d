import { typed } from "@/text/format";
import { Alert } from "@mantine/core";
import type { ExpedienteView } from "@schema";
import { Plus } from "lucide-react";
import { useNavigate } from "react-router";
import { api, useRead } from "../api";
import { FormButton } from "../parts/FormButton";
import { PUBLIC, secrecyOf } from "../parts/secrecy";
import { complain } from "../parts/useAct";
import { useHas, useMe } from "../session/me";
import { SubserieSelect } from "../trd/SubserieSelect";
import { useWorksIn } from "./custody";
import { type Description, DescriptionFields } from "./DescriptionFields";
import { readerName } from "./ReadersButton";

const BLANK: Description & { subserie_id: string } = {
  ...PUBLIC,
  subserie_id: "",
  nombre: "",
  descripcion: "",
  soporte: "electronico",
  caja: "",
  carpeta: "",
  ubicacion: "",
  folios: "",
};

export function Opening() {
  const navigate = useNavigate();
  const me = useMe();
  const worksIn = useWorksIn();
  const anyOffice = useHas("ARCHIVISTA");
  async function show({ id, con_lectores, subserie_id }: ExpedienteView): Promise<void> {
    const list =
      con_lectores && !anyOffice && (await api.get("/subseries/{id}/lectores", { path: { id: subserie_id } }));
    if (!list || list.usuarios.some((user) => user.id === me.id)) {
      await navigate(`/expedientes/${id}`);
    }
  }
  return (
    <FormButton
      label="Abrir expediente"
      button={{ variant: "filled", leftSection: <Plus size={16} /> }}
      initial={BLANK}
      validate={{ subserie_id: (id) => !id && "Elija una de la lista" }}
      onSubmit={open}
      done={({ numero }) => `Se abrió el expediente ${numero}.`}
      onDone={(file) => void show(file).catch(complain)}
    >
      {(field, { values }) => (
        <>
          <SubserieSelect inForceOnly ofOffice={anyOffice ? undefined : worksIn} {...field("subserie_id")} />
          {values.subserie_id && <SubserieReaders id={values.subserie_id} />}
          <DescriptionFields field={field} values={values} />
        </>
      )}
    </FormButton>
  );
}

function SubserieReaders({ id }: { id: string }) {
  const me = useMe();
  const list = useRead("/subseries/{id}/lectores", { path: { id } }).data;
  return (
    list?.de && (
      <Alert color="grape" role="note" className="written">
        En esta subserie solo leen: {list.usuarios.map(readerName).join(", ")}.
        {!list.usuarios.some((user) => user.id === me.id) && " Usted podrá abrir el expediente, pero no leerlo."}
      </Alert>
    )
  );
}

function open(values: typeof BLANK) {
  const { subserie_id, nombre, descripcion, soporte, caja, carpeta, ubicacion, folios } = values;
  const paper = soporte !== "electronico" && {
    caja: typed(caja),
    carpeta: typed(carpeta),
    ubicacion: typed(ubicacion),
    folios: folios === "" ? undefined : Number(folios),
  };
  return api.post("/expedientes", {
    body: { subserie_id, nombre, descripcion: typed(descripcion), soporte, ...paper, ...secrecyOf(values) },
  });
}
