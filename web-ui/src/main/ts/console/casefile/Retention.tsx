import { count, date } from "@/text/format";
import type { DestinoFinal, ExpedienteView, Subserie } from "@schema";
import { useRead } from "../api";
import { Loaded } from "../parts/Loaded";
import { type Milestone, Milestones } from "../parts/Milestones";
import { Section } from "../parts/Page";
import { useToday } from "../session/me";
import { DESTINOS } from "./Situation";

export function Retention({ file, fate }: { file: ExpedienteView; fate?: DestinoFinal }) {
  const rule = useRead("/subseries/{id}", { path: { id: file.subserie_id } });
  const today = useToday();
  return (
    <Section title="Retención">
      <Loaded read={rule}>{(found) => <Milestones of={milestones(file, found, today, fate)} />}</Loaded>
    </Section>
  );
}

function milestones(file: ExpedienteView, rule: Subserie, today: string, fate?: DestinoFinal): (Milestone | false)[] {
  const open = file.estado === "abierto";
  const start = file.fecha_inicio_retencion;
  const term = (title: string, years: number, last: string | null): Milestone => {
    const reached = last !== null && today > last;
    const end = last ? `: ${reached ? "terminó" : "hasta"} el ${date(last)}` : "";
    return { title, reached, text: count(years, "año") + end };
  };
  return [
    { title: "Apertura", reached: true, text: date(file.fecha_apertura) || "Sin fecha" },
    {
      title: "Cierre",
      reached: !open,
      text: open
        ? "Los plazos corren desde el cierre"
        : date(file.fecha_cierre) || "Sin fecha: los plazos no corren y no se puede eliminar",
    },
    start !== null &&
      start > (file.fecha_cierre ?? today) && {
        title: "Inicio de la retención",
        reached: today >= start,
        text: date(start),
      },
    term("Plazo en el archivo de gestión", rule.anios_gestion, file.gestion_hasta),
    term("Plazo en el archivo central", rule.anios_central, file.retener_hasta),
    { title: "Disposición final", reached: false, text: fate && DESTINOS[fate][1] },
  ];
}
