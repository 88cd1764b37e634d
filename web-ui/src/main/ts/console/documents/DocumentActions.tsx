import { type Attachment, uploaded } from "@/api/attachment";
import { typed } from "@/text/format";
import { NIVELES, options } from "@/text/labels";
import * as most from "@generated/limits";
import { Alert, NativeSelect, Textarea, TextInput } from "@mantine/core";
import type { Chequeo, Documento, ExpedienteDetail } from "@schema";
import { api } from "../api";
import { useMayChange } from "../casefile/custody";
import { Attachments } from "../parts/Attachments";
import { FormButton } from "../parts/FormButton";
import { ReasonButton } from "../parts/ReasonButton";
import { lowers, LoweringReason, SecrecyFields, secrecyOf, secrecyValues } from "../parts/secrecy";
import { useToday } from "../session/me";
import { changedValues, FieldInput, fieldsOf, typedValues, TypeInput, useChecklist, withFormer } from "./fields";
import { ORIGENES } from "./labels";

export const EXCLUSION =
  "Deja de contar para el índice, la hoja de control y las descargas, y no se puede volver a incluir. No se borra: sigue a la vista en el expediente, con el motivo, y se elimina con él.";

interface Props {
  documento: Documento;
  file: ExpedienteDetail;
}

export function DocumentActions({ documento, file }: Props) {
  const mayChange = useMayChange(file);
  const editable = mayChange && file.estado === "abierto" && !documento.excluido;
  const list = useChecklist(file.id, editable).data;
  return (
    <>
      {editable && list && <Correction documento={documento} list={list} />}
      {mayChange && <Reclassify documento={documento} file={file} />}
      {editable && <NewVersion documento={documento} />}
      {editable && file.holds.length === 0 && (
        <ReasonButton
          label="Excluir"
          title="Excluir el documento del expediente"
          danger
          explain={EXCLUSION}
          act={(body) => api.post("/documentos/{id}/exclusion", { path: { id: documento.id }, body })}
          done="Documento excluido."
        />
      )}
    </>
  );
}

function Correction({ documento, list }: { documento: Documento; list: Chequeo }) {
  const today = useToday();
  const { id, nombre, fecha_documento, origen, campos } = documento;
  const tipo = documento.tipo_documental ?? "";
  const before = typedValues(list.campos, campos);
  const fieldsFor = (type: string) => withFormer(fieldsOf(list, type), type === tipo ? campos : []);
  return (
    <FormButton
      label="Corregir datos"
      submit="Guardar"
      explain="Los datos anteriores quedan en el historial."
      initial={{
        nombre,
        fecha_documento,
        tipo_documental: tipo,
        origen,
        folios: String(documento.folios ?? ""),
        descripcion: documento.descripcion ?? "",
        campos: before,
      }}
      onSubmit={({ folios, campos: values, ...rest }) =>
        api.patch("/documentos/{id}", {
          path: { id },
          body: {
            ...rest,
            folios: folios ? Number(folios) : null,
            campos: changedValues(fieldsFor(rest.tipo_documental), values, rest.tipo_documental === tipo ? before : {}),
          },
        })
      }
      done="Datos guardados."
    >
      {(field, { values }) => (
        <>
          <TextInput label="Nombre" required maxLength={most.NewDocumento.nombre} {...field("nombre")} />
          <TextInput type="date" label="Fecha del documento" required max={today} {...field("fecha_documento")} />
          <TypeInput of={list} label="Tipo documental" {...field("tipo_documental")} />
          {fieldsFor(values.tipo_documental).map((campo) => (
            <FieldInput key={campo.clave} of={campo} required={campo.obligatorio} {...field(`campos.${campo.clave}`)} />
          ))}
          {documento.archivo && <NativeSelect label="Origen" data={options(ORIGENES)} {...field("origen")} />}
          {!documento.versiones.at(-1)?.paginas && (
            <TextInput type="number" label="Folios" min={1} max={most.NewDocumento.folios} {...field("folios")} />
          )}
          <Textarea label="Descripción" maxLength={most.NewDocumento.descripcion} {...field("descripcion")} />
        </>
      )}
    </FormButton>
  );
}

function NewVersion({ documento: { id, archivo } }: { documento: Documento }) {
  return (
    <FormButton
      label={archivo ? "Nueva versión" : "Agregar su escaneo"}
      submit="Guardar"
      explain={
        archivo &&
        "El archivo nuevo será el del índice. El anterior se conserva y se puede consultar aquí, pero sale de las búsquedas y, si estaba publicado, del acceso público."
      }
      initial={{ archivo: [] as Attachment[], motivo: "" }}
      onSubmit={async (values) => {
        const [stored = ""] = await uploaded(values.archivo);
        return api.post("/documentos/{id}/versiones", {
          path: { id },
          body: { archivo: stored, motivo: typed(values.motivo) },
        });
      }}
      done="Archivo guardado."
    >
      {(field) => (
        <>
          <Attachments label="Archivo" single required {...field("archivo")} />
          {archivo && <Textarea label="Qué cambió" maxLength={most.NewVersion.motivo} {...field("motivo")} />}
        </>
      )}
    </FormButton>
  );
}

function Reclassify({ documento: { id, acceso_propio }, file }: Props) {
  const before = secrecyValues({ ...acceso_propio, nivel_acceso: acceso_propio.nivel });
  return (
    <FormButton
      label="Cambiar acceso"
      title="Cambiar el nivel de acceso del documento"
      submit="Guardar"
      explain="Quien no tenga ese nivel dejará de ver el documento, y no podrá descargar el expediente entero ni su índice, incluso usted."
      initial={{ ...before, motivo: "" }}
      onSubmit={(after) =>
        api.patch("/documentos/{id}", {
          path: { id },
          body: { ...secrecyOf(after), motivo: lowers(before, after) ? after.motivo : undefined },
        })
      }
      done="Nivel de acceso guardado."
    >
      {(field, { values }) => (
        <>
          {file.nivel_acceso !== "publica" && (
            <Alert color="grape" role="note">
              Por su expediente, su información será al menos {NIVELES[file.nivel_acceso].toLowerCase()}, elija lo que
              elija aquí.
            </Alert>
          )}
          <SecrecyFields field={field} values={values} />
          {lowers(before, values) && <LoweringReason {...field("motivo")} />}
        </>
      )}
    </FormButton>
  );
}
