import { queries } from "@/api/reading";
import type { Radicado, TramiteView } from "@schema";
import { useRead } from "../api";

export interface Matter {
  radicado: Radicado;
  tramite: TramiteView;
}

const ROUTE = "/radicados/{id}/tramite";

/** While a worker signs or mails, it is read again, ever less often, since each reading may be audited. */
export function useTramite({ id, request_id }: Radicado) {
  const request = { path: { id } };
  const pause = () => 500 + 100 * (queries.getQueryState([ROUTE, request])?.dataUpdateCount ?? 0) ** 2;
  return useRead(ROUTE, request, {
    enabled: !!request_id,
    poll: (tramite) =>
      (isSigning(tramite) ||
        tramite.estado === "en_despacho" ||
        tramite.avisos.some(({ pendiente }) => pendiente === "en_envio")) &&
      pause(),
  });
}

export function isSigning({ ejecucion }: TramiteView): boolean {
  return !!ejecucion && ejecucion.state !== "COMPLETED" && ejecucion.state !== "FAILED";
}
