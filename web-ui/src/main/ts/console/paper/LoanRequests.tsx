import { count, date, daysAfter, typed } from "@/text/format";
import * as most from "@generated/limits";
import { Badge, type ButtonProps, Textarea, TextInput } from "@mantine/core";
import type { ExpedienteView, LoanRequest } from "@schema";
import { api, useList } from "../api";
import { FormButton } from "../parts/FormButton";
import { NumberLink } from "../parts/Go";
import { Hint } from "../parts/Hint";
import { DataTable } from "../parts/Listing";
import { Section } from "../parts/Page";
import { ReasonButton } from "../parts/ReasonButton";
import { Status } from "../parts/Status";
import { useHas, useToday } from "../session/me";
import { SOLICITUDES } from "./labels";
import { IN_BAR, SelectionBar, useSelection } from "./Selection";
import { Shelf } from "./Shelf";

const USUAL_DAYS = 15;

interface Props {
  files: ExpedienteView[];
  button?: ButtonProps;
  onDone?: () => void;
}

export function AskForLoan({ files, button, onDone }: Props) {
  const today = useToday();
  const expedientes = files.map(({ id }) => id);
  return (
    <FormButton
      offered={useHas("FUNCIONARIO") && files.length > 0 && !files.some((file) => file.solo_numero)}
      label="Pedir en préstamo"
      submit="Pedir"
      button={button}
      explain={`Se avisará al archivo que usted pide el papel de ${count(files.length, "expediente")}. Verá su respuesta en Préstamos.`}
      initial={{ hasta: daysAfter(today, USUAL_DAYS), motivo: "" }}
      onSubmit={({ hasta, motivo }) =>
        api.post("/solicitudes-de-prestamo", { body: { expedientes, hasta, motivo: typed(motivo) } })
      }
      done="Solicitud enviada."
      onDone={onDone}
    >
      {(field) => (
        <>
          <TextInput type="date" label="Lo devolverá el" required min={today} {...field("hasta")} />
          <Textarea label="Para qué lo necesita" maxLength={most.NewLoanRequests.motivo} {...field("motivo")} />
        </>
      )}
    </FormButton>
  );
}

/** An officer is shown them only if there are any, since most paper is lent by the archive. */
export function RequestsToAnswer() {
  const today = useToday();
  const requests = useList("/solicitudes-de-prestamo");
  const selection = useSelection(requests.items);
  const solicitudes = selection.ids;
  const some = count(solicitudes.length, "expediente");
  return (
    <div hidden={!useHas("ARCHIVISTA") && !requests.items?.length && !requests.error}>
      <Section title="Solicitudes por atender">
        <SelectionBar of={selection} all="Elegir todas">
          <FormButton
            offered={solicitudes.length > 0}
            label="Entregar"
            button={IN_BAR}
            explain={`Confirme que entrega el papel de ${some} a ${[...new Set(selection.chosen.map((one) => one.solicitante))].join(", ")}.`}
            initial={{ hasta: "" }}
            onSubmit={({ hasta }) =>
              api.post("/solicitudes-de-prestamo/entrega", { body: { solicitudes, hasta: typed(hasta) } })
            }
            done="Préstamo registrado."
          >
            {(field) => (
              <TextInput
                type="date"
                label="Debe devolverlo el"
                description="Si la deja en blanco, vale la fecha que se pidió"
                min={today}
                {...field("hasta")}
              />
            )}
          </FormButton>
          <ReasonButton
            offered={solicitudes.length > 0}
            label="Negar"
            danger
            button={IN_BAR}
            explain={`Niega el préstamo de ${some}. Quien lo pidió leerá el motivo.`}
            act={(body) => api.post("/solicitudes-de-prestamo/negacion", { body: { ...body, solicitudes } })}
            done="Préstamo negado."
          />
        </SelectionBar>
        <DataTable
          label="Solicitudes por atender"
          of={requests}
          empty="Nadie espera un préstamo."
          columns={{
            Elegir: selection.column((one) => `${one.numero} para ${one.solicitante}`),
            Expediente: (one) => <Lendable of={one} />,
            "Dónde está": (one) => (
              <div className="written">
                {one.prestado ? <Badge color="red">Ya está prestado</Badge> : <Shelf of={one} />}
                <Hint>{!one.prestado && one.ubicacion}</Hint>
              </div>
            ),
            Solicitante: (one) => (
              <div className="written">
                {one.solicitante}
                <Hint>{one.oficina}</Hint>
                <Hint>{one.motivo}</Hint>
              </div>
            ),
            Pedido: (one) => date(one.solicitada_at),
            Hasta: (one) => date(one.hasta),
          }}
        />
      </Section>
    </div>
  );
}

export function OwnRequests() {
  const requests = useList("/solicitudes-de-prestamo", { query: { propias: true } });
  const selection = useSelection(requests.items?.filter(({ estado }) => estado === "pendiente"));
  return (
    <Section
      title="Mis solicitudes"
      lead="Se piden desde un expediente, o eligiendo varios en la lista de expedientes."
    >
      <SelectionBar of={selection} all="Elegir las pendientes">
        <FormButton
          offered={selection.ids.length > 0}
          label="Retirar"
          button={IN_BAR}
          explain={`El archivo dejará de ver ${count(selection.ids.length, "solicitud", "solicitudes")}.`}
          onSubmit={() => api.post("/solicitudes-de-prestamo/retiro", { body: { solicitudes: selection.ids } })}
          done="Solicitud retirada."
        />
      </SelectionBar>
      <DataTable
        label="Mis solicitudes"
        of={requests}
        empty="No ha pedido ningún préstamo."
        columns={{
          Elegir: selection.column((one) => `la solicitud de ${one.numero}`),
          Expediente: (one) => <Lendable of={one} />,
          Pedido: (one) => date(one.solicitada_at),
          Estado: (one) => (
            <>
              <Status of={one.estado} in={SOLICITUDES} />
              <Hint className="written">{one.respuesta}</Hint>
            </>
          ),
        }}
      />
    </Section>
  );
}

export function Lendable({ of }: { of: Pick<LoanRequest, "expediente_id" | "numero" | "nombre"> }) {
  return (
    <>
      <NumberLink kind="expediente" of={{ id: of.expediente_id, numero: of.numero }} />
      <Hint className="written">{of.nombre}</Hint>
    </>
  );
}
