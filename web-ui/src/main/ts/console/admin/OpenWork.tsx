import { count, date } from "@/text/format";
import { Alert, Checkbox, ScrollArea, Stack, Text } from "@mantine/core";
import type { AccountView, Papel, Pendientes, UserChange } from "@schema";
import { useQuery } from "@tanstack/react-query";
import { api } from "../api";
import type { Field } from "../parts/Form";
import { Hint } from "../parts/Hint";
import { DataTable } from "../parts/Listing";
import { Loaded } from "../parts/Loaded";
import { OfficeName, useOfficeNames } from "../parts/offices";
import { SuccessorSelect } from "./UserSelect";

const PARTS: Record<Papel, string> = {
  responsable: "Lo tiene a su cargo",
  dejado: "Lo dejó sin asignar",
  aprobador: "Debe aprobar",
  firmante: "Debe firmar",
  solicitud: "Tiene el turno",
};

export const NO_SUCCESSOR = { sucesor_id: null as string | null, sucesor_es_jefe: false };

type Succession = typeof NO_SUCCESSOR;

export function Duties({ work: { total, tareas } }: { work: Pendientes }) {
  return (
    <>
      <ScrollArea.Autosize mah={240} type="auto">
        <DataTable
          label="Pendientes"
          of={tareas}
          empty="No tiene pendientes."
          columns={{
            Pendiente: (duty) => (duty.papel === "solicitud" ? `Solicitud de ${duty.flow_id}` : duty.numero),
            Situación: (duty) => PARTS[duty.papel],
            Dependencia: (duty) => <OfficeName code={duty.dependencia} />,
            Vence: (duty) => date(duty.vence),
          }}
        />
      </ScrollArea.Autosize>
      {total > tareas.length && <Hint>Y {count(total - tareas.length, "más", "más")}.</Hint>}
    </>
  );
}

interface Props {
  user: AccountView;
  change: UserChange;
  field: (name: keyof Succession, options?: { type: "checkbox" }) => ReturnType<Field<Succession>>;
}

/** What a change would take from a user, and the fields that say who gets it. */
export function Losses({ user, change, field }: Props) {
  const lost = useQuery({
    queryKey: ["losses", user.id, change],
    queryFn: () => api.post("/usuarios/{id}/simulacion", { path: { id: user.id }, body: change }),
    placeholderData: (earlier) => earlier,
  });
  return (
    <Loaded read={lost}>
      {(work) =>
        work.total + work.jefaturas.length + work.encargos.length + work.listas.length > 0 && (
          <Lost user={user} work={work} field={field} />
        )
      }
    </Loaded>
  );
}

function Lost({ user, work, field }: Omit<Props, "change"> & { work: Pendientes }) {
  const nameOf = useOfficeNames();
  const has = (...parts: Papel[]) => work.tareas.some(({ papel }) => parts.includes(papel));
  const headed = work.jefaturas.map(nameOf).join(", ");
  const needed = has("solicitud") || work.listas.length > 0;
  const inherits = field("sucesor_es_jefe", { type: "checkbox" });
  return (
    <Alert
      color="yellow"
      role="status"
      styles={{ body: { minWidth: 0 } }}
      title={`Lo que ${user.nombre} deja con este cambio`}
    >
      <Stack gap="sm">
        {work.total > 0 && <Duties work={work} />}
        {has("aprobador", "firmante") && (
          <Text size="sm">Los borradores que esperan su visto bueno o su firma vuelven a sus autores.</Text>
        )}
        {headed && <Text size="sm">Deja de ser jefe de {headed}.</Text>}
        {work.encargos.map(({ id, usuario, hasta }) => (
          <Text key={id} size="sm">
            Deja de reemplazar a {usuario}, que se ausenta hasta el {date(hasta)}. Nombre otro reemplazo en Ausencias.
          </Text>
        ))}
        {work.listas.length > 0 && (
          <Text size="sm" className="written">
            Nadie más puede leer {work.listas.map(({ nombre }) => nombre).join(", ")}. Quien le suceda toma su lugar
            entre los lectores.
          </Text>
        )}
        {(needed || headed || has("responsable")) && (
          <SuccessorSelect
            leaver={user}
            onlyReads={work.total === 0 && !headed}
            label="Quién le sucede"
            description="Recibe los pendientes que pueda leer. Los demás trámites vuelven, sin asignar, a la bandeja de su dependencia."
            placeholder={needed ? undefined : "Nadie"}
            required={needed || !!inherits.checked}
            clearable
            {...field("sucesor_id")}
          />
        )}
        {headed && <Checkbox label={`Queda también como jefe de ${headed}`} {...inherits} />}
      </Stack>
    </Alert>
  );
}
