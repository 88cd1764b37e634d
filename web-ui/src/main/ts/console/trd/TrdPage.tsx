import { Alert, Group, NativeSelect } from "@mantine/core";
import type { Trd } from "@schema";
import { Upload } from "lucide-react";
import { useRead } from "../api";
import { GoButton } from "../parts/Go";
import { Empty, Loaded } from "../parts/Loaded";
import { OfficeSelect } from "../parts/offices";
import { Page } from "../parts/Page";
import { useFilters } from "../parts/useFilters";
import { useHas, useMe } from "../session/me";
import { versionName } from "./labels";
import { SubseriesTable } from "./SubseriesTable";
import { useVersions } from "./useVersions";
import { NewDraft } from "./VersionActions";
import { VersionSummary } from "./VersionSummary";

/** With no version asked for, it shows the one in force for the office that is chosen, or else for the user's. */
export function TrdPage() {
  const archivist = useHas("ARCHIVISTA");
  const me = useMe();
  const [filters, set] = useFilters<{ version: string; dependencia: string }>();
  const { read, versions } = useVersions();
  const ruling = useRead("/subseries", {
    query: { dependencia: filters.dependencia ?? me.dependencia ?? undefined, limit: 1 },
  });
  const named = (name?: string) => versions.find(({ version }) => version === name);
  const trd: Trd | undefined =
    named(filters.version) ??
    named(ruling.data?.items[0]?.version) ??
    versions.find(({ estado }) => estado === "vigente") ??
    versions[0];
  const undecided = ruling.isPending && !named(filters.version);
  return (
    <Page
      title="Tablas de retención"
      lead="Cuánto tiempo se guarda cada clase de expediente, y qué se hace con él después."
      actions={
        archivist && (
          <>
            <NewDraft versions={versions} shown={trd} />
            <GoButton to="/trd/importar" leftSection={<Upload size={16} />}>
              Importar TRD
            </GoButton>
          </>
        )
      }
    >
      <Loaded read={read}>
        {() =>
          trd === undefined ? (
            <Empty>Aún no se ha importado una TRD. Sin ella no se pueden abrir expedientes.</Empty>
          ) : (
            <>
              {versions.every(({ estado }) => estado !== "vigente") && (
                <Alert color="yellow" role="note">
                  Ninguna tabla está vigente, así que no se pueden abrir expedientes.
                </Alert>
              )}
              <Group>
                <NativeSelect
                  label="Versión"
                  data={versions.map((one) => ({ value: one.version, label: versionName(one) }))}
                  value={trd.version}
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
              {!undecided && (
                <>
                  <VersionSummary
                    trd={trd}
                    dependencia={filters.dependencia}
                    stay={() => set({ version: trd.version })}
                  />
                  <SubseriesTable key={trd.id} trd={trd} dependencia={filters.dependencia} />
                </>
              )}
            </>
          )
        }
      </Loaded>
    </Page>
  );
}
