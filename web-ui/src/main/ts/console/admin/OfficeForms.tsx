import { TextInput } from "@mantine/core";
import type { Dependencia } from "@schema";
import { api } from "../api";
import type { Field } from "../parts/Form";
import { FormButton, IN_ROW } from "../parts/FormButton";
import { OfficeSelect } from "../parts/offices";
import { below } from "./tree";
import { UserSelect } from "./UserSelect";

type Place = Pick<Dependencia, "nombre" | "padre" | "jefe">;

const BLANK: Place = { nombre: "", padre: null, jefe: null };

export function NewOffice() {
  return (
    <FormButton
      label="Nueva dependencia"
      submit="Crear"
      button={{ variant: "filled" }}
      initial={{ codigo: "", ...BLANK }}
      onSubmit={(body) => api.post("/dependencias", { body })}
      done="Dependencia creada."
    >
      {(field) => (
        <>
          <TextInput label="Código" description="El de la TRD; no se puede cambiar" required {...field("codigo")} />
          <PlaceFields field={field} />
        </>
      )}
    </FormButton>
  );
}

export function EditOffice({ office, all }: { office: Dependencia; all: Dependencia[] }) {
  const { id, codigo, nombre, padre, jefe, nombre_jefe } = office;
  return (
    <FormButton
      label="Editar"
      title={`Editar ${nombre}`}
      submit="Guardar"
      explain={
        nombre_jefe &&
        `Si ${nombre_jefe} deja de ser jefe y no tiene firma autorizada, los borradores que esperan su firma vuelven a sus autores.`
      }
      button={IN_ROW}
      initial={{ nombre, padre, jefe }}
      onSubmit={(body) => api.patch("/dependencias/{id}", { path: { id }, body })}
      done="Dependencia actualizada."
    >
      {(field) => <PlaceFields field={field} branch={[codigo, ...below(codigo, all).map((one) => one.codigo)]} />}
    </FormButton>
  );
}

function PlaceFields({ field, branch }: { field: (name: keyof Place) => ReturnType<Field<Place>>; branch?: string[] }) {
  return (
    <>
      <TextInput label="Nombre" required {...field("nombre")} />
      <OfficeSelect label="Depende de" placeholder="De ninguna" clearable except={branch} {...field("padre")} />
      <UserSelect
        label="Jefe"
        description="Para firmar y asignar necesita el rol Funcionario"
        placeholder="Sin jefe"
        clearable
        {...field("jefe")}
      />
    </>
  );
}
