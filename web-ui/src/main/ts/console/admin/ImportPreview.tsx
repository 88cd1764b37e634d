import { count, number } from "@/text/format";
import { Box, NativeSelect, Text } from "@mantine/core";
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

/** "2 usuarios por crear, 1 por cambiar y 30 sin cambios." */
export function summaryOf(counts: Counts, noun: string): string {
  return changesNothing(counts)
    ? "Todo está ya como dice el archivo."
    : `${count(counts.nuevos, noun)} por crear, ${number(counts.cambiados)} por cambiar y ${number(counts.sin_cambios)} sin cambios.`;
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
              <>
                <span className="written">{row.nombre}</span>
                <Hint>{row.clave}</Hint>
              </>
            ),
            Resultado: (row) => <Status of={row.efecto} in={EFFECTS} />,
            Detalle: (row) =>
              row.cambios
                .filter((change) => row.efecto === "cambia" || change.columna !== "Nombre")
                .map((change) => <Change key={change.columna} of={change} isNew={row.efecto === "crea"} />),
          }}
        />
      </Box>
    </>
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
