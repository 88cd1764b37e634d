import type { List } from "@/api/reading";
import { count, date } from "@/text/format";
import { Badge, type ButtonProps, Group, TextInput } from "@mantine/core";
import type { Loan } from "@schema";
import { api } from "../api";
import { useKeeps } from "../casefile/custody";
import { FormButton, IN_ROW } from "../parts/FormButton";
import { DataTable } from "../parts/Listing";
import { useToday } from "../session/me";
import { Lendable } from "./LoanRequests";
import { eachOf, IN_BAR, SelectionBar, useSelection } from "./Selection";

interface Props {
  loans: List<Loan>;
  empty: string;
  /** They are all of one expediente. */
  ofOne?: boolean;
}

export function LoanTable({ loans, empty, ofOne }: Props) {
  const today = useToday();
  const keeps = useKeeps();
  const mayEnd = (loan: Loan) => !loan.devuelto_at && keeps(loan.fase === "gestion" ? loan.dependencia : null);
  const out = loans.items?.filter(mayEnd) ?? [];
  const selection = useSelection(out.length > 1 ? out : []);
  return (
    <>
      <SelectionBar of={selection} all="Elegir todos">
        <Acts loans={selection.chosen} button={IN_BAR} />
      </SelectionBar>
      <DataTable
        label="Préstamos"
        of={loans}
        empty={empty}
        columns={{
          Elegir: selection.column((loan) => `el préstamo de ${loan.numero}`),
          Expediente: !ofOne && ((loan) => <Lendable of={loan} />),
          Solicitante: (loan) => <span className="written">{loan.solicitante}</span>,
          Desde: (loan) => date(loan.prestado_at),
          Hasta: (loan) => date(loan.hasta),
          Estado: (loan) =>
            loan.devuelto_at ? (
              <Badge color="gray">Devuelto el {date(loan.devuelto_at)}</Badge>
            ) : (
              <Badge color={today > loan.hasta ? "red" : "blue"}>{today > loan.hasta ? "Vencido" : "Prestado"}</Badge>
            ),
          Acciones:
            out.length > 0 &&
            selection.ids.length === 0 &&
            ((loan) =>
              mayEnd(loan) && (
                <Group gap={2}>
                  <Acts loans={[loan]} button={IN_ROW} />
                </Group>
              )),
        }}
      />
    </>
  );
}

function Acts({ loans, button }: { loans: Loan[]; button: ButtonProps }) {
  const today = useToday();
  const pathOf = (loan: Loan) => ({ id: loan.expediente_id, prestamo: loan.id });
  const which = loans.length === 1 ? `el expediente ${loans[0]?.numero}` : count(loans.length, "expediente");
  return (
    <>
      <FormButton
        offered={loans.length > 0}
        label="Registrar devolución"
        button={button}
        explain={`Confirme que recibió de vuelta ${which}.`}
        onSubmit={() =>
          eachOf(loans, (loan) => api.post("/expedientes/{id}/prestamos/{prestamo}/devolucion", { path: pathOf(loan) }))
        }
        done="Devolución registrada."
      />
      <FormButton
        offered={loans.length > 0}
        label="Renovar"
        button={button}
        explain={`Cambia la fecha en que debe devolverse ${which}.`}
        initial={{ hasta: "" }}
        onSubmit={(body) =>
          eachOf(loans, (loan) =>
            api.post("/expedientes/{id}/prestamos/{prestamo}/renovacion", { path: pathOf(loan), body }),
          )
        }
        done="Préstamo renovado."
      >
        {(field) => <TextInput type="date" label="Debe devolverlo el" required min={today} {...field("hasta")} />}
      </FormButton>
    </>
  );
}
