import { count, number, typed } from "@/text/format";
import * as most from "@generated/limits";
import { TextInput } from "@mantine/core";
import type { WrittenBox } from "@schema";
import { api, useList } from "../api";
import { boxName, FASES } from "../casefile/labels";
import { FormButton } from "../parts/FormButton";
import { Go, GoButton } from "../parts/Go";
import { Hint } from "../parts/Hint";
import { DataTable } from "../parts/Listing";
import { OfficeName, OfficeSelect, useOfficeNames } from "../parts/offices";
import { Page } from "../parts/Page";
import { useFilters } from "../parts/useFilters";
import { PlaceSelect } from "./PlaceSelect";
import { IN_BAR, SelectionBar, useSelection } from "./Selection";

export function WrittenBoxes() {
  const nameOf = useOfficeNames();
  const [{ dependencia }, set] = useFilters<{ dependencia: string }>();
  const written = useList("/cajas/anotadas", { query: { dependencia } });
  const selection = useSelection(written.items);
  return (
    <Page
      title="Convertir en cajas"
      lead="Estas cajas se escribieron a mano o vienen de un inventario importado. El texto se conserva mientras no las convierta."
      actions={
        <GoButton to="/cajas" variant="default">
          Ver las cajas
        </GoButton>
      }
    >
      <OfficeSelect
        closedToo
        placeholder="Todas"
        clearable
        maw={320}
        value={dependencia ?? null}
        onChange={(code) => set({ dependencia: code })}
      />
      <SelectionBar of={selection} all="Elegir todas">
        <Conversion chosen={selection.chosen} />
      </SelectionBar>
      <DataTable
        label="Cajas por convertir"
        of={written}
        empty="No queda ninguna por convertir."
        columns={{
          Elegir: selection.column((box) => `${boxName(box.caja)} de ${nameOf(box.dependencia)}`),
          "Caja anotada": (box) => (
            <div className="written">
              {box.caja}
              {box.caja_id && (
                <Hint>
                  Se sumará a la <Go to={`/cajas/${box.caja_id}`}>caja que ya tiene ese número</Go>
                </Hint>
              )}
            </div>
          ),
          Dependencia: (box) => (
            <>
              <OfficeName code={box.dependencia} />
              <Hint>{FASES[box.fase]}</Hint>
            </>
          ),
          "Ubicación anotada": (box) => <span className="written">{box.ubicacion}</span>,
          Carpetas: (box) => number(box.carpetas),
        }}
      />
    </Page>
  );
}

function Conversion({ chosen }: { chosen: WrittenBox[] }) {
  const only = chosen.length === 1 ? chosen[0] : undefined;
  const folders = chosen.reduce((sum, box) => sum + box.carpetas, 0);
  return (
    <FormButton
      offered={chosen.length > 0}
      label="Convertir"
      title={`Convertir ${count(chosen.length, "caja")}`}
      button={IN_BAR}
      explain={`Guarda ${count(folders, "carpeta")}. Las filas de una misma dependencia con el mismo número quedan en una sola caja: si son cajas distintas, convierta cada una por separado, con otro número.`}
      initial={{ numero: only?.caja ?? "", ubicacion_id: "" }}
      onSubmit={({ numero, ubicacion_id }) =>
        api.post("/cajas/anotadas/conversion", {
          body: {
            cajas: chosen.map(({ id }) => ({ id, numero: only && typed(numero) })),
            ubicacion_id: typed(ubicacion_id),
          },
        })
      }
      done={({ items }) => `${count(items.length, "caja lista", "cajas listas")}.`}
    >
      {(field) => (
        <>
          {only && <TextInput label="Número" required maxLength={most.ChosenBox.numero} {...field("numero")} />}
          <PlaceSelect
            clearable
            description="Allí quedan las cajas, también las que ya existían. La ubicación anotada pasa al historial de cada expediente"
            {...field("ubicacion_id")}
          />
        </>
      )}
    </FormButton>
  );
}
