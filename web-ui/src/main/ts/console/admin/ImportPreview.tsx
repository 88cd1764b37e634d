import { count, number } from "@/text/format";
import { Box, Flex, NativeSelect, Text } from "@mantine/core";
import type { OrganizationPreview, PreviewChange, PreviewRow, RowEffect } from "@schema";
import { useState } from "react";
import { Hint } from "../parts/Hint";
import { DataTable } from "../parts/Listing";
import { Status, type Statuses } from "../parts/Status";
import { useInParts } from "../parts/useInParts";

const EFFECTS: Statuses<RowEffect> = {
  cambia: ["Cambia", "yellow"],
  crea: ["Se crea", "green"],
  sin_cambios: ["Sin cambios", "gray"],
};

const ORDER = Object.keys(EFFECTS) as RowEffect[];

type Counts = Pick<OrganizationPreview, "nuevos" | "cambiados" | "sin_cambios">;

export function changesNothing({ nuevos, cambiados }: Counts): boolean {
  return nuevos + cambiados === 0;
}

export function summaryOf(counts: Counts, noun: string): string {
  return changesNothing(counts)
    ? "Todo está ya como dice el archivo."
    : tally(noun, [counts.nuevos, "por crear"], [counts.cambiados, "por cambiar"], [counts.sin_cambios, "sin cambios"]);
}

export function outcomeOf({ nuevos, cambiados }: Counts, noun: string): string {
  return `Importación hecha. ${tally(noun, [nuevos, "más"], [cambiados, "con cambios"]) || "No hubo cambios."}`;
}

/** "2 usuarios por crear y 30 sin cambios." Counts of zero are left out. */
function tally(noun: string, ...counts: [number, string][]): string {
  const parts = counts
    .filter(([many]) => many > 0)
    .map(([many, what], at) => `${at === 0 ? count(many, noun) : number(many)} ${what}`);
  return parts.length > 0 ? `${new Intl.ListFormat("es").format(parts)}.` : "";
}

/** The rows that change something come first: in a long file they are the ones to check. */
export function ImportPreview({ rows, subject }: { rows: PreviewRow[]; subject: string }) {
  const [effect, setEffect] = useState("");
  const groups = ORDER.map((one) => ({ one, rows: rows.filter((row) => row.efecto === one) })).filter(
    (group) => group.rows.length > 0,
  );
  const shown = useInParts(groups.filter(({ one }) => !effect || one === effect).flatMap((group) => group.rows));
  return (
    <>
      {groups.length > 1 && (
        <NativeSelect
          label="Mostrar"
          maw={240}
          value={effect}
          onChange={(event) => setEffect(event.target.value)}
          data={[
            { value: "", label: `Todas las filas (${number(rows.length)})` },
            ...groups.map(({ one, rows }) => ({ value: one, label: `${EFFECTS[one][0]} (${number(rows.length)})` })),
          ]}
        />
      )}
      <Box mah="60vh" style={{ overflowY: "auto" }}>
        <DataTable
          label="Filas del archivo"
          of={shown}
          empty=""
          columns={{
            Hoja: rows.some((row) => row.hoja !== rows[0]?.hoja) && ((row) => row.hoja),
            Fila: (row) => row.fila,
            [subject]: (row) => (
              <Box miw={160}>
                <span className="written">{row.nombre}</span>
                <Hint>{row.clave}</Hint>
              </Box>
            ),
            Resultado: (row) => <Status of={row.efecto} in={EFFECTS} />,
            Detalle: (row) => <Details row={row} />,
          }}
        />
      </Box>
    </>
  );
}

function Details({ row: { efecto, cambios } }: { row: PreviewRow }) {
  const isNew = efecto === "crea";
  return (
    <Flex direction={isNew ? "row" : "column"} wrap="wrap" columnGap="md">
      {cambios
        .filter((change) => !isNew || change.columna !== "Nombre")
        .map((change) => (
          <Change key={change.columna} of={change} isNew={isNew} />
        ))}
    </Flex>
  );
}

function Change({ of: { columna, antes, despues }, isNew }: { of: PreviewChange; isNew: boolean }) {
  return (
    <Text size="sm" className="written">
      <Text span inherit c="dimmed">
        {columna}:
      </Text>{" "}
      {isNew ? (
        despues
      ) : (
        <>
          {antes ?? "(nada)"} → <strong>{despues ?? "(nada)"}</strong>
        </>
      )}
    </Text>
  );
}
