import { count, date } from "@/text/format";
import { Stack } from "@mantine/core";
import type { Reason, TransferItem, TransferView } from "@schema";
import { api } from "../api";
import { useKeeps } from "../casefile/custody";
import { ActButton } from "../parts/ActButton";
import { FormButton, IN_ROW } from "../parts/FormButton";
import { Hint } from "../parts/Hint";
import { DataTable } from "../parts/Listing";
import { Section } from "../parts/Page";
import { ReasonButton } from "../parts/ReasonButton";
import { Status } from "../parts/Status";
import { useInParts } from "../parts/useInParts";

import { useHas } from "../session/me";
import { FormatButtons } from "./FormatButtons";
import { INVENTORY_COLUMNS } from "./inventoryColumns";
import { RECEPCIONES } from "./labels";
import { eachOf, IN_BAR, SelectionBar, useSelection } from "./Selection";

const KEPT_REASON = "El motivo queda para siempre en el acta: no incluya datos personales.";

export function TransferInventory({ transfer }: { transfer: TransferView }) {
  const { id } = transfer;
  const receiving = useHas("ARCHIVISTA") && transfer.estado === "enviada";
  const sender = useKeeps()(transfer.tipo === "primaria" ? transfer.dependencia : null);
  const toTakeBack = (item: TransferItem) => sender && item.resultado === "devuelto" && !item.recogido_at;
  const pending = transfer.expedientes.filter((item) => item.resultado === "pendiente");
  const selection = useSelection(receiving && pending.length > 1 ? pending : []);
  const some = count(selection.ids.length, "expediente");
  return (
    <Section
      title="Inventario"
      actions={
        <>
          <FormatButtons
            name="FUID"
            file={(formato) => api.file("/transferencias/{id}/fuid", { path: { id }, query: { formato } })}
          />
          <FormButton
            offered={receiving && pending.length > 1}
            label="Recibir los pendientes"
            explain={`Confirme que cotejó con el inventario los ${count(pending.length, "expediente")} pendientes. Se comprobará la huella de cada documento electrónico; mantenga abierta esta página.`}
            onSubmit={() => eachOf(pending, (item) => receive(id, item))}
            done="Expedientes recibidos."
          />
        </>
      }
    >
      <SelectionBar of={selection} all="Elegir los pendientes">
        <FormButton
          offered={selection.ids.length > 0}
          label="Recibir los elegidos"
          button={IN_BAR}
          explain={`Confirme que cotejó con el inventario ${some}.`}
          onSubmit={() => eachOf(selection.chosen, (item) => receive(id, item))}
          done="Expedientes recibidos."
        />
        <ReasonButton
          offered={selection.ids.length > 0}
          label="Devolver los elegidos"
          button={IN_BAR}
          explain={`Devuelve ${some}. ${KEPT_REASON}`}
          act={(body) => eachOf(selection.chosen, (item) => giveBack(id, item, body))}
          done="Expedientes devueltos."
        />
      </SelectionBar>
      <DataTable<TransferItem>
        label="Inventario"
        of={useInParts(transfer.expedientes)}
        empty=""
        columns={{
          Elegir: selection.column((item) => item.numero),
          ...INVENTORY_COLUMNS,
          Recepción: (item) => (
            <>
              <Status of={item.resultado} in={RECEPCIONES} />
              <Hint className="written">
                {item.resuelto_por && `${date(item.resuelto_at)}, por ${item.resuelto_por}`}
                {item.motivo && `: ${item.motivo}`}
              </Hint>
              <Hint>{item.recogido_at && `Recogido el ${date(item.recogido_at)}`}</Hint>
            </>
          ),
          Acciones:
            (receiving || transfer.expedientes.some(toTakeBack)) &&
            ((item) =>
              toTakeBack(item) ? (
                <ActButton
                  {...IN_ROW}
                  aria-label={`Marcar como recogido ${item.numero}`}
                  act={() => takeBack(id, item.id)}
                  done={`${item.numero} recogido.`}
                >
                  Marcar como recogido
                </ActButton>
              ) : (
                receiving && item.resultado === "pendiente" && <Reception id={id} item={item} />
              )),
        }}
      />
    </Section>
  );
}

function Reception({ id, item }: { id: string; item: TransferItem }) {
  return (
    <Stack gap={2}>
      <ActButton
        {...IN_ROW}
        aria-label={`Recibir ${item.numero}`}
        act={() => receive(id, item)}
        done={`${item.numero} recibido.`}
      >
        Recibir
      </ActButton>
      <ReasonButton
        label="Devolver"
        title={`Devolver ${item.numero}`}
        button={{ ...IN_ROW, "aria-label": `Devolver ${item.numero}` }}
        explain={KEPT_REASON}
        act={(body) => giveBack(id, item, body)}
        done={`${item.numero} devuelto.`}
      />
    </Stack>
  );
}

function giveBack(id: string, item: TransferItem, body: Reason) {
  return api.post("/transferencias/{id}/expedientes/{expediente}/devolucion", {
    path: { id, expediente: item.id },
    body,
  });
}

export function takeBack(id: string, expediente: string) {
  return api.post("/transferencias/{id}/expedientes/{expediente}/recogida", { path: { id, expediente } });
}

function receive(id: string, item: TransferItem) {
  return api.post("/transferencias/{id}/expedientes/{expediente}/recepcion", { path: { id, expediente: item.id } });
}
