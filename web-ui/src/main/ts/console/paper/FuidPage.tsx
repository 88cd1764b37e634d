import { count, typed } from "@/text/format";
import { options } from "@/text/labels";
import * as most from "@generated/limits";
import { Group, NativeSelect, SimpleGrid, TextInput } from "@mantine/core";
import type { Fase } from "@schema";
import { useNavigate } from "react-router";
import { api } from "../api";
import { FASES } from "../casefile/labels";
import { OfficeSelect } from "../parts/offices";
import { Page, Section } from "../parts/Page";
import { useFilters } from "../parts/useFilters";
import { useHas } from "../session/me";
import { TableImport } from "../trd/TableImport";
import { useVersions } from "../trd/useVersions";
import { FormatButtons } from "./FormatButtons";
import { PastImports } from "./PastImports";
import { SkippedRows } from "./SkippedRows";

export function FuidPage() {
  return (
    <Page title="Inventario (FUID)" lead="El formato único de inventario documental.">
      <Export />
      {useHas("ARCHIVISTA") && <Import />}
      {useHas("ARCHIVISTA", "AUDITOR") && <PastImports />}
    </Page>
  );
}

function Export() {
  const [{ dependencia, fase }, set] = useFilters<{ dependencia: string; fase: Fase }>();
  return (
    <Section title="Exportar" lead="Los expedientes que usted puede ver, hasta 5.000.">
      <Group align="flex-end" gap="sm">
        <OfficeSelect
          closedToo
          placeholder="Todas"
          clearable
          w={280}
          value={dependencia ?? null}
          onChange={(code) => set({ dependencia: code })}
        />
        <NativeSelect
          label="Fase"
          data={[{ value: "", label: "Todas" }, ...options(FASES)]}
          value={fase ?? ""}
          onChange={(event) => set({ fase: event.target.value })}
        />
        <FormatButtons name="FUID" file={(formato) => api.file("/fuid", { query: { dependencia, fase, formato } })} />
      </Group>
    </Section>
  );
}

function Import() {
  const navigate = useNavigate();
  const { names } = useVersions();
  return (
    <TableImport
      title="Importar expedientes en papel"
      lead="Cada fila queda como un expediente cerrado, y su retención corre desde su fecha final. Las filas que ya se importaron se omiten. Si una tiene un error, no se importa ninguna."
      initial={{ trd_version: "", dependencia: null as string | null, fase: "gestion" as Fase, fundamento: "" }}
      send={({ trd_version, dependencia, fase, fundamento }, body, simular) =>
        api.post("/fuid", {
          query: { trd_version, dependencia: typed(dependencia), fase, fundamento: typed(fundamento), simular },
          body,
        })
      }
      summary={({ expedientes }, { fase, fundamento }) =>
        expedientes === 0
          ? "No hay nada nuevo que importar."
          : `El ${FASES[fase].toLowerCase()} recibirá ${count(expedientes, "expediente")}, como información ${typed(fundamento) ? "clasificada" : "pública"}.`
      }
      details={(preview) => <SkippedRows preview={preview} />}
      empty={({ expedientes }) => expedientes === 0}
      done={({ expedientes }) => `Inventario importado: ${count(expedientes, "expediente")}.`}
      onDone={() => void navigate("/expedientes")}
    >
      {(field) => (
        <>
          <SimpleGrid cols={{ base: 1, sm: 3 }}>
            <NativeSelect label="Dónde están" data={options(FASES)} {...field("fase")} />
            <OfficeSelect
              closedToo
              label="Oficina productora"
              placeholder="La que diga el archivo"
              clearable
              {...field("dependencia")}
            />
            <NativeSelect
              label="Versión de la TRD"
              data={[{ value: "", label: "La que corresponda" }, ...names]}
              {...field("trd_version")}
            />
          </SimpleGrid>
          <TextInput
            label="Fundamento legal para clasificarlos"
            description="Si lo indica, todos quedan como información clasificada"
            maxLength={most.NewExpediente.fundamento}
            {...field("fundamento")}
          />
        </>
      )}
    </TableImport>
  );
}
