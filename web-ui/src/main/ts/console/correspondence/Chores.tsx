import { date } from "@/text/format";
import { Text } from "@mantine/core";
import type { Bandeja, TipoPendiente } from "@schema";
import { useList } from "../api";
import { Marks } from "../filing/Marks";
import { Subject } from "../filing/Subject";
import { Go } from "../parts/Go";
import { DataTable } from "../parts/Listing";
import { Section } from "../parts/Page";
import { Status } from "../parts/Status";
import { useToday } from "../session/me";
import { CAUSAS, SEMAFOROS } from "./labels";

const CHORES: Record<TipoPendiente, string> = {
  prorroga: "Avisar de la prórroga",
  requerimiento: "Avisar de los documentos que faltan",
  mensaje: "Leer un mensaje: el plazo sigue detenido",
};

/** A tray's notices to send and messages to read. It shows only when there are any. */
export function Chores({ bandeja }: { bandeja: Bandeja }) {
  const chores = useList("/workflows/pendientes", { query: { bandeja } });
  const today = useToday();
  const found = chores.items?.length ?? 0;
  return (
    (found > 0 || chores.error) && (
      <Section title={`Avisos por dar y mensajes por leer (${found}${chores.more ? " o más" : ""})`}>
        <DataTable
          label="Avisos y mensajes"
          of={chores}
          empty=""
          columns={{
            "Qué falta": ({ tipo, causa }) => <Subject text={CHORES[tipo]} party={causa && CAUSAS[causa]} />,
            Radicado: ({ radicado_id, numero }) => (
              <Go to={`/radicados/${radicado_id}`} number>
                {numero}
              </Go>
            ),
            Asunto: ({ nivel_acceso, asunto, remitente }) => (
              <Marks of={{ nivel_acceso }}>
                <Subject text={asunto} party={remitente} />
              </Marks>
            ),
            Desde: ({ desde }) => date(desde),
            "A más tardar": ({ hasta }) =>
              hasta && (
                <>
                  {hasta <= today && <Status of={hasta < today ? "vencido" : "vence_hoy"} in={SEMAFOROS} />}
                  <Text size="sm">{date(hasta)}</Text>
                </>
              ),
          }}
        />
      </Section>
    )
  );
}
