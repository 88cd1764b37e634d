import { options, TIPOS_DE_RADICADO } from "@/text/labels";
import { Button, Group, NativeSelect, Paper, Stack, Tabs, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import type { TipoRadicado } from "@schema";
import { api } from "../api";
import { DownloadButton } from "../parts/ActButton";
import { OfficeSelect } from "../parts/offices";
import { Page } from "../parts/Page";
import { useFilters } from "../parts/useFilters";
import { useToday } from "../session/me";
import { type Period, PqrsdTable, RegisterTable } from "./ReportTables";

export default function ReportsPage() {
  const today = useToday();
  const [filters, setFilters] = useFilters<
    Omit<Period, "subordinadas"> & { alcance: "sola"; informe: string; tipo: TipoRadicado }
  >();
  const { desde = `${today.slice(0, 4)}-01-01`, hasta = today, dependencia, tipo } = filters;
  const subordinadas = filters.alcance !== "sola";
  const period = { desde, hasta, dependencia, subordinadas };
  const report = filters.informe === "radicados" ? "radicados" : "pqrsd";
  const form = useForm({
    initialValues: { desde, hasta, dependencia: dependencia ?? null, tipo: tipo ?? "", alcance: filters.alcance ?? "" },
    validate: { hasta: (end, values) => end < values.desde && "Es anterior al inicio" },
  });
  const field = form.getInputProps;
  const file = (formato: "xlsx" | "pdf") => () =>
    report === "pqrsd"
      ? api.file("/informes/pqrsd/exportacion", { query: { ...period, formato } })
      : api.file("/informes/radicados/exportacion", { query: { ...period, tipo, formato } });
  return (
    <Page
      title="Informes"
      lead="Cuentan solo los radicados que usted puede ver."
      actions={
        <>
          <DownloadButton file={file("xlsx")}>Exportar a Excel</DownloadButton>
          <DownloadButton file={file("pdf")}>Exportar a PDF</DownloadButton>
        </>
      }
    >
      <Tabs value={report} onChange={(informe) => setFilters({ informe })}>
        <Tabs.List mb="md">
          <Tabs.Tab value="pqrsd">PQRSD</Tabs.Tab>
          <Tabs.Tab value="radicados">Registro de radicados</Tabs.Tab>
        </Tabs.List>
        <Tabs.Panel value={report}>
          <Stack>
            <Paper component="form" withBorder p="md" onSubmit={form.onSubmit((values) => setFilters(values))}>
              <Group align="flex-end" gap="sm">
                <TextInput type="date" label="Desde" required {...field("desde")} />
                <TextInput type="date" label="Hasta" required {...field("hasta")} />
                <OfficeSelect placeholder="Todas" clearable flex="1 1 11rem" {...field("dependencia")} />
                {form.values.dependencia && (
                  <NativeSelect
                    label="Alcance"
                    data={options({ "": "Con sus subordinadas", sola: "Solo ella" })}
                    {...field("alcance")}
                  />
                )}
                {report === "radicados" && (
                  <NativeSelect label="Tipo" data={options({ "": "Todos", ...TIPOS_DE_RADICADO })} {...field("tipo")} />
                )}
                <Button type="submit">Consultar</Button>
              </Group>
            </Paper>
            {report === "pqrsd" ? <PqrsdTable period={period} /> : <RegisterTable period={period} tipo={tipo} />}
          </Stack>
        </Tabs.Panel>
      </Tabs>
    </Page>
  );
}
