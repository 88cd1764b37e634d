import { options } from "@/text/labels";
import { count } from "@/text/format";
import { NativeSelect, TextInput } from "@mantine/core";
import type { Chequeo, Origen } from "@schema";
import { IN_BAR } from "../paper/Selection";
import { FormButton } from "../parts/FormButton";
import { PUBLIC, SecrecyFields } from "../parts/secrecy";
import { useToday } from "../session/me";
import { TypeInput } from "./fields";
import { ORIGENES } from "./labels";
import type { Row } from "./rows";

interface Props {
  chosen: Row[];
  list: Chequeo;
  onChange: (change: (row: Row) => Partial<Row>) => void;
}

/** Gives the ticked rows one date, type, origin or level. */
export function RowsChange({ chosen, list, onChange }: Props) {
  const today = useToday();
  const button = { ...IN_BAR, disabled: chosen.length === 0 };
  const rows = count(chosen.length, "fila");
  const apply = (change: (row: Row) => Partial<Row>) => Promise.resolve(onChange(change));
  return (
    <>
      <FormButton
        label="Poner fecha, tipo u origen"
        title={`Cambiar ${rows}`}
        submit="Aplicar"
        explain="Lo que deje en blanco no cambia."
        button={button}
        initial={{ fecha: "", tipo: "", origen: "" as Origen | "" }}
        onSubmit={({ fecha, tipo, origen }) =>
          apply((row) => ({
            fecha_documento: fecha || row.fecha_documento,
            tipo_documental: tipo || row.tipo_documental,
            origen: (row.file && origen) || row.origen,
          }))
        }
      >
        {(field) => (
          <>
            <TextInput type="date" label="Fecha del documento" max={today} {...field("fecha")} />
            <TypeInput of={list} label="Tipo documental" none="No cambiar" {...field("tipo")} />
            <NativeSelect
              label="Origen"
              data={[{ value: "", label: "No cambiar" }, ...options(ORIGENES)]}
              {...field("origen")}
            />
          </>
        )}
      </FormButton>
      <FormButton
        label="Restringir el acceso"
        title={`Nivel de acceso de ${rows}`}
        submit="Aplicar"
        explain="Quien no tenga ese nivel no las verá, ni podrá descargar el expediente entero, incluso usted."
        button={button}
        initial={{ ...(chosen[0]?.secrecy ?? PUBLIC) }}
        onSubmit={(secrecy) => apply(() => ({ secrecy }))}
      >
        {(field, { values }) => <SecrecyFields field={field} values={values} />}
      </FormButton>
    </>
  );
}
