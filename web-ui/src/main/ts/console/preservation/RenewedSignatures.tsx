import { date } from "@/text/format";
import { Group, Text } from "@mantine/core";
import type { Radicado } from "@schema";
import { api, useRead } from "../api";
import { DownloadButton } from "../parts/ActButton";
import { IN_ROW } from "../parts/FormButton";

/** For a radicado's anexos. It shows nothing until a signature has been renewed. */
export function RenewedSignatures({ radicado: { id, tipo } }: { radicado: Radicado }) {
  const renewed = useRead("/radicados/{id}/firmas", { path: { id } }, { enabled: tipo === "salida" });
  return renewed.data?.items.map(({ anexo_id, nombre, comprobable_hasta }) => (
    <Group key={anexo_id} justify="space-between">
      <Text size="sm" className="written">
        La firma de {nombre} se renovó, y se puede comprobar hasta el {date(comprobable_hasta)}.
      </Text>
      <DownloadButton
        {...IN_ROW}
        file={() => api.file("/radicados/{id}/firmas/{anexo}", { path: { id, anexo: anexo_id } })}
      >
        Descargar con la firma renovada
      </DownloadButton>
    </Group>
  ));
}
