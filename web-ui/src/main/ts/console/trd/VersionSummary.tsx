import { count, date, typed } from "@/text/format";
import { Alert, Button, Group, Menu } from "@mantine/core";
import { save } from "@/api/save";
import type { FormatoExportacion, OfficeTableView, Trd } from "@schema";
import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { api, useAll } from "../api";
import { Facts } from "../parts/Facts";
import { Failure } from "../parts/Failure";
import { GoButton } from "../parts/Go";
import { DataTable } from "../parts/Listing";
import { byCode, OfficeName } from "../parts/offices";
import { Section } from "../parts/Page";
import { Status } from "../parts/Status";
import { complain } from "../parts/useAct";
import { useHas } from "../session/me";
import { Enactment } from "./Enactment";
import { statesOf } from "./labels";
import { Acts, DeleteDrafts, Repeal, type Selection } from "./VersionActions";

/** How a version stands, and what can be done with it: with all its tables, or that of the office that is chosen. */
export function VersionSummary({ trd, dependencia, stay }: Omit<Selection, "tables">) {
  const archivist = useHas("ARCHIVISTA");
  const { version } = trd;
  const read = useAll("/trd/{version}/dependencias", { path: { version } });
  const tables = (read.data ?? [])
    .filter((table) => !dependencia || table.dependencia === dependencia)
    .sort((one, other) => byCode(one.dependencia, other.dependencia));
  const selection = { trd, dependencia, tables, stay };
  const drafts = tables.filter(({ estado }) => estado === "borrador").length;
  const comparison = new URLSearchParams({ version, ...(dependencia && { dependencia }) });
  return (
    <Section title={`Versión ${version}`} actions={<Status of={trd.estado} in={statesOf(trd)} />}>
      {drafts > 0 && (
        <Alert color="yellow" role="note">
          {count(drafts, "tabla está", "tablas están")} en borrador. Un borrador se puede editar, y no sirve todavía
          para ningún expediente.
        </Alert>
      )}
      <Facts
        columns={4}
        of={{
          Vigencia: period(trd),
          Adopción: cited(trd.acto_adopcion, trd.fecha_adopcion),
          Convalidación: cited(trd.acto_convalidacion, trd.fecha_convalidacion),
          Contiene: `${count(trd.subseries, "subserie")} de ${count(trd.tablas_en_borrador + trd.tablas_vigentes + trd.tablas_derogadas, "dependencia")}`,
        }}
      />
      <Failure error={read.error} retry={() => void read.refetch()} />
      {tables.length > 0 && (
        <details open={tables.some(({ estado }) => estado !== trd.estado) && tables.length <= 10}>
          <summary>Estado por dependencia</summary>
          <DataTable
            label="Estado por dependencia"
            of={tables}
            empty=""
            columns={{
              Dependencia: (table) => <OfficeName code={table.dependencia} />,
              Estado: (table) => <Status of={table.estado} in={statesOf(trd)} />,
              Vigencia: period,
              "Hoy se rige por": (table) => table.version_vigente ?? "Ninguna tabla",
            }}
          />
        </details>
      )}
      {read.data && (
        <Group gap="xs">
          {archivist && <Enactment {...selection} />}
          {tables.length > 0 && (
            <>
              <GoButton variant="default" to={`/trd/comparar?${comparison}`}>
                Comparar
              </GoButton>
              <Exports version={version} dependencia={dependencia} />
            </>
          )}
          {archivist && (
            <>
              <Acts trd={trd} />
              <Repeal {...selection} />
              <DeleteDrafts {...selection} />
            </>
          )}
        </Group>
      )}
    </Section>
  );
}

function Exports({ version, dependencia }: { version: string; dependencia?: string }) {
  const download = useMutation({
    mutationFn: ([route, formato]: [`/trd/{version}/${"exportacion" | "ccd"}`, FormatoExportacion]) =>
      api.file(route, { path: { version }, query: { dependencia, formato } }),
    onSuccess: save,
    onError: complain,
    gcTime: 0,
  });
  return (
    <Menu withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <Button variant="default" leftSection={<Download size={16} />} loading={download.isPending}>
          Exportar
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item onClick={() => download.mutate(["/trd/{version}/exportacion", "xlsx"])}>
          Formato oficial en Excel
        </Menu.Item>
        <Menu.Item onClick={() => download.mutate(["/trd/{version}/exportacion", "pdf"])}>
          Formato oficial en PDF
        </Menu.Item>
        <Menu.Item onClick={() => download.mutate(["/trd/{version}/ccd", "xlsx"])}>
          Cuadro de clasificación en Excel
        </Menu.Item>
        <Menu.Item onClick={() => download.mutate(["/trd/{version}/ccd", "pdf"])}>
          Cuadro de clasificación en PDF
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}

function period({ vigente_desde, vigente_hasta }: Pick<OfficeTableView, "vigente_desde" | "vigente_hasta">): string {
  if (vigente_desde) {
    return vigente_hasta ? `Del ${date(vigente_desde)} al ${date(vigente_hasta)}` : `Desde el ${date(vigente_desde)}`;
  }
  return vigente_hasta ? `Hasta el ${date(vigente_hasta)}` : "";
}

function cited(act: Trd["acto_adopcion"], day: Trd["fecha_adopcion"]): string {
  return typed([act, date(day)].filter(Boolean).join(", ")) ?? "Sin registrar";
}
