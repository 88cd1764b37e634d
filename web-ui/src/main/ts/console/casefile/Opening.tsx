import { typed } from "@/text/format";
import { Alert } from "@mantine/core";
import { Plus } from "lucide-react";
import { useNavigate } from "react-router";
import { api, useRead } from "../api";
import { FormButton } from "../parts/FormButton";
import { PUBLIC, secrecyOf } from "../parts/secrecy";
import { useHas, useMe } from "../session/me";
import { SubserieSelect } from "../trd/SubserieSelect";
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
  const { dependencia } = useMe();
  const anyOffice = useHas("ARCHIVISTA");
  return (
    <FormButton
      label="Abrir expediente"
      button={{ variant: "filled", leftSection: <Plus size={16} /> }}
      initial={BLANK}
      validate={{ subserie_id: (id) => !id && "Elija una de la lista" }}
      onSubmit={open}
      done={({ numero }) => `Se abrió el expediente ${numero}.`}
      onDone={({ id }) => void navigate(`/expedientes/${id}`)}
    >
      {(field, { values }) => (
        <>
          <SubserieSelect office={anyOffice ? undefined : (dependencia ?? undefined)} {...field("subserie_id")} />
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
