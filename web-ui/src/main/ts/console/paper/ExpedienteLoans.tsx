import * as most from "@generated/limits";
import { TextInput } from "@mantine/core";
import type { ExpedienteView } from "@schema";
import { api, useList } from "../api";
import { useMayHandle } from "../casefile/custody";
import { useSituations } from "../casefile/Situation";
import { FormButton } from "../parts/FormButton";
import { Section } from "../parts/Page";
import { useToday } from "../session/me";
import { LoanTable } from "./LoanTable";

export function ExpedienteLoans({ file }: { file: ExpedienteView }) {
  const path = { id: file.id };
  const loans = useList("/expedientes/{id}/prestamos", { path });
  const mayLend = useMayHandle(file);
  const today = useToday();
  const transfer = useSituations([file]).of(file)?.transferencia;
  const sent = transfer?.estado === "enviada" && !transfer.devuelto;
  return (
    <Section
      title="Préstamos"
      lead="Mientras esté prestado no se transfiere ni se elimina."
      actions={
        mayLend &&
        !sent &&
        loans.items?.every((loan) => loan.devuelto_at) && (
          <FormButton
            label="Prestar"
            title="Prestar el expediente"
            initial={{ solicitante: "", hasta: "" }}
            onSubmit={(body) => api.post("/expedientes/{id}/prestamos", { path, body })}
            done="Préstamo registrado."
          >
            {(field) => (
              <>
                <TextInput
                  label="Solicitante"
                  required
                  maxLength={most.NewLoan.solicitante}
                  data-autofocus
                  {...field("solicitante")}
                />
                <TextInput type="date" label="Debe devolverlo el" required min={today} {...field("hasta")} />
              </>
            )}
          </FormButton>
        )
      }
    >
      <LoanTable loans={loans} empty="Nunca se ha prestado." ofOne />
    </Section>
  );
}
