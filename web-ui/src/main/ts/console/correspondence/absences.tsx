import { longDate } from "@/text/format";
import { Alert } from "@mantine/core";
import type { Ausencia } from "@schema";
import { useAll } from "../api";
import { useMe, useToday } from "../session/me";

/** Those who are away today. */
export function useAbsences(): Ausencia[] {
  const today = useToday();
  return useAll("/ausencias").data?.filter(({ desde, hasta }) => desde <= today && today <= hasta) ?? [];
}

/** Says whom the user stands in for, or who stands in for them. */
export function OwnAbsences() {
  const me = useMe().id;
  return useAbsences()
    .filter(({ usuario_id, suplente_id }) => [usuario_id, suplente_id].includes(me))
    .map(({ id, usuario, suplente, suplente_id, hasta }) => (
      <Alert key={id} role="status">
        {suplente_id === me ? `Usted reemplaza a ${usuario}` : `${suplente} le reemplaza a usted`} hasta el{" "}
        {longDate(hasta)}.
      </Alert>
    ));
}
