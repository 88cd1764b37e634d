import { number } from "@/text/format";
import { Alert, Checkbox, Group, TextInput } from "@mantine/core";
import { useDebouncedCallback } from "@mantine/hooks";
import { Plus } from "lucide-react";
import { useNavigate } from "react-router";
import { useList, useRead } from "../api";
import { boxName } from "../casefile/labels";
import { Go, GoButton } from "../parts/Go";
import { DataTable } from "../parts/Listing";
import { OfficeName, OfficeSelect, useOfficeNames } from "../parts/offices";
import { Page } from "../parts/Page";
import { useFilters } from "../parts/useFilters";
import { useHas } from "../session/me";
import { BoxLabels, MoveBoxes, NewBox } from "./BoxActions";
import { PlaceFilter } from "./PlaceSelect";
import { IN_BAR, SelectionBar, useSelection } from "./Selection";

interface Filters {
  q: string;
  dependencia: string;
  ubicacion_id: string;
  sin_ubicacion: string;
}

export function BoxList() {
  const navigate = useNavigate();
  const nameOf = useOfficeNames();
  const archivist = useHas("ARCHIVISTA");
  const keeper = useHas("FUNCIONARIO", "ARCHIVISTA");
  const [{ q, dependencia, ubicacion_id, sin_ubicacion }, set] = useFilters<Filters>();
  const query = { q, dependencia, ubicacion_id, sin_ubicacion: !!sin_ubicacion };
  const boxes = useList("/cajas", { query });
  const written = useRead("/cajas/anotadas", { query: { limit: 1 } }, { enabled: archivist });
  const selection = useSelection(keeper ? boxes.items : []);
  const search = useDebouncedCallback((text: string) => set({ q: text.trim() }), 300);
  return (
    <Page
      title="Cajas"
      lead="Para llenar una caja, elija los expedientes en su lista y guárdelos en ella."
      actions={
        <>
          <GoButton to="/cajas/ubicaciones" variant="default">
            Depósitos y estantes
          </GoButton>
          {keeper && (
            <NewBox
              button={{ variant: "filled", leftSection: <Plus size={16} /> }}
              onDone={({ id }) => void navigate(`/cajas/${id}`)}
            />
          )}
        </>
      }
    >
      {written.data?.items[0] && (
        <Alert role="status">
          Hay expedientes cuya caja es solo un texto. <Go to="/cajas/anotadas">Convertir en cajas</Go>
        </Alert>
      )}
      <Group role="search" aria-label="Cajas" align="flex-end" gap="sm">
        <TextInput
          type="search"
          label="Número de la caja"
          maxLength={200}
          defaultValue={q}
          onChange={(event) => search(event.target.value)}
        />
        <OfficeSelect
          closedToo
          placeholder="Todas"
          clearable
          w={260}
          value={dependencia ?? null}
          onChange={(code) => set({ dependencia: code })}
        />
        <PlaceFilter value={ubicacion_id} onChange={(id) => set({ ubicacion_id: id, sin_ubicacion: null })} />
        <Checkbox
          label="Sin ubicar"
          pb={8}
          checked={!!sin_ubicacion}
          onChange={({ target }) => set({ sin_ubicacion: target.checked ? "true" : null, ubicacion_id: null })}
        />
      </Group>
      <SelectionBar of={selection} all="Elegir todas">
        <MoveBoxes boxes={selection.chosen} button={IN_BAR} onDone={selection.clear} />
        <BoxLabels boxes={selection.chosen} button={IN_BAR} />
      </SelectionBar>
      <DataTable
        label="Cajas"
        of={boxes}
        empty={Object.values(query).some(Boolean) ? "Ninguna caja cumple estos filtros." : "Aún no hay cajas."}
        columns={{
          Elegir: selection.column((box) => `${boxName(box.numero)} de ${nameOf(box.dependencia)}`),
          Caja: (box) => (
            <span className="written">
              <Go to={`/cajas/${box.id}`}>{boxName(box.numero)}</Go>
            </span>
          ),
          Dependencia: (box) => <OfficeName code={box.dependencia} />,
          Ubicación: (box) => <span className="written">{box.ubicacion ?? "Sin ubicar"}</span>,
          Carpetas: (box) => number(box.carpetas),
        }}
      />
    </Page>
  );
}
