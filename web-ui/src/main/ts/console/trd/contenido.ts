import type { NewContenido, Subserie, TipoCampo } from "@schema";

/** A field points at its document type by `key`, so that the type can be renamed under it. */
export interface TypeRow {
  key: string;
  nombre: string;
  obligatorio: boolean;
}

export interface FieldRow {
  key: string;
  clave?: string;
  nombre: string;
  tipo: TipoCampo;
  obligatorio: boolean;
  /** The key of its document type, or blank for a field of the expediente. */
  de: string;
}

/** `pasted` has the types that were typed, one a line, and not yet added to the list. */
export type Contenido = { types: TypeRow[]; pasted: string; fields: FieldRow[] };

let made = 0;

export function newField(): FieldRow {
  return { key: `new${made++}`, nombre: "", tipo: "texto", obligatorio: false, de: "" };
}

export function contenidoOf(rule: Pick<Subserie, "tipos_documentales" | "tipos_obligatorios" | "campos">): Contenido {
  return {
    types: rule.tipos_documentales.map((nombre) => ({
      key: `type:${nombre}`,
      nombre,
      obligatorio: rule.tipos_obligatorios.includes(nombre),
    })),
    pasted: "",
    fields: rule.campos.map(({ tipo_documental, ...field }) => ({
      ...field,
      key: field.clave,
      de: tipo_documental ? `type:${tipo_documental}` : "",
    })),
  };
}

/** The types, and after them those that were pasted and are not there yet. */
export function withPasted({ types, pasted }: Pick<Contenido, "types" | "pasted">): TypeRow[] {
  const names = pasted.split(/[\n;|•]/).map((line) => line.replace(/^[\s*·–-]+/, "").trim());
  const added = [...new Set(names)].filter((name) => name && types.every(({ nombre }) => nombre !== name));
  return [...types, ...added.map((nombre) => ({ key: `new${made++}`, nombre, obligatorio: false }))];
}

export function requestOf(values: Contenido): NewContenido {
  const types = withPasted(values);
  return {
    tipos_documentales: types.map(({ nombre }) => nombre),
    tipos_obligatorios: types.filter(({ obligatorio }) => obligatorio).map(({ nombre }) => nombre),
    campos: values.fields.map(({ clave, nombre, tipo, obligatorio, de }) => ({
      clave,
      nombre,
      tipo,
      obligatorio,
      tipo_documental: types.find(({ key }) => key === de)?.nombre,
    })),
  };
}
