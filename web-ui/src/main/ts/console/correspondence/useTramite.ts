import { queries } from "@/api/reading";
import type { Radicado, TramiteView } from "@schema";
import { useEffect, useRef } from "react";
import { useRead } from "../api";
import { reread } from "../rereading";

export interface Matter {
  radicado: Radicado;
  tramite: TramiteView;
}

const ROUTE = "/radicados/{id}/tramite";

/** The page's trámite. Whenever it changes, by a user's step or a worker's, its history and dispatch are read again. */
export function useTramite(radicado: Radicado) {
  const read = usePolledTramite(radicado, !!radicado.request_id, waitsForWorker);
  const last = useRef(read.data);
  useEffect(() => {
    if (last.current && last.current !== read.data) {
      void reread(["/radicados/{id}/historial", "/radicados/{id}/tramite/despacho"]);
      if (waitsForWorker(last.current)) {
        void reread(["/notificaciones"]);
      }
    }
    last.current = read.data;
  }, [read.data]);
  return read;
}

/** Reads it again while `waits` holds, less often each time. */
export function usePolledTramite({ id }: Radicado, enabled: boolean, waits: (tramite: TramiteView) => boolean) {
  const request = { path: { id } };
  const settled = useRef(0);
  function poll(tramite: TramiteView): number | false {
    const readings = queries.getQueryState([ROUTE, request])?.dataUpdateCount ?? 0;
    if (!waits(tramite)) {
      settled.current = readings;
      return false;
    }
    return 300 + 100 * (readings - settled.current) ** 2;
  }
  return useRead(ROUTE, request, { enabled, poll });
}

export function useDispatch({ radicado: { id } }: Matter) {
  return useRead("/radicados/{id}/tramite/despacho", { path: { id } }).data;
}

function waitsForWorker(tramite: TramiteView): boolean {
  const mailing = tramite.estado === "en_despacho" || tramite.avisos.some(({ pendiente }) => pendiente === "en_envio");
  return mailing || isSigning(tramite);
}

export function isSigning({ ejecucion }: TramiteView): boolean {
  return !!ejecucion && ejecucion.state !== "COMPLETED" && ejecucion.state !== "FAILED";
}
