import { date } from "@/text/format";
import * as most from "@generated/limits";
import { Paper, Radio, Stack, Textarea } from "@mantine/core";
import type { InventoryLine, LoteView, Objection } from "@schema";
import { api, useRead } from "../api";
import { Facts } from "../parts/Facts";
import { FormButton, IN_ROW } from "../parts/FormButton";
import { NumberLink } from "../parts/Go";
import { Hint } from "../parts/Hint";
import { DataTable } from "../parts/Listing";
import { Loaded } from "../parts/Loaded";
import { MultiPicker } from "../parts/MultiPicker";
import { Section } from "../parts/Page";
import { Status } from "../parts/Status";
import { useHas } from "../session/me";
import { OPOSICIONES } from "./labels";
import { useObjections } from "./useEndorsement";

export function Objections({ lote }: { lote: LoteView }) {
  const committee = useHas("COMITE");
  const lines = (ids: string[]) => lote.expedientes.filter(({ id }) => ids.includes(id));
  const numbers = (ids: string[]) =>
    lines(ids)
      .map(({ numero }) => numero)
      .join(", ");
  return (
    <Section title="Oposiciones">
      <DataTable
        label="Oposiciones"
        of={useObjections(lote)}
        empty="Nadie se ha opuesto."
        columns={{
          Radicado: (radicado) => <NumberLink kind="radicado" of={radicado} />,
          Fecha: (objection) => date(objection.radicado_at),
          "Se opone a": (objection) => numbers(objection.expedientes) || "Todo el lote",
          Estado: (objection) => <Status of={objection.estado} in={OPOSICIONES} />,
          Respuesta: ({ respuesta, respondida_at, respondida_por, se_conservan, se_eliminan }) =>
            respuesta && (
              <div className="written">
                {respuesta}
                <Hint>
                  {date(respondida_at)}, por {respondida_por}.
                  {se_conservan.length > 0 &&
                    ` Se conserva: ${se_conservan.length === lote.expedientes.length ? "todo el lote" : se_conservan.join(", ")}.`}
                  {se_eliminan.length > 0 && ` Sigue en el lote: ${se_eliminan.join(", ")}.`}
                </Hint>
              </div>
            ),
          Acciones:
            committee &&
            ((objection) =>
              objection.estado === "abierta" && (
                <Answering
                  id={lote.id}
                  objection={objection}
                  objected={objection.expedientes.length > 0 ? lines(objection.expedientes) : lote.expedientes}
                />
              )),
        }}
      />
    </Section>
  );
}

function Answering({ id, objection, objected }: { id: string; objection: Objection; objected: InventoryLine[] }) {
  return (
    <FormButton
      label="Responder"
      title={`Responder la oposición ${objection.numero}`}
      button={{ ...IN_ROW, "aria-label": `Responder ${objection.numero}` }}
      explain={<Grounds id={objection.id} />}
      initial={{ decision: "", expedientes: [] as string[], motivo: "" }}
      validate={{
        decision: (decision) => !decision && "Elija una decisión",
        expedientes: (ids, { decision }) => decision === "part" && ids.length === 0 && "Elija al menos uno",
      }}
      onSubmit={({ decision, expedientes, motivo }) =>
        api.post("/eliminacion/lotes/{id}/oposiciones/{radicado}/respuesta", {
          path: { id, radicado: objection.id },
          body: { aceptada: decision !== "none", motivo, expedientes: decision === "part" ? expedientes : undefined },
        })
      }
      done="Oposición respondida."
    >
      {(field, { values }) => (
        <>
          <Radio.Group label="Decisión" withAsterisk {...field("decision")}>
            <Stack gap="xs" my="xs">
              <Radio value="all" label="Aceptarla: se conserva todo lo objetado" />
              {objected.length > 1 && <Radio value="part" label="Aceptarla en parte" />}
              <Radio value="none" label="Rechazarla: la eliminación sigue" />
            </Stack>
          </Radio.Group>
          {values.decision === "part" && (
            <MultiPicker
              label="Expedientes que se conservan"

              limit={100}
              data={objected.map((line) => ({ value: line.id, label: `${line.numero} · ${line.nombre}` }))}
              {...field("expedientes")}
            />
          )}
          <Textarea
            label="Respuesta"
            description="Se envía a quien se opuso y queda para siempre en el acta: no nombre a ninguna persona ni cite un nombre oculto"
            required
            maxLength={most.ObjectionAnswer.motivo}
            {...field("motivo")}
          />
        </>
      )}
    </FormButton>
  );
}

function Grounds({ id }: { id: string }) {
  return (
    <Loaded read={useRead("/radicados/{id}", { path: { id } })}>
      {({ asunto, descripcion, anexos }) => (
        <Paper withBorder p="sm">
          <Facts
            columns={1}
            of={{
              Asunto: asunto,
              Razones: descripcion,
              "Anexos, en la página del radicado": anexos.map(({ nombre }) => nombre).join("\n"),
            }}
          />
        </Paper>
      )}
    </Loaded>
  );
}
