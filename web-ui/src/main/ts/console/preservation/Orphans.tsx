import { count, date, size } from "@/text/format";
import { Group, type SelectProps } from "@mantine/core";
import type { OrphanView } from "@schema";
import { api, useList, useRead } from "../api";
import { DownloadButton } from "../parts/ActButton";
import { FormButton, IN_ROW } from "../parts/FormButton";
import { Go } from "../parts/Go";
import { Hint } from "../parts/Hint";
import { DataTable } from "../parts/Listing";
import { Section } from "../parts/Page";
import { SearchPicker, useSearch } from "../parts/SearchPicker";
import { useHas } from "../session/me";

export function Orphans() {
  const orphans = useList("/preservacion/huerfanos", {}, { enabled: useHas("ARCHIVISTA") });
  return (
    (!!orphans.items?.length || !!orphans.error) && (
      <Section
        title="Huérfanos de una restauración"
        lead="Siguen en el almacén, pero su registro se perdió. Los que están sin asociar se conservan hasta que usted los asocie o sus documentos se radiquen de nuevo."
      >
        <DataTable
          label="Huérfanos"
          of={orphans}
          empty="No hay huérfanos."
          columns={{
            Huérfano: (orphan) => (
              <>
                {nameOf(orphan)}
                <Hint>
                  {orphan.tipo === "ilegible"
                    ? `Pida a quien administra el servidor que lo revise. Referencia: ${orphan.id}`
                    : size(orphan.tamano)}
                  {orphan.numero && `, ${count(orphan.documentos, "documento")}`}
                </Hint>
              </>
            ),
            Encontrado: (orphan) => date(orphan.encontrado_at),
            "Se eliminará con": (orphan) => <Home orphan={orphan} />,
            Acciones: (orphan) =>
              orphan.tipo !== "ilegible" && (
                <Group gap={4} justify="flex-end">
                  <DownloadButton
                    {...IN_ROW}
                    file={() => api.file("/preservacion/huerfanos/{id}/archivo", { path: { id: orphan.id } })}
                  >
                    Descargar
                  </DownloadButton>
                  {orphan.asociable && <Settling orphan={orphan} />}
                </Group>
              ),
          }}
        />
      </Section>
    )
  );
}

function nameOf({ tipo, numero, formato }: OrphanView): string {
  if (tipo === "ilegible") {
    return "No se pudo leer";
  }
  if (tipo === "archivo") {
    return formato === "application/pdf" ? "Archivo PDF" : "Archivo";
  }
  return `${tipo === "aip" ? "Paquete" : "Índice"} ${numero ? `del expediente ${numero}` : "dañado"}`;
}

function Home({ orphan }: { orphan: OrphanView }) {
  if (orphan.expediente_id) {
    return <Go to={`/expedientes/${orphan.expediente_id}`}>Expediente {orphan.expediente}</Go>;
  }
  return orphan.radicado_id ? (
    <Go to={`/radicados/${orphan.radicado_id}`}>{orphan.radicado ? `Radicado ${orphan.radicado}` : "Un documento"}</Go>
  ) : (
    "Sin asociar"
  );
}

function Settling({ orphan }: { orphan: OrphanView }) {
  return (
    <FormButton
      label="Asociar"
      title={`Asociar a un expediente: ${nameOf(orphan)}, ${size(orphan.tamano)}`}
      button={IN_ROW}
      explain={`Descárguelo y revíselo antes: se destruirá con el expediente que elija${
        orphan.tipo === "archivo"
          ? ""
          : ", junto con sus documentos perdidos, y ese expediente no se podrá eliminar mientras el almacén lo proteja"
      }. No entra en su índice ni lo verán sus lectores; si el documento hace falta, radíquelo de nuevo.`}
      initial={{ expediente_id: "" }}
      onSubmit={(body) => api.put("/preservacion/huerfanos/{id}/expediente", { path: { id: orphan.id }, body })}
      done="Huérfano asociado."
    >
      {(field) => <ExpedienteSelect label="Expediente" required {...field("expediente_id")} />}
    </FormButton>
  );
}

function ExpedienteSelect(select: SelectProps) {
  const search = useSearch();
  const read = useRead("/expedientes", { query: { q: search.q, limit: 10 } });
  const found = read.data?.items.map(({ id, numero, nombre }) => ({
    value: id,
    label: `${numero} · ${nombre.slice(0, 80)}`,
  }));
  return <SearchPicker search={search} read={read} found={found} placeholder="Número o nombre" {...select} />;
}
