import { Alert, List, Stack, TextInput } from "@mantine/core";
import type { OfficeTableView } from "@schema";
import { api, useAll } from "../api";
import type { Field } from "../parts/Form";
import { FormButton } from "../parts/FormButton";
import { Loaded } from "../parts/Loaded";
import { useOfficeNames } from "../parts/offices";
import { Picker } from "../parts/Picker";
import { useToday } from "../session/me";
import { useRuleOptions } from "./SubserieSelect";
import { type Selection, useTablesInWords } from "./VersionActions";

const NONE = "ninguna";

/** `sucesoras` has the choice for each subseries with readers, by its id. */
type Values = { vigente_desde: string; sucesoras: Record<string, string | null> };

export function Enactment({ trd, dependencia, tables }: Selection) {
  const today = useToday();
  const inWords = useTablesInWords();
  const { version } = trd;
  const drafts = tables.filter(({ estado }) => estado === "borrador");
  async function enact({ vigente_desde, sucesoras }: Values) {
    // The lists may have changed since the dialog was opened, and the server takes no answer that it did not ask for.
    const pending = await api.get("/trd/{version}/vigencia/lectores", { path: { version }, query: { dependencia } });
    const answered = pending.items.flatMap(({ subserie_id }) => {
      const choice = sucesoras[subserie_id];
      return choice ? [{ subserie_id, sucesora_id: choice === NONE ? undefined : choice }] : [];
    });
    return api.post("/trd/{version}/vigencia", {
      path: { version },
      body: { dependencia, vigente_desde, sucesoras: answered },
    });
  }
  return (
    <FormButton<Values, unknown>
      offered={drafts.length > 0 && trd.clase === "trd"}
      label="Poner en vigencia"
      title={`Poner en vigencia ${version}`}
      button={{ variant: "filled" }}
      explain={
        <List size="sm" spacing={4}>
          <List.Item>Los expedientes nuevos se abrirán con {inWords(drafts)} de esta versión.</List.Item>
          {replacedBy(drafts).map(([former, theirs]) => (
            <List.Item key={former}>
              Deroga {inWords(theirs)} en la versión «{former}». Sus expedientes conservan sus plazos.
            </List.Item>
          ))}
          <List.Item>Después ya no podrá cambiar nombres, plazos ni disposiciones.</List.Item>
        </List>
      }
      initial={{ vigente_desde: today, sucesoras: {} }}
      onSubmit={enact}
      done={`La versión «${version}» está vigente.`}
    >
      {(field) => (
        <>
          <TextInput type="date" label="Vigente desde" required max={today} {...field("vigente_desde")} />
          <Successors version={version} dependencia={dependencia} field={field} />
        </>
      )}
    </FormButton>
  );
}

function replacedBy(drafts: OfficeTableView[]): [string, OfficeTableView[]][] {
  const formers = new Set(drafts.flatMap(({ version_vigente }) => version_vigente ?? []));
  return [...formers].map((former) => [former, drafts.filter(({ version_vigente }) => version_vigente === former)]);
}

function Successors({ version, dependencia, field }: { version: string; dependencia?: string; field: Field<Values> }) {
  const officeName = useOfficeNames();
  const optionsOf = useRuleOptions();
  const pending = useAll("/trd/{version}/vigencia/lectores", { path: { version }, query: { dependencia } });
  const rules = useAll("/trd/{version}/subseries", { path: { version } }, { enabled: !!pending.data?.length });
  return (
    <Loaded read={pending}>
      {(lists) =>
        lists.length > 0 && (
          <Stack gap="sm">
            <Alert color="grape" role="note" title="Subseries con lectores designados">
              Esta versión pudo cambiarles el nombre o la dependencia. Diga cuál subserie sucede a cada una, y tendrá
              los mismos lectores. Sin lectores, toda la dependencia verá sus expedientes nuevos.
            </Alert>
            {lists.map(({ subserie_id, subserie, serie, dependencia: office }) => (
              <Picker
                key={subserie_id}
                label={`Sucesora de ${subserie}`}
                description={`Serie ${serie}, de ${officeName(office)}`}
                required
                limit={100}
                data={[{ value: NONE, label: "Ninguna subserie de esta versión" }, ...optionsOf(rules.data ?? [])]}
                {...field(`sucesoras.${subserie_id}`)}
                error={rules.error?.message}
              />
            ))}
          </Stack>
        )
      }
    </Loaded>
  );
}
