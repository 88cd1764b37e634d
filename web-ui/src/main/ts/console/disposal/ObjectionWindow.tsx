import { count, date, dayOf } from "@/text/format";
import { Anchor, Group, Text } from "@mantine/core";
import type { LoteView } from "@schema";
import { Facts } from "../parts/Facts";
import { Section } from "../parts/Page";
import { useMe, useToday } from "../session/me";
import classes from "./calendar.module.css";
import { Month, monthsBetween } from "./Month";

const KINDS = {
  published: "Publicación",
  counted: "Día hábil cumplido",
  coming: "Día hábil por correr",
  lost: "Día perdido por suspensión o caída",
  last: "Último día",
};

export function ObjectionWindow({ lote }: { lote: LoteView }) {
  const today = useToday();
  const { tenant_slug } = useMe();
  const first = dayOf(lote.publicado_at!);
  const last = lote.plazo_efectivo_hasta!;
  const lost = lote.fechas_suspendidas;
  const counted = lote.fechas_habiles.filter((day) => day < today && !lost.includes(day)).length;

  function kindOf(day: string): keyof typeof KINDS | undefined {
    if (day === first || day === last) {
      return day === first ? "published" : "last";
    }
    if (lost.includes(day)) {
      return "lost";
    }
    return lote.fechas_habiles.includes(day) ? (day < today ? "counted" : "coming") : undefined;
  }

  return (
    <Section
      title="Plazo de oposición"
      actions={<Anchor href={`/portal/${tenant_slug}/eliminacion/${lote.id}`}>Ver el aviso en el portal</Anchor>}
    >
      <Facts
        of={{
          "Días hábiles cumplidos": `${counted} de ${lote.dias_oposicion}`,
          "Último día": date(last),
          "Anunciado hasta": lote.publicado_hasta !== last && date(lote.publicado_hasta),
          "Norma que permite este plazo": lote.norma_plazo,
        }}
      />
      {lost.length > 0 && (
        <Text size="sm">
          El sistema estuvo caído o la entidad estuvo suspendida en {count(lost.length, "día hábil", "días hábiles")}.
          Como el portal no recibía oposiciones, ese tiempo se repone al final del plazo.
        </Text>
      )}
      <div className={classes.months}>
        {monthsBetween(first, last).map((month) => (
          <Month
            key={month}
            month={month}
            today={today}
            mark={(day) => {
              const kind = kindOf(day);
              return kind && { className: classes[kind], meaning: KINDS[kind] };
            }}
          />
        ))}
      </div>
      <Group gap="md" fz="xs" style={{ rowGap: 4 }} aria-hidden>
        {Object.entries({ ...KINDS, today: "Hoy" }).map(([kind, meaning]) => (
          <Group key={kind} gap={6}>
            <span className={`${classes.sample} ${classes[kind]}`}>7</span>
            {meaning}
          </Group>
        ))}
      </Group>
    </Section>
  );
}
