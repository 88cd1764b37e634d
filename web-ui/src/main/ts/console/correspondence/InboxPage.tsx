import { date } from "@/text/format";
import { TIPOS_DE_PETICION } from "@/text/labels";
import { Badge, Stack, Tabs, Text } from "@mantine/core";
import type { Bandeja, EstadoTramite, Task } from "@schema";
import { useList } from "../api";
import { WithBadges } from "../filing/WithBadges";
import { Subject } from "../filing/Subject";
import { Go, NumberLink } from "../parts/Go";
import { Hint } from "../parts/Hint";
import { DataTable } from "../parts/Listing";
import { OfficeName } from "../parts/offices";
import { Page } from "../parts/Page";
import { Status } from "../parts/Status";
import { useFilters } from "../parts/useFilters";
import { useMe, useToday } from "../session/me";
import { PendingTasks } from "./PendingTasks";
import { OwnAbsences } from "./absences";
import { SEMAFOROS, TRAMITES } from "./labels";

const TRAYS: Record<Bandeja, { label: string; empty: string }> = {
  propia: { label: "A mi cargo", empty: "No tiene nada a su cargo." },
  sin_asignar: { label: "Sin asignar", empty: "Su dependencia no tiene nada sin asignar." },
  dependencia: { label: "Mi dependencia", empty: "Su dependencia no tiene trámites abiertos." },
  todas: { label: "Todos", empty: "No hay trámites abiertos que usted pueda ver." },
};

export default function InboxPage() {
  const me = useMe();
  const [filters, setFilters] = useFilters<{ bandeja: Bandeja }>();
  const trays: Bandeja[] =
    me.trabaja_en.length > 0 ? ["propia", "sin_asignar", "dependencia", "todas"] : ["propia", "todas"];
  const usual = me.roles.includes("RADICADOR") && !me.roles.includes("FUNCIONARIO") ? "todas" : "propia";
  const bandeja = trays.find((tray) => tray === filters.bandeja) ?? usual;
  const tasks = useList("/workflows/inbox", { query: { bandeja } });
  return (
    <Page title="Bandeja" lead="Los trámites abiertos, empezando por el plazo más cercano.">
      <OwnAbsences />
      <Tabs value={bandeja} onChange={(tray) => setFilters({ bandeja: tray })}>
        <Tabs.List mb="md">
          {trays.map((tray) => (
            <Tabs.Tab key={tray} value={tray}>
              {tray === "dependencia" && (me.trabaja_en.length > 1 || me.jefe_de.length > 0)
                ? "Mis dependencias"
                : TRAYS[tray].label}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel value={bandeja}>
          <Stack>
            <PendingTasks bandeja={bandeja} />
            <DataTable
              label={TRAYS[bandeja].label}
              of={tasks}
              empty={TRAYS[bandeja].empty}
              columns={{
                Plazo: (task) => <Due task={task} />,
                Radicado: (task) => <Named task={task} />,
                Asunto: (task) => (
                  <WithBadges of={{ nivel_acceso: task.nivel_acceso }}>
                    <Subject text={task.asunto} party={task.remitente} />
                  </WithBadges>
                ),
                Estado: (task) =>
                  isTramite(task) ? TRAMITES[task.estado as EstadoTramite][0] : task.estado.replaceAll("_", " "),
                "A cargo de":
                  (bandeja !== "propia" || !!tasks.items?.some(({ usuario_id }) => usuario_id !== me.id)) &&
                  (({ usuario, dependencia }) => (
                    <>
                      {usuario ?? "Sin asignar"}
                      <Hint>
                        <OfficeName code={dependencia} />
                      </Hint>
                    </>
                  )),
              }}
            />
          </Stack>
        </Tabs.Panel>
      </Tabs>
    </Page>
  );
}

function isTramite(task: Task): boolean {
  return task.flow_id === "correspondencia";
}

function Due({ task }: { task: Task }) {
  const today = useToday();
  if (task.vence_sin_aviso) {
    return (
      <>
        <Badge color={task.vence_sin_aviso <= today ? "red" : "yellow"}>
          {task.vence_sin_aviso < today ? "Vencido sin aviso" : "Falta avisar"}
        </Badge>
        <Text size="xs">Sin aviso: {date(task.vence_sin_aviso)}</Text>
        <Text size="xs">{task.vence ? `Con aviso: ${date(task.vence)}` : "Con aviso: detenido"}</Text>
      </>
    );
  }
  return isTramite(task) && task.tipo_peticion && !task.vence ? (
    <Status of="detenido" in={{ detenido: ["Detenido", "gray"] }} />
  ) : (
    <>
      <Status of={task.semaforo} in={SEMAFOROS} />
      {task.traslado_hasta && <Text size="xs">Trasladar: {date(task.traslado_hasta)}</Text>}
      <Text size="xs">
        {task.traslado_hasta && task.vence && "Responder: "}
        {date(task.vence)}
      </Text>
    </>
  );
}

function Named({ task }: { task: Task }) {
  return (
    <>
      {isTramite(task) ? (
        <NumberLink kind="radicado" of={{ id: task.radicado_id!, numero: task.numero! }} />
      ) : (
        <Go to={`/solicitudes/${task.request_id}`}>Solicitud de {task.flow_id}</Go>
      )}
      <Hint>
        {[date(task.recibido_at), task.tipo_peticion && TIPOS_DE_PETICION[task.tipo_peticion]]
          .filter(Boolean)
          .join(" · ")}
      </Hint>
    </>
  );
}
