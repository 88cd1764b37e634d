import { date } from "@/text/format";
import { Badge, SimpleGrid, TextInput } from "@mantine/core";
import type { Ausencia } from "@schema";
import { api, useAll } from "../api";
import { FormButton, IN_ROW } from "../parts/FormButton";
import { DataTable } from "../parts/Listing";
import { Loaded } from "../parts/Loaded";
import { Page } from "../parts/Page";
import { useHas, useMe, useToday } from "../session/me";
import { OfficerSelect } from "./pickers";

export default function AbsencesPage() {
  const today = useToday();
  const me = useMe();
  const forOthers = useHas("ADMIN") || me.jefe_de.length > 0;
  return (
    <Page
      title="Ausencias"
      lead="Vacaciones, licencias y comisiones: quién reemplaza a quién."
      actions={<NewAbsence forOthers={forOthers} />}
    >
      <Loaded read={useAll("/ausencias")}>
        {(all) => (
          <DataTable
            label="Ausencias"
            of={all.toSorted((one, other) => one.desde.localeCompare(other.desde))}
            empty="No hay ausencias en curso ni programadas."
            columns={{
              Persona: (absence) => absence.usuario,
              Reemplazo: (absence) => absence.suplente,
              Días: ({ desde, hasta }) => `Del ${date(desde)} al ${date(hasta)}`,
              Estado: ({ desde }) =>
                desde <= today ? <Badge color="yellow">En curso</Badge> : <Badge color="gray">Programada</Badge>,
              Acciones: (absence) =>
                (forOthers || absence.usuario_id === me.id) && <End absence={absence} begun={absence.desde <= today} />,
            }}
          />
        )}
      </Loaded>
    </Page>
  );
}

function NewAbsence({ forOthers }: { forOthers: boolean }) {
  const me = useMe();
  const today = useToday();
  return (
    <FormButton
      label="Registrar ausencia"
      submit="Registrar"
      explain="En esos días el reemplazo ve lo que ve esa persona en sus dependencias, hasta su propio nivel de acceso. Recibe su trabajo y sus turnos de firma, y firma con «(E)». Después todo vuelve solo."
      button={{ variant: "filled" }}
      initial={{ usuario_id: forOthers ? "" : me.id, suplente_id: "", desde: today, hasta: "" }}
      onSubmit={(body) => api.post("/ausencias", { body })}
      done="Ausencia registrada."
    >
      {(field) => (
        <>
          {forOthers && <OfficerSelect label="Quién se ausenta" {...field("usuario_id")} />}
          <OfficerSelect label="Quién reemplaza" {...field("suplente_id")} />
          <SimpleGrid cols={2}>
            <TextInput type="date" label="Primer día" required {...field("desde")} />
            <TextInput type="date" label="Último día" required {...field("hasta")} />
          </SimpleGrid>
        </>
      )}
    </FormButton>
  );
}

function End({ absence: { id, usuario, suplente }, begun }: { absence: Ausencia; begun: boolean }) {
  const label = begun ? "Terminar" : "Cancelar";
  return (
    <FormButton
      label={label}
      title={`${label} la ausencia de ${usuario}`}
      submit={`${label} la ausencia`}
      explain={begun ? `${suplente} deja de ver su trabajo desde ahora.` : `${suplente} no recibirá su trabajo.`}
      button={IN_ROW}
      onSubmit={() => api.delete("/ausencias/{id}", { path: { id } })}
      done={begun ? "Ausencia terminada." : "Ausencia cancelada."}
    />
  );
}
