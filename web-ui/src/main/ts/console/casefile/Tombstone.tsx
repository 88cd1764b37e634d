import { dateTime } from "@/text/format";
import { Badge } from "@mantine/core";
import { useRead } from "../api";
import { LOTE_READERS } from "../disposal/labels";
import { Facts } from "../parts/Facts";
import { Go, NumberLink } from "../parts/Go";
import { DataTable } from "../parts/Listing";
import { Loaded } from "../parts/Loaded";
import { Page, Section } from "../parts/Page";
import { useHas } from "../session/me";
import { SubserieName } from "../trd/SubserieName";

/** What is left of a destroyed expediente. */
export function Tombstone({ id }: { id: string }) {
  const read = useRead("/expedientes/{id}/lapida", { path: { id } });
  const seesLotes = useHas(...LOTE_READERS);
  return (
    <Page
      title={`Expediente ${read.data?.numero ?? ""}`}
      kind="Expediente eliminado"
      lead={<Badge color="red">Eliminado</Badge>}
    >
      <Loaded read={read}>
        {(lapida) => (
          <Section
            title="Lápida"
            lead="Se eliminó al terminar su retención. Esta es la constancia de lo que se destruyó."
          >
            <Facts
              of={{
                Eliminado: dateTime(lapida.eliminado_at),
                Subserie: <SubserieName id={lapida.subserie_id} />,
                Autorización: seesLotes && <Go to={`/lotes/${lapida.lote_id}`}>Ver el lote y su acta</Go>,
                "Documentos destruidos": lapida.documentos_eliminados || false,
                "Archivos destruidos": lapida.anexos_eliminados,
                "Copias de preservación destruidas": lapida.artefactos_preservacion_eliminados,
                "De ellas, aparecidas durante la eliminación": lapida.artefactos_extra.length || false,
              }}
            />
            <Facts columns={1} of={{ Método: lapida.metodo_borrado }} />
            <DataTable
              label="Sus radicados"
              of={[...lapida.radicados_eliminados, ...lapida.radicados_conservados]}
              empty="No tenía radicados que usted pueda ver."
              columns={{
                Radicado: (radicado) => <NumberLink kind="radicado" of={radicado} />,
                Resultado: (radicado) =>
                  lapida.radicados_conservados.includes(radicado)
                    ? "Se conservó: estaba también en otro expediente"
                    : "Destruido",
              }}
            />
          </Section>
        )}
      </Loaded>
    </Page>
  );
}
