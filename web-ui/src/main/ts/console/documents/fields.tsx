import { NativeSelect, type NativeSelectProps, TextInput, type TextInputProps } from "@mantine/core";
import type { Campo, Chequeo, TipoCampo, ValorCampo } from "@schema";
import { useRead } from "../api";
import { shownValue } from "./labels";

const EXAMPLES: Partial<Record<TipoCampo, string>> = { valor: "$ 1.500.000", nit: "900.123.456-8" };

/** What an expediente's subseries asks of it. Someone who knows it only by number gets nothing. */
export function useChecklist(id: string | undefined, enabled = true) {
  return useRead("/expedientes/{id}/chequeo", { path: { id: id ?? "" } }, { enabled: !!id && enabled });
}

/** The fields of a type of document or, with null, the expediente's own. */
export function fieldsOf({ campos }: Chequeo, tipo: string | null): Campo[] {
  return campos.filter(({ tipo_documental }) => tipo_documental === tipo);
}

/** Also those that have a value and that the subseries no longer defines, so that it can be cleared. */
export function withFormer(fields: Campo[], values: ValorCampo[]): Campo[] {
  const former = values.filter(({ clave }) => !fields.some((field) => field.clave === clave));
  return [...fields, ...former.map((value) => ({ ...value, obligatorio: false, tipo_documental: null }))];
}

/** What a form starts with, by key. */
export function typedValues(fields: Campo[], values: ValorCampo[]): Record<string, string> {
  const typed = values.map((value) => [value.clave, value.tipo === "fecha" ? value.valor : shownValue(value)] as const);
  return Object.fromEntries([...fields.map(({ clave }) => [clave, ""] as const), ...typed]);
}

/** Those of a form's values that belong to these fields and that the user changed. */
export function changedValues(fields: Campo[], typed: Record<string, string>, before: Record<string, string> = {}) {
  const changed = fields.filter(({ clave }) => (typed[clave] ?? "") !== (before[clave] ?? ""));
  return Object.fromEntries(changed.map(({ clave }) => [clave, typed[clave] ?? ""]));
}

export function FieldInput({ of, ...input }: { of: Campo } & TextInputProps) {
  return (
    <TextInput
      label={of.nombre}
      type={of.tipo === "fecha" ? "date" : "text"}
      placeholder={EXAMPLES[of.tipo]}
      maxLength={500}
      autoComplete="off"
      {...input}
    />
  );
}

type TypeProps = { of: Chequeo; value?: string; none?: string } & NativeSelectProps & TextInputProps;

/** A subseries that lists no types admits any. A type that it no longer lists stays among the options. */
export function TypeInput({ of: { tipos_documentales }, none = "Sin tipo", ...input }: TypeProps) {
  if (tipos_documentales.length === 0) {
    return <TextInput maxLength={500} {...input} />;
  }
  const types = [...new Set([...tipos_documentales, input.value ?? ""])].filter(Boolean);
  return <NativeSelect data={[{ value: "", label: none }, ...types]} {...input} />;
}
