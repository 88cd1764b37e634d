import { count } from "@/text/format";
import * as most from "@generated/limits";
import { Alert, Stack, TextInput } from "@mantine/core";
import type { LoteView } from "@schema";
import { TriangleAlert } from "lucide-react";
import { api } from "../api";
import { FormButton } from "../parts/FormButton";
import { Impeded } from "./Impeded";

export function DestructionOrder({ lote }: { lote: LoteView }) {
  const phrase = `ELIMINAR ${lote.numero}`;
  const hasPaper = lote.expedientes.some(
    ({ resultado, impedimentos, soporte }) =>
      (resultado === "pendiente" || resultado === "fallido") && !impedimentos && soporte !== "electronico",
  );
  return (
    <FormButton
      label="Ordenar eliminación"
      title={`Eliminar el lote ${lote.numero}`}
      submit="Eliminar definitivamente"
      danger
      explain={
        <Stack gap="xs">
          <Alert color="red" icon={<TriangleAlert />} title="Esto no se puede deshacer">
            Ordena destruir {count(lote.por_eliminar, "expediente")}, con sus documentos, sus radicados, sus anexos y
            sus copias de preservación. Solo quedarán el inventario, las lápidas y el acta.
          </Alert>
          <Impeded lote={lote} />
        </Stack>
      }
      initial={{ papel: lote.papel ?? { responsable: "", metodo: "" }, confirmation: "" }}
      validate={{ confirmation: (text) => text.trim() !== phrase && `Escriba exactamente ${phrase}` }}
      onSubmit={({ papel }) =>
        api.post("/eliminacion/lotes/{id}/ejecucion", {
          path: { id: lote.id },
          body: { papel: hasPaper ? papel : undefined, por_eliminar: lote.por_eliminar },
        })
      }
      done="Eliminación ordenada."
    >
      {(field) => (
        <>
          {hasPaper && (
            <>
              <TextInput
                label="Responsable de destruir el papel"
                required
                maxLength={most.PaperDestruction.responsable}
                {...field("papel.responsable")}
              />
              <TextInput
                label="Método"
                placeholder="Picado, por ejemplo"
                required
                maxLength={most.PaperDestruction.metodo}
                {...field("papel.metodo")}
              />
            </>
          )}
          <TextInput
            label={`Para confirmar, escriba ${phrase}`}
            required
            autoComplete="off"
            {...field("confirmation")}
          />
        </>
      )}
    </FormButton>
  );
}
