import { count } from "@/text/format";
import { Radio, Stack, TextInput } from "@mantine/core";
import type { EstadoTrd, ImportedTable, UsoTrd } from "@schema";
import { useNavigate } from "react-router";
import { api } from "../api";
import { DataTable } from "../parts/Listing";
import { OfficeName, OfficeSelect } from "../parts/offices";
import { Page } from "../parts/Page";
import { TableImport } from "./TableImport";
import { addressOfVersion } from "./useVersions";

const USES: Record<UsoTrd, [label: string, description: string]> = {
  actual: [
    "La tabla actual",
    "Rige de inmediato en una dependencia que no tenga tabla vigente. En las demás queda en borrador.",
  ],
  borrador: ["Un borrador", "No rige hasta que usted lo ponga en vigencia."],
  anterior: ["Una tabla anterior", "Ya no rige. Sirve para inventariar y reclasificar expedientes antiguos."],
  tvd: ["Una tabla de valoración (TVD)", "Sirve para los expedientes de un fondo acumulado."],
};

const OUTCOMES: Record<EstadoTrd, string> = {
  vigente: "Entra en vigencia de inmediato",
  borrador: "Queda en borrador, hasta que usted la ponga en vigencia",
  derogada: "Servirá solo para expedientes antiguos",
};

export function TrdImport() {
  const navigate = useNavigate();
  return (
    <Page
      title="Importar TRD"
      lead="Se importan todas las filas o ninguna. Importar nunca reemplaza una tabla vigente."
    >
      <TableImport
        title="Tabla de retención"
        lead="El formato oficial, o una tabla con las columnas dependencia, código, serie, subserie, archivo de gestión, archivo central y disposición final."
        initial={{ version: "", dependencia: null as string | null, uso: "actual" as UsoTrd }}
        send={({ version, dependencia, uso }, body, simular) =>
          api.post("/trd", {
            query: { version: version.trim(), dependencia: dependencia ?? undefined, uso, simular },
            body,
          })
        }
        summary={({ subseries, version }) => `La versión «${version}» recibirá ${count(subseries, "subserie")}.`}
        details={({ tablas }) => <Outcomes tables={tablas} />}
        done="TRD importada."
        onDone={({ version }) => void navigate(addressOfVersion(version))}
      >
        {(field, { uso }) => (
          <>
            <TextInput
              label="Versión"
              description="Un nombre, como el año. Repítalo para añadir a esa versión la tabla de otra dependencia."
              required
              maxLength={60}
              {...field("version")}
            />
            <Radio.Group label="Qué tabla es" {...field("uso")}>
              <Stack gap="xs" mt={4}>
                {Object.entries(USES).map(([value, [label, description]]) => (
                  <Radio key={value} value={value} label={label} description={description} />
                ))}
              </Stack>
            </Radio.Group>
            <OfficeSelect
              description="Solo si el archivo no la indica"
              clearable
              closedToo={uso === "anterior" || uso === "tvd"}
              {...field("dependencia")}
            />
          </>
        )}
      </TableImport>
    </Page>
  );
}

function Outcomes({ tables }: { tables: ImportedTable[] }) {
  return (
    <DataTable
      label="Tablas que se importan"
      of={tables}
      empty=""
      columns={{
        Dependencia: ({ dependencia }) => <OfficeName code={dependencia} />,
        "Su tabla": ({ estado }) => OUTCOMES[estado],
      }}
    />
  );
}
