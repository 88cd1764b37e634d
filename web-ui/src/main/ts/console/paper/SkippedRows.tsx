import { count, number } from "@/text/format";
import { Alert } from "@mantine/core";
import type { FuidPreview } from "@schema";
import { DataTable } from "../parts/Listing";
import { useInParts } from "../parts/useInParts";

/** The rows of a FUID whose expedientes are, or were, already here. */
export function SkippedRows({ preview }: { preview: Pick<FuidPreview, "omitidos" | "filas_omitidas"> }) {
  const { omitidos, filas_omitidas: rows } = preview;
  const parts = useInParts(rows);
  return (
    omitidos > 0 && (
      <>
        <Alert color="blue">
          {count(omitidos, "fila ya se había importado y se omite", "filas ya se habían importado y se omiten")}. Lo ya
          importado no cambia, ni su fase ni su nivel de acceso.
          {omitidos > rows.length && ` Se muestran las primeras ${number(rows.length)}.`}
        </Alert>
        <DataTable
          label="Filas omitidas"
          of={parts}
          empty=""
          columns={{
            Hoja: rows.some((row) => row.hoja) && ((row) => row.hoja),
            Fila: (row) => row.fila,
            "Ya es el expediente": (row) =>
              (row.numero ?? "Uno que usted no puede ver") + (row.eliminado ? ", que ya fue eliminado" : ""),
          }}
        />
      </>
    )
  );
}
