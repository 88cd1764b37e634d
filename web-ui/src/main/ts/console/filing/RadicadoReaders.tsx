import { Alert, Stack, Text } from "@mantine/core";
import type { Radicado } from "@schema";
import { Users } from "lucide-react";
import { api, useRead } from "../api";
import { ReasonButton } from "../parts/ReasonButton";
import { useHas } from "../session/me";

/** Says who alone may read a radicado, and frees it of the readers of an expediente that it has left. */
export function RadicadoReaders({ radicado: { id } }: { radicado: Radicado }) {
  const lists = useRead("/radicados/{id}/acceso", { path: { id } }).data?.lectores ?? [];
  const keeper = useHas("FUNCIONARIO", "ARCHIVISTA");
  return (
    lists.length > 0 && (
      <Alert
        role="note"
        color="grape"
        icon={<Users />}
        title={lists.length > 1 ? "Solo lo lee quien esté en todas estas listas" : "Solo lo leen sus lectores"}
      >
        <Stack gap={4} align="flex-start">
          {lists.map(({ de, nombre, usuarios, conservada }) => (
            <Text key={de + nombre} size="sm" className="written">
              {conservada ? "Conserva los" : "Los"} {de === "subserie" ? "de la" : "del"} {de} {nombre}:{" "}
              {usuarios.join(", ")}
            </Text>
          ))}
          {keeper && lists.some(({ conservada }) => conservada) && (
            <ReasonButton
              label="Quitar lectores conservados"
              button={{ size: "xs" }}
              explain="El radicado, sus respuestas y sus complementos dejarán de tener los lectores del expediente del que salieron. Volverán a verlos las dependencias que los han tenido, sus jefes, la ventanilla, el archivo y los auditores, según su nivel de acceso."
              act={(body) => api.post("/radicados/{id}/acceso/liberacion", { path: { id }, body })}
              done="Lectores quitados."
            />
          )}
        </Stack>
      </Alert>
    )
  );
}
