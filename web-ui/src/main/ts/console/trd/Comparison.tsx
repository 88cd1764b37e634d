import { count } from "@/text/format";
import { Group, NativeSelect, Text } from "@mantine/core";
import type { AspectoSubserie, Difference, Subserie } from "@schema";
import { useAll } from "../api";
import { Facts } from "../parts/Facts";
import { GoButton } from "../parts/Go";
import { Hint } from "../parts/Hint";
import { DataTable } from "../parts/Listing";
import { Empty, Loaded } from "../parts/Loaded";
import { OfficeName, OfficeSelect } from "../parts/offices";
import { Page } from "../parts/Page";
import { Status, type Statuses } from "../parts/Status";
import { useFilters } from "../parts/useFilters";
import { useInParts } from "../parts/useInParts";
import { described, ruleName, versionName } from "./labels";
import { addressOfVersion, useVersions } from "./useVersions";

type Change = "nueva" | "suprimida" | "modificada";

const CHANGES: Statuses<Change> = {
  nueva: ["Nueva", "green"],
  suprimida: ["Suprimida", "red"],
  modificada: ["Modificada", "blue"],
};

const RULE: AspectoSubserie[] = ["anios_gestion", "anios_central", "disposicion"];

export function Comparison() {
  const [filters, set] = useFilters<{ version: string; con: string; dependencia: string }>();
  const { read, versions } = useVersions();
  const version = filters.version ?? versions[0]?.version;
  const choices = versions.map((trd) => ({ value: trd.version, label: versionName(trd) }));
  return (
    <Page
      title="Comparar versiones"
      lead="Qué subseries se añaden, se suprimen o cambian de una versión de la TRD a otra."
      actions={
        version && (
          <GoButton variant="default" to={addressOfVersion(version)}>
            Volver a la versión
          </GoButton>
        )
      }
    >
      <Loaded read={read}>
        {() =>
          version === undefined ? (
            <Empty>Aún no hay versiones que comparar.</Empty>
          ) : (
            <>
              <Group>
                <NativeSelect
                  label="Antes"
                  data={[{ value: "", label: "Las tablas vigentes" }, ...choices]}
                  value={filters.con ?? ""}
                  onChange={(event) => set({ con: event.target.value })}
                />
                <NativeSelect
                  label="Después"
                  data={choices}
                  value={version}
                  onChange={(event) => set({ version: event.target.value })}
                />
                <OfficeSelect
                  placeholder="Todas"
                  clearable
                  closedToo
                  w={300}
                  value={filters.dependencia ?? null}
                  onChange={(dependencia) => set({ dependencia })}
                />
              </Group>
              <Result version={version} con={filters.con} dependencia={filters.dependencia} />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}

function Result({ version, ...query }: { version: string; con?: string; dependencia?: string }) {
  const read = useAll("/trd/{version}/comparacion", { path: { version }, query });
  return <Loaded read={read}>{(all) => <Differences all={all} />}</Loaded>;
}

function Differences({ all }: { all: Difference[] }) {
  const total = (change: Change) => count(all.filter((one) => changeOf(one) === change).length, change);
  const ruleOf = ({ antes, despues }: Difference) => (despues ?? antes)!;
  return (
    <>
      {all.length > 0 && (
        <Text role="status">
          Subseries: {total("nueva")}, {total("suprimida")} y {total("modificada")}.
        </Text>
      )}
      <DataTable
        label="Diferencias"
        of={useInParts(all)}
        empty="No hay diferencias."
        columns={{
          Dependencia: (one) => <OfficeName code={ruleOf(one).dependencia} />,
          Subserie: (one) => (
            <div className="written">
              <Hint>{ruleOf(one).serie}</Hint>
              {ruleName(ruleOf(one))}
            </div>
          ),
          Cambio: (one) => <Status of={changeOf(one)} in={CHANGES} />,
          Antes: ({ antes, aspectos }) => antes && <Side rule={antes} aspects={aspectos} />,
          Después: ({ despues, aspectos }) => despues && <Side rule={despues} aspects={aspectos} />,
        }}
      />
    </>
  );
}

/** What changed or, for a subseries that is on one side only, its rule. */
function Side({ rule, aspects }: { rule: Subserie; aspects: AspectoSubserie[] }) {
  const values = Object.entries(described(rule, aspects.length > 0 ? aspects : RULE));
  return <Facts columns={1} of={Object.fromEntries(values.map(([name, value]) => [name, value || "No tiene"]))} />;
}

function changeOf({ antes, despues }: Difference): Change {
  return antes && despues ? "modificada" : despues ? "nueva" : "suprimida";
}
