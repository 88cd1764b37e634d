import type { Attachment } from "@/api/attachment";
import { size } from "@/text/format";
import { options } from "@/text/labels";
import * as most from "@generated/limits";
import { Button, CloseButton, Group, NativeSelect, Table, Text, TextInput } from "@mantine/core";
import type { Chequeo, Origen } from "@schema";
import { type ChangeEvent, type ReactNode, useSyncExternalStore } from "react";
import { SecrecyBadge } from "../parts/secrecy";
import { FieldInput, fieldsOf, TypeInput } from "./fields";
import { ORIGENES } from "./labels";
import type { Row } from "./rows";

interface Props {
  row: Row;
  place: number;
  list: Chequeo;
  today: string;
  /** The server's complaints, by field. */
  errors: Record<string, string>;
  tick: ReactNode;
  onChange: (change: Partial<Row>) => void;
  onRemove: () => void;
}

/** Legajo counts the pages of these. */
const COUNTED = /\.(pdf|tiff?)$/i;

export function GridRow({ row, place, list, today, errors, tick, onChange, onRemove }: Props) {
  const cell = (name: "nombre" | "fecha_documento" | "tipo_documental" | "folios", label: string) => ({
    "aria-label": `${label} de la fila ${place}`,
    size: "xs" as const,
    value: row[name],
    error: errors[name],
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLSelectElement>) => onChange({ [name]: target.value }),
  });
  const fields = fieldsOf(list, row.tipo_documental);
  const others = ["archivo", "campos", "fundamento", "reserva_hasta"].flatMap((name) => errors[name] ?? []);
  return (
    <Table.Tr style={{ verticalAlign: "top" }}>
      <Table.Td pt={12}>{tick}</Table.Td>
      <Table.Td miw={260} data-wrong={others.length > 0 || undefined}>
        <TextInput required maxLength={most.NewDocumento.nombre} {...cell("nombre", "Nombre")} />
        <Group gap="xs" mt={2}>
          {row.upload ? <Upload of={row.upload} /> : <Fileless row={row} />}
          <SecrecyBadge level={row.secrecy.nivel_acceso} />
        </Group>
        {others.map((error) => (
          <Text key={error} size="xs" c="red">
            {error}
          </Text>
        ))}
      </Table.Td>
      <Table.Td w={150}>
        <TextInput type="date" required min="1500-01-01" max={today} {...cell("fecha_documento", "Fecha")} />
      </Table.Td>
      <Table.Td w={250} miw={180}>
        <TypeInput of={list} {...cell("tipo_documental", "Tipo documental")} />
        {fields.map((campo) => (
          <FieldInput
            key={campo.clave}
            of={campo}
            size="xs"
            mt={4}
            required={campo.obligatorio}
            value={row.campos[campo.clave] ?? ""}
            error={errors[`campos.${campo.clave}`]}
            onChange={({ target }) => onChange({ campos: { ...row.campos, [campo.clave]: target.value } })}
          />
        ))}
      </Table.Td>
      <Table.Td w={135} miw={135}>
        <NativeSelect
          aria-label={`Origen de la fila ${place}`}
          size="xs"
          data={options(ORIGENES).filter(({ value }) => row.file ?? value === "papel")}
          value={row.origen}
          onChange={({ target }) => onChange({ origen: target.value as Origen })}
        />
      </Table.Td>
      <Table.Td w={95} miw={95}>
        {COUNTED.test(row.file?.nombre ?? "") ? (
          <Text size="xs" c="dimmed" pt={6}>
            Se cuentan
          </Text>
        ) : (
          <TextInput
            type="number"
            min={1}
            max={most.NewDocumento.folios}
            placeholder="1"
            {...cell("folios", "Folios")}
          />
        )}
      </Table.Td>
      <Table.Td w={40}>
        <CloseButton aria-label={`Quitar la fila ${place}`} onClick={onRemove} />
      </Table.Td>
    </Table.Tr>
  );
}

function Fileless({ row: { file } }: { row: Row }) {
  return (
    <Text size="xs" c={file ? "red" : "dimmed"} className="written">
      {file ? `Suelte de nuevo «${file.nombre}»: esta fila conserva sus datos` : "Solo en papel, sin archivo"}
    </Text>
  );
}

function Upload({ of }: { of: Attachment }) {
  const { fraction, id, error } = useSyncExternalStore(of.subscribe, of.transfer);
  return (
    <>
      <Text size="xs" c={error ? "red" : "dimmed"} className="written">
        {of.nombre} · {size(of.tamano)} ·{" "}
        {error?.message ?? (id ? "Listo" : `Subiendo, ${Math.round(100 * fraction)} %`)}
      </Text>
      {error && (
        <Button variant="subtle" size="compact-xs" onClick={of.retry}>
          Reintentar
        </Button>
      )}
    </>
  );
}
