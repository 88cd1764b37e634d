import { useEffect } from "react";
import { useRead } from "../api";
import type { Matter } from "./useTramite";

/** Read again whenever the trámite moves, which a worker may do. */
export function useDispatch({ radicado, tramite }: Matter) {
  const { data, refetch } = useRead("/radicados/{id}/tramite/despacho", { path: { id: radicado.id } });
  useEffect(() => void refetch({ cancelRefetch: false }), [refetch, tramite.revision, tramite.estado]);
  return data;
}
