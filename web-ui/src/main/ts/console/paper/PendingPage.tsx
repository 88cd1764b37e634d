import { count, date } from "@/text/format";
import { Alert } from "@mantine/core";
import type { ArchiveTask, ArchiveTaskKind } from "@schema";
import { useList } from "../api";
import { FormButton } from "../parts/FormButton";
import { Go, NumberLink } from "../parts/Go";
import { type Columns, DataTable } from "../parts/Listing";
import { Empty, Loaded } from "../parts/Loaded";
import { OfficeName } from "../parts/offices";
import { Page, Section } from "../parts/Page";
import { loansIn, tasksIn, usePending } from "./pending";
import { eachOf, IN_BAR, SelectionBar, useSelection } from "./Selection";
import { takeBack } from "./TransferInventory";

const numbered = ({ id, numero }: ArchiveTask) => ({ id, numero: numero ?? "" });

export function PendingPage() {
  return (
    <Page title="Pendientes del archivo" lead="Lo que espera que usted lo reciba, lo recoja, lo apruebe o lo ordene.">
      <Loaded read={usePending()}>
        {(counts) => (
          <>
            {loansIn(counts) > 0 && (
              <Alert role="status">
                <Go to="/prestamos">Hay préstamos por atender</Go>
              </Alert>
            )}
            {tasksIn(counts) + loansIn(counts) === 0 && <Empty>No tiene nada pendiente.</Empty>}
            {counts.transferencias > 0 && (
              <Tasks
                tipo="transferencia"
                title="Transferencias por recibir"
                columns={{
                  Transferencia: (task) => <NumberLink kind="transferencia" of={numbered(task)} />,
                  Dependencia: (task) => <OfficeName code={task.dependencia} />,
                  Enviada: (task) => date(task.desde),
                }}
              />
            )}
            {counts.devoluciones > 0 && <Returned />}
            {counts.versiones_publicas > 0 && (
              <Tasks
                tipo="version_publica"
                title="Versiones públicas por aprobar"
                columns={{
                  De: ({ numero, origen_id }) =>
                    numero ? (
                      <Go to={`/radicados/${origen_id}`}>{numero}</Go>
                    ) : (
                      <Go to={`/documentos/${origen_id}`}>Un documento de un expediente</Go>
                    ),
                  Propuesta: (task) => date(task.desde),
                }}
              />
            )}
            {counts.lotes > 0 && (
              <Tasks
                tipo="lote"
                title="Lotes por ordenar"
                columns={{
                  Lote: (task) => <NumberLink kind="lote" of={numbered(task)} />,
                  Avalado: (task) => date(task.desde),
                }}
              />
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Tasks({ tipo, title, columns }: { tipo: ArchiveTaskKind; title: string; columns: Columns<ArchiveTask> }) {
  return (
    <Section title={title}>
      <DataTable label={title} of={useList("/pendientes/{tipo}", { path: { tipo } })} empty="Nada." columns={columns} />
    </Section>
  );
}

function Returned() {
  const tasks = useList("/pendientes/{tipo}", { path: { tipo: "devolucion" } });
  const selection = useSelection(tasks.items);
  return (
    <Section title="Expedientes devueltos por recoger" lead="Una vez corregidos, pueden ir en otra transferencia.">
      <SelectionBar of={selection} all="Elegir todos">
        <FormButton
          offered={selection.ids.length > 0}
          label="Marcar como recogidos"
          button={IN_BAR}
          explain={`Confirme que tiene de nuevo ${count(selection.ids.length, "expediente")}.`}
          onSubmit={() => eachOf(selection.chosen, (task) => takeBack(task.origen_id ?? "", task.id))}
          done="Quedaron como recogidos."
        />
      </SelectionBar>
      <DataTable
        label="Expedientes devueltos por recoger"
        of={tasks}
        empty="Nada."
        columns={{
          Elegir: selection.column((task) => task.numero ?? ""),
          Expediente: (task) => <NumberLink kind="expediente" of={numbered(task)} />,
          Motivo: (task) => <span className="written">{task.motivo}</span>,
          Dependencia: (task) => <OfficeName code={task.dependencia} />,
          Devuelto: (task) => date(task.desde),
        }}
      />
    </Section>
  );
}
