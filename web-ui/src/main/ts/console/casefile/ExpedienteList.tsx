import { useList } from "../api";
import { FolderActions } from "../paper/FolderActions";
import { SelectionBar, useSelection } from "../paper/Selection";
import { Failure } from "../parts/Failure";
import { NumberLink } from "../parts/Go";
import { DataTable } from "../parts/Listing";
import { Page } from "../parts/Page";
import { useHas } from "../session/me";
import { expedienteColumns, ExpedienteFilters, useExpedienteQuery } from "./ExpedienteFilters";
import { Opening } from "./Opening";
import { useSituations } from "./Situation";

export function ExpedienteList() {
  const query = useExpedienteQuery();
  const files = useList("/expedientes", { query });
  const situations = useSituations(files.items);
  const keeper = useHas("FUNCIONARIO", "ARCHIVISTA");
  const selection = useSelection(files.items?.filter((file) => keeper && file.soporte !== "electronico"));
  return (
    <Page title="Expedientes" actions={keeper && <Opening />}>
      <ExpedienteFilters />
      <SelectionBar of={selection} all="Elegir los que tienen papel">
        <FolderActions files={selection.chosen} onDone={selection.clear} />
      </SelectionBar>
      <Failure {...situations.failure} />
      <DataTable
        label="Expedientes"
        of={files}
        empty={Object.values(query).some(Boolean) ? "Ningún expediente cumple estos filtros." : "No hay expedientes."}
        columns={{
          Elegir: selection.column((file) => file.numero),
          Número: (file) => <NumberLink kind="expediente" of={file} />,
          ...expedienteColumns(situations),
        }}
      />
    </Page>
  );
}
