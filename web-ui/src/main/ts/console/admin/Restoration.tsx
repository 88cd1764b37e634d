import { dateTime, number } from "@/text/format";
import { Alert, List, NumberInput, SimpleGrid, Text } from "@mantine/core";
import type { Causa, RestorationView, Sequence } from "@schema";
import { api, useRead } from "../api";
import { FormButton } from "../parts/FormButton";
import { Go } from "../parts/Go";
import { DataTable } from "../parts/Listing";
import { Empty, Loaded } from "../parts/Loaded";
import { Page, Section } from "../parts/Page";
import { useHas } from "../session/me";

export const CAUSES: Record<Causa, string> = {
  respaldo_restaurado: "Se restauró un respaldo.",
  declarada: "Quien opera el servidor declaró una restauración.",
  sin_ledger: "Se perdió el registro externo de números y eliminaciones.",
  ledger_copiado: "El registro externo de números y eliminaciones es una copia, y puede estar atrasado.",
  ledger: "El registro externo conoce hechos que la base de datos no tiene.",
  sellos: "Hay sellos de auditoría que la base de datos no tiene.",
  pulso: "La base de datos está más atrasada que los documentos guardados.",
};

const SERIES: Record<string, string> = {
  entrada: "Radicados de entrada",
  salida: "Radicados de salida",
  interno: "Radicados internos",
  EXP: "Expedientes",
  LOT: "Lotes de eliminación",
  TRF: "Transferencias",
};

export default function Restoration() {
  return (
    <Page title="Restauración" lead="Lo que espera una decisión cuando el sistema vuelve a un estado anterior.">
      <Loaded read={useRead("/restauracion")}>
        {(view) =>
          view.pendiente ? <Pending view={view} /> : <Empty>La numeración no espera ninguna confirmación.</Empty>
        }
      </Loaded>
    </Page>
  );
}

function Pending({ view }: { view: RestorationView }) {
  return (
    <>
      <Alert role="status" color="yellow" title={`Restauración detectada el ${dateTime(view.detectada_at)}`}>
        <List size="sm">
          {view.causas.map((cause) => (
            <List.Item key={cause}>{CAUSES[cause]}</List.Item>
          ))}
        </List>
      </Alert>
      <Section
        title="Numeración"
        lead="No se radica ni se crean expedientes, transferencias o lotes hasta que la administración confirme los números."
        actions={useHas("ADMIN") && <Confirm view={view} />}
      >
        <DataTable
          label="Numeración"
          of={view.numeracion}
          empty="No hay series."
          columns={{
            Serie: nameOf,
            "Último número registrado": (sequence) => number(sequence.ultimo_registrado),
            "Puede seguir desde": (sequence) => number(sequence.minimo),
          }}
        />
      </Section>
      <Section title="Eliminaciones">
        <Text>
          Los lotes avalados u ordenados no destruyen nada hasta que el archivo los ordene de nuevo en{" "}
          <Go to="/lotes">los lotes</Go>.
        </Text>
        {view.holds_perdidos.length > 0 && (
          <>
            <Text>
              Estos expedientes recibieron un bloqueo legal después del respaldo. El archivo debe revisar si sigue
              vigente.
            </Text>
            <List>
              {view.holds_perdidos.map((id, place) => (
                <List.Item key={id}>
                  <Go to={`/expedientes/${id}`}>
                    Expediente {place + 1} de {view.holds_perdidos.length}
                  </Go>
                </List.Item>
              ))}
            </List>
          </>
        )}
      </Section>
    </>
  );
}

/** If the ledger is lost or is a copy, numbers above the minimum may have been issued, so none is suggested. */
function Confirm({ view: { causas, numeracion } }: { view: RestorationView }) {
  const proven = !causas.includes("sin_ledger") && !causas.includes("ledger_copiado");
  const next = numeracion.map(({ serie, minimo }) => [serie, proven ? minimo : ""] as const);
  return (
    <FormButton
      label="Confirmar la numeración"
      explain={`Indique el siguiente número de cada serie. No se puede deshacer.${proven ? "" : " Pudieron asignarse números mayores que el mínimo: revise los últimos recibos y etiquetas."}`}
      button={{ variant: "filled" }}
      initial={{ siguientes: Object.fromEntries(next) }}
      onSubmit={({ siguientes }) =>
        api.post("/restauracion/numeracion", {
          body: { siguientes: Object.fromEntries(numeracion.map(({ serie }) => [serie, Number(siguientes[serie])])) },
        })
      }
      done="Numeración confirmada. Ya se puede radicar."
    >
      {(field) => (
        <SimpleGrid cols={{ sm: 2 }}>
          {numeracion.map((sequence) => (
            <NumberInput
              key={sequence.serie}
              label={nameOf(sequence)}
              description={`${number(sequence.minimo)} o más`}
              required
              {...field(`siguientes.${sequence.serie}`)}
            />
          ))}
        </SimpleGrid>
      )}
    </FormButton>
  );
}

function nameOf({ serie }: Sequence): string {
  return SERIES[serie] ?? serie;
}
