import { causeOf } from "@/text/causes";
import { dateTime } from "@/text/format";
import { Button } from "@mantine/core";
import type { RunView, TenantOutcome } from "@schema";
import { useState } from "react";
import { useParams } from "react-router";
import { api, useList, useRead } from "../api";
import { ActButton } from "../parts/ActButton";
import { Facts } from "../parts/Facts";
import { IN_ROW } from "../parts/FormButton";
import { DataTable } from "../parts/Listing";
import { Page, Section } from "../parts/Page";
import { Status, type Statuses } from "../parts/Status";
import { Advance, RunAdvance } from "./Advance";
import { active, RUN_STATUSES } from "./runs";

const OUTCOMES: Statuses<TenantOutcome> = {
  pendiente: ["Pendiente", "gray"],
  en_curso: ["En curso", "blue"],
  completado: ["Completada", "green"],
  fallido: ["Fallida", "red"],
  omitido: ["Omitida", "gray"],
};
const OUTCOMES_ONCE_ENDED: Statuses<TenantOutcome> = { ...OUTCOMES, en_curso: ["Interrumpida", "yellow"] };

export default function JobPage() {
  const { name = "" } = useParams();
  const job = useRead("/jobs").data?.items.find((one) => one.name === name);
  const [chosen, choose] = useState<string>();
  const runs = useList(
    "/jobs/{name}/executions",
    { path: { name }, query: { limit: 10 } },
    { poll: (all) => (all.some((run) => active(run.status)) ? 1000 : 15_000) },
  );
  const running = runs.items?.find((run) => active(run.status));
  const shown = runs.items?.find((run) => run.id === chosen) ?? running ?? runs.items?.[0];
  return (
    <Page
      title={job?.nombre ?? "Tarea"}
      lead={job?.descripcion}
      actions={
        <ActButton
          variant="filled"
          disabled={!!running}
          act={() => api.post("/jobs/{name}/executions", { path: { name } })}
          done="Tarea iniciada."
          onDone={(run) => choose(run.id)}
        >
          Ejecutar ahora
        </ActButton>
      }
    >
      {shown && <Run run={shown} mayRestart={!running} />}
      <Section title="Ejecuciones de los últimos 30 días">
        <DataTable
          label="Ejecuciones"
          of={runs}
          empty="Aún no se ha ejecutado."
          columns={{
            Inicio: (run) => dateTime(run.creado_at),
            Estado: (run) => <Status of={run.status} in={RUN_STATUSES} />,
            Avance: (run) => <RunAdvance run={run} />,
            Acciones: (run) => (
              <Button
                {...IN_ROW}
                onClick={() => {
                  choose(run.id);
                  scrollTo(0, 0);
                }}
              >
                Ver por entidad
              </Button>
            ),
          }}
        />
      </Section>
    </Page>
  );
}

function Run({ run, mayRestart }: { run: RunView; mayRestart: boolean }) {
  const path = { name: run.job, id: run.id };
  return (
    <Section
      title={`Ejecución del ${dateTime(run.creado_at)}`}
      actions={
        <>
          {(run.status === "STARTING" || run.status === "STARTED") && (
            <ActButton
              act={() => api.post("/jobs/{name}/executions/{id}/stop", { path })}
              done="Se detendrá al terminar el elemento en curso."
            >
              Detener
            </ActButton>
          )}
          {mayRestart && (run.status === "STOPPED" || run.status === "FAILED") && (
            <ActButton
              act={() => api.post("/jobs/{name}/executions/{id}/restart", { path })}
              done="Sigue con las entidades que faltan."
            >
              Reanudar
            </ActButton>
          )}
        </>
      }
    >
      <Facts
        of={{
          Estado: <Status of={run.status} in={RUN_STATUSES} />,
          Terminó: dateTime(run.terminado_at),
          Intentos: run.intentos,
        }}
      />
      <RunAdvance run={run} />
      <DataTable
        label="Resultado por entidad"
        of={run.entidades}
        empty="No ha recorrido ninguna entidad."
        columns={{
          Entidad: (result) => result.tenant,
          Resultado: (result) => (
            <Status of={result.resultado} in={active(run.status) ? OUTCOMES : OUTCOMES_ONCE_ENDED} />
          ),
          Avance: ({ hechos, total, resultado }) =>
            total > 0 ? (
              <Advance done={hechos} total={total} of="Elementos" over />
            ) : (
              resultado === "completado" && "Nada por hacer"
            ),
          Fallos: (result) => result.fallidos,
          Causa: (result) => causeOf(result.error),
        }}
      />
    </Section>
  );
}
