import { count, number } from "@/text/format";
import * as most from "@generated/limits";
import { Button, Checkbox, Group, Text } from "@mantine/core";
import type { ExpedienteView } from "@schema";
import { useAll, useList } from "../api";
import { Failure } from "../parts/Failure";
import { DataTable } from "../parts/Listing";
import { Section } from "../parts/Page";
import { expedienteColumns, ExpedienteFilters, useExpedienteQuery } from "./ExpedienteFilters";
import { useSituations } from "./Situation";

const MOST = Math.min(most.Proposal.expedientes, most.NewTransfer.expedientes);

interface Props {
  chosen: ExpedienteView[];
  onChange: (chosen: ExpedienteView[]) => void;
}

/** Chooses expedientes. The choice outlasts a change of filters. */
export function ExpedientePicker({ chosen, onChange }: Props) {
  const query = useExpedienteQuery();
  const files = useList("/expedientes", { query });
  const situations = useSituations(files.items);
  const all = useAll("/expedientes", { query }, { enabled: false });
  const ids = new Set(chosen.map(({ id }) => id));
  const add = (more: ExpedienteView[]) =>
    onChange([...chosen, ...more.filter(({ id }) => !ids.has(id))].slice(0, MOST));
  return (
    <Section title="Expedientes">
      <ExpedienteFilters />
      <Group gap="xs">
        <Button
          variant="default"
          size="xs"
          loading={all.isFetching}
          onClick={() => void all.refetch().then(({ data }) => add(data ?? []))}
        >
          Elegir todos los del filtro
        </Button>
        <Button variant="default" size="xs" disabled={chosen.length === 0} onClick={() => onChange([])}>
          Quitar la selección
        </Button>
        <Text role="status" size="sm" fw={600}>
          {count(chosen.length, "expediente elegido", "expedientes elegidos")}
          {chosen.length === MOST && `: no caben más de ${number(MOST)}`}
        </Text>
      </Group>
      <Failure error={all.error} />
      <Failure {...situations.failure} />
      <DataTable
        label="Expedientes para elegir"
        of={files}
        empty="Ningún expediente cumple estos filtros."
        columns={{
          Número: (file) => (
            <Checkbox
              label={file.numero}
              style={{ whiteSpace: "nowrap" }}
              checked={ids.has(file.id)}
              onChange={({ target }) =>
                target.checked ? add([file]) : onChange(chosen.filter(({ id }) => id !== file.id))
              }
            />
          ),
          ...expedienteColumns(situations),
        }}
      />
    </Section>
  );
}
