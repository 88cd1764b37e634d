import { Text } from "@mantine/core";
import type { AuditEntry } from "@schema";
import { Fragment } from "react";
import { Name } from "./Names";
import { type Particular, particularsOf } from "./particulars";

/** What an entry says besides who did what. Of a list it shows the `most` first. */
export function Details({ entry, most = Infinity }: { entry: AuditEntry; most?: number }) {
  const reason: Particular[] = entry.motivo ? [["Motivo", [entry.motivo]]] : [];
  return [...particularsOf(entry), ...reason].map(([label, parts], line) => (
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
