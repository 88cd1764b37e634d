import { Text } from "@mantine/core";
import type { AuditEntry } from "@schema";
import { Fragment } from "react";
import { useRead } from "../api";
import { Name } from "./Names";
import { type Particular, particularsOf } from "./particulars";

/** What an entry says besides who did what. Of a list it shows the `most` first. */
export function Details({ entry, most = Infinity }: { entry: AuditEntry; most?: number }) {
  const { norma_id } = entry.payload as { norma_id?: string };
  const rules = useRead("/configuracion/normas", {}, { enabled: !!norma_id }).data?.items;
  const beside = Object.entries({
    Motivo: entry.motivo,
    "Norma registrada": rules?.find(({ id }) => id === norma_id)?.norma,
  }).flatMap(([label, text]): Particular[] => (text ? [[label, [text]]] : []));
  return [...particularsOf(entry), ...beside].map(([label, parts], line) => (
    <Text key={line} size="sm" className="written">
      <Text span inherit c="dimmed">
        {label}:
      </Text>{" "}
      {parts.slice(0, most).map((part, place) => (
        <Fragment key={place}>
          {place > 0 && ", "}
          {typeof part === "string" ? part : <Name id={part.id} of={entry.nombres[part.id]!} />}
        </Fragment>
      ))}
      {parts.length > most && "… (siguen en «Detalle»)"}
    </Text>
  ));
}
