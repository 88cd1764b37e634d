import { Checkbox } from "@mantine/core";
import { useList } from "../api";
import { Page, Section } from "../parts/Page";
import { useFilters } from "../parts/useFilters";
import { useHas } from "../session/me";
import { OwnRequests, RequestsToAnswer } from "./LoanRequests";
import { LoanTable } from "./LoanTable";

export function LoanList() {
  const officer = useHas("FUNCIONARIO");
  const [{ vencidos, propios }, set] = useFilters<{ vencidos: string; propios: string }>();
  return (
    <Page title="Préstamos">
      {useHas("FUNCIONARIO", "ARCHIVISTA") && <RequestsToAnswer />}
      <Section
        title="Papel prestado"
        lead="Un préstamo vencido se reclama al día siguiente, y luego cada semana."
        actions={
          <>
            {officer && (
              <Checkbox
                label="Solo los que yo pedí"
                checked={!!propios}
                onChange={({ target }) => set({ propios: target.checked ? "true" : null })}
              />
            )}
            <Checkbox
              label="Solo los vencidos"
              checked={!!vencidos}
              onChange={({ target }) => set({ vencidos: target.checked ? "true" : null })}
            />
          </>
        }
      >
        <LoanTable
          loans={useList("/prestamos", { query: { vencidos: !!vencidos, propios: !!propios } })}
          empty={vencidos ? "No hay préstamos vencidos." : "No hay expedientes prestados."}
        />
      </Section>
      {officer && <OwnRequests />}
    </Page>
  );
}
