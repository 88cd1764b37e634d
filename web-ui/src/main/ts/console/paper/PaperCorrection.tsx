import { typed } from "@/text/format";
import * as most from "@generated/limits";
import { SimpleGrid, Textarea, TextInput } from "@mantine/core";
import type { ExpedienteView } from "@schema";
import { api, useRead } from "../api";
import { FormButton } from "../parts/FormButton";
import { useToday } from "../session/me";

/** The dates of a file's paper and, if a FUID registered it, its title. */
export function PaperCorrection({ file }: { file: ExpedienteView }) {
  const path = { id: file.id };
  const paper = useRead("/expedientes/{id}/papel", { path }).data;
  const today = useToday();
  if (!paper) {
    return null;
  }
  const before = {
    nombre: paper.nombre,
    fecha_inicial: paper.fecha_inicial ?? "",
    fecha_final: paper.fecha_final ?? "",
    motivo: "",
  };
  function save(after: typeof before) {
    const edited = (name: keyof typeof before) => (after[name] === before[name] ? undefined : after[name]);
    return api.patch("/expedientes/{id}/papel", {
      path,
      body: {
        nombre: edited("nombre"),
        fecha_inicial: typed(edited("fecha_inicial") ?? ""),
        fecha_final: typed(edited("fecha_final") ?? ""),
        sin_fecha_inicial: edited("fecha_inicial") === "",
        sin_fecha_final: edited("fecha_final") === "",
        motivo: after.motivo,
      },
    });
  }
  return (
    <FormButton
      label={paper.importado ? "Corregir nombre y fechas" : "Fechas del papel"}
      submit="Guardar"
      explain={
        paper.importado
          ? "El expediente sigue cerrado, y su retención corre desde la fecha final que quede aquí; sin ella no se podrá eliminar. Si está en un lote ya publicado, ese lote no lo eliminará."
          : "Las fechas del primer y del último documento en papel. Con las de sus documentos y radicados, dan las fechas extremas de los inventarios. La retención no cambia."
      }
      initial={before}
      onSubmit={save}
      done="Corrección guardada."
    >
      {(field) => (
        <>
          {paper.importado && (
            <TextInput label="Nombre" required maxLength={most.PaperCorrection.nombre} {...field("nombre")} />
          )}
          <SimpleGrid cols={2}>
            <TextInput type="date" label="Fecha inicial" max={today} {...field("fecha_inicial")} />
            <TextInput type="date" label="Fecha final" max={today} {...field("fecha_final")} />
          </SimpleGrid>
          <Textarea label="Motivo" required maxLength={most.PaperCorrection.motivo} {...field("motivo")} />
        </>
      )}
    </FormButton>
  );
}
