import { count, date, dateTime, number } from "@/text/format";
import type { FuidImportSummary } from "@schema";
import { api, useList } from "../api";
import { IN_ROW } from "../parts/FormButton";
import { DataTable } from "../parts/Listing";
import { Section } from "../parts/Page";
import { ReasonButton } from "../parts/ReasonButton";
import { useHas } from "../session/me";

const range = ({ primer_numero: first, ultimo_numero: last }: FuidImportSummary) =>
  first === last ? first : `${first} a ${last}`;

export function PastImports() {
  const archivist = useHas("ARCHIVISTA");
  return (
    <Section title="Importaciones" lead="Una importación se puede deshacer mientras nadie haya tocado sus expedientes.">
      <DataTable
        label="Importaciones"
        of={useList("/fuid/importaciones")}
        empty="Aún no se ha importado ningún inventario."
        columns={{
          Fecha: (one) => dateTime(one.importado_at),
          Por: (one) => one.importado_por,
          Expedientes: (one) => number(one.expedientes),
          Números: range,
          Estado: (one) => (
            <span className="written">
              {one.anulado_at ? `Deshecha el ${date(one.anulado_at)}: ${one.motivo_anulacion}` : "Vigente"}
            </span>
          ),
          Acciones: archivist && ((one) => !one.anulado_at && <Undoing one={one} />),
        }}
      />
    </Section>
  );
}

function Undoing({ one }: { one: FuidImportSummary }) {
  return (
    <ReasonButton
      label="Deshacer"
      title="Deshacer la importación"
      danger
      button={{ ...IN_ROW, "aria-label": `Deshacer ${range(one)}` }}
      explain={`Quita del sistema ${count(one.expedientes, "expediente")} (${range(one)}). El papel no se toca, sus números no se reutilizan y sus filas se podrán importar de nuevo. El motivo queda para siempre a la vista del archivo y de la auditoría: no nombre a ninguna persona.`}
      act={(body) => api.post("/fuid/importaciones/{id}/anulacion", { path: { id: one.id }, body })}
      done="Importación deshecha."
    />
  );
}
