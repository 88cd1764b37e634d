import { hasCode } from "@/api/problem";
import { date, size } from "@/text/format";
import { Alert, Group, NativeSelect, Text } from "@mantine/core";
import type { ExpedienteDetail } from "@schema";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "../api";
import { ActButton, DownloadButton } from "../parts/ActButton";
import { Hint } from "../parts/Hint";
import { DataTable } from "../parts/Listing";
import { Empty, Loaded } from "../parts/Loaded";
import { Section } from "../parts/Page";
import { useInParts } from "../parts/useInParts";
import { useHas } from "../session/me";
import { indexEntries, type IndexEntry } from "./indexEntries";

interface Version {
  path: { id: string };
  query: { version: number };
}

export function ElectronicIndex({ file }: { file: ExpedienteDetail }) {
  const latest = file.versiones_indice;
  const [version, setVersion] = useState(latest);
  const request = { path: { id: file.id }, query: { version } };
  const index = useQuery({
    queryKey: ["/expedientes/{id}/indice", request],
    queryFn: async () => indexEntries(await (await api.file("/expedientes/{id}/indice", request)).text()),
  });
  return (
    <Section
      title="Índice electrónico"
      lead={
        version === latest && !file.indice_sellado
          ? "Los documentos tal como estaban al cierre. El sello está pendiente."
          : "Los documentos tal como estaban al cierre, con el sello de la entidad."
      }
      actions={
        latest > 1 && (
          <NativeSelect
            aria-label="Versión del índice"
            data={Array.from({ length: latest }, (_, back) => ({
              value: String(latest - back),
              label: `Cierre ${latest - back} de ${latest}`,
            }))}
            value={version}
            onChange={(event) => setVersion(Number(event.target.value))}
          />
        )
      }
    >
      {hasCode(index.error, "not_found") ? (
        <Empty>El índice nombra todos los documentos, y usted no tiene acceso a alguno de ellos.</Empty>
      ) : (
        <>
          <Loaded read={index}>{(entries) => <Entries entries={entries} />}</Loaded>
          <Downloads {...request} />
        </>
      )}
    </Section>
  );
}

function Entries({ entries }: { entries: IndexEntry[] }) {
  return (
    <DataTable
      label="Documentos del índice"
      of={useInParts(entries)}
      empty="Se cerró sin documentos electrónicos."
      columns={{
        Orden: ({ document }) => document?.order,
        Documento: ({ document }) =>
          document ? (
            <div className="written">
              {document.name}
              <Hint>
                {[document.type, document.origin, document.sha256 ? size(document.bytes) : "sin archivo"].join(" · ")}
              </Hint>
            </div>
          ) : (
            "Radicado sin anexos"
          ),
        Radicado: ({ radicado }) => <span style={{ whiteSpace: "nowrap" }}>{radicado}</span>,
        Fecha: ({ document }) => date(document?.dated),
        Incorporado: ({ incorporated }) => date(incorporated),
        Páginas: ({ document }) => document?.pages,
        "Huella SHA-256": ({ document }) => (
          <Text size="xs" ff="monospace" w="32ch" className="written">
            {document?.sha256}
          </Text>
        ),
      }}
    />
  );
}

function Downloads(request: Version) {
  const archivist = useHas("ARCHIVISTA");
  const [exhausted, setExhausted] = useState(false);
  const packaged = (route: "/expedientes/{id}/aip" | "/expedientes/{id}/aip/premis") => () =>
    api.file(route, request).catch((error: unknown) => {
      setExhausted(hasCode(error, "aip_agotado"));
      throw error;
    });
  return (
    <>
      <Group gap="xs">
        <DownloadButton file={() => api.file("/expedientes/{id}/indice", request)}>Índice (XML)</DownloadButton>
        <DownloadButton file={packaged("/expedientes/{id}/aip")}>Paquete de archivo (AIP)</DownloadButton>
        <DownloadButton file={packaged("/expedientes/{id}/aip/premis")}>
          Eventos de preservación (PREMIS)
        </DownloadButton>
      </Group>
      {exhausted && archivist && (
        <Alert color="yellow" title="El paquete no se pudo generar">
          <ActButton
            act={() => api.post("/expedientes/{id}/aip/reintento", { path: request.path })}
            done="Se intentará generar de nuevo en unos minutos."
            onDone={() => setExhausted(false)}
          >
            Volver a intentarlo
          </ActButton>
        </Alert>
      )}
    </>
  );
}
