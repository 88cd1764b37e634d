import { listOf } from "@/api/reading";
import { Text } from "@mantine/core";
import type { EstadoTexto } from "@schema";
import { useInfiniteQuery } from "@tanstack/react-query";
import { api } from "../api";
import { Listing } from "../parts/Listing";

const READINGS: Record<EstadoTexto, string> = {
  pendiente: "Su texto se está leyendo. Puede esperar o descargar el archivo.",
  ocr_pendiente: "Tiene páginas escaneadas cuyo texto aún no se ha leído. Descárguelo para verlas.",
  completo: "De este formato se muestra solo el texto. Descárguelo para verlo como es.",
  parcial: "Solo se pudo leer una parte de su texto. Descárguelo para verlo completo.",
  sin_texto: "No tiene texto que mostrar. Descárguelo para abrirlo.",
  cifrado: "Pide contraseña. Descárguelo para abrirlo.",
  ilegible: "No se pudo leer su texto. Descárguelo para abrirlo.",
};

/** Of an anexo or, with none, of the documento with that id. */
export function ExtractedText({ id, anexo }: { id: string; anexo?: string }) {
  const read = useInfiniteQuery({
    queryKey: [anexo ? "/radicados/{id}/anexos/{anexo}/texto" : "/documentos/{id}/texto", id, anexo],
    queryFn: ({ pageParam: cursor }) =>
      anexo
        ? api.get("/radicados/{id}/anexos/{anexo}/texto", { path: { id, anexo }, query: { cursor } })
        : api.get("/documentos/{id}/texto", { path: { id }, query: { cursor } }),
    initialPageParam: "",
    getNextPageParam: (page) => page.next_cursor,
    refetchInterval: ({ state }) => state.data?.pages[0]?.estado === "pendiente" && 1000 * state.dataUpdateCount,
  });
  return (
    <Listing of={listOf(read, (pages) => pages)} empty={READINGS.sin_texto}>
      {(pages) => (
        <>
          <Text role="status" size="sm" c="dimmed">
            {READINGS[pages[0]!.estado]}
          </Text>
          <Text className="written">{pages.map((page) => page.texto).join("\n")}</Text>
        </>
      )}
    </Listing>
  );
}
