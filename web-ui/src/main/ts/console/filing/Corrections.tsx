import { dayOf, typed } from "@/text/format";
import { Fieldset, Textarea } from "@mantine/core";
import type { Radicado, RadicadoChange, TipoPeticion } from "@schema";
import { api } from "../api";
import { useKeeps } from "../casefile/custody";
import { FormButton, IN_ROW } from "../parts/FormButton";
import { OfficeSelect } from "../parts/offices";
import { ReasonButton } from "../parts/ReasonButton";
import { useHas } from "../session/me";
import { PartyFields, partyOf, partyValues } from "./party";
import { PetitionSelect } from "./PetitionSelect";

type Props = { radicado: Radicado };

export function useMayChange({ dependencia }: Radicado): boolean {
  const keeps = useKeeps();
  return useHas("RADICADOR") || keeps(dependencia);
}

export function Correct({ radicado }: Props) {
  const { id, tipo, asunto, dependencia } = radicado;
  const side = tipo === "salida" ? "destinatario" : "remitente";
  const initial = {
    asunto,
    dependencia,
    tipo_peticion: radicado.tipo_peticion ?? ("" as TipoPeticion | ""),
    motivo: "",
    remitente: partyValues(radicado.remitente),
    destinatario: partyValues(radicado.destinatario),
  };
  // Only what was edited, so as not to undo what someone else did meanwhile.
  function changes(values: typeof initial): RadicadoChange {
    const edited = (name: keyof typeof initial) => JSON.stringify(values[name]) !== JSON.stringify(initial[name]);
    return {
      asunto: edited("asunto") ? values.asunto : undefined,
      dependencia: edited("dependencia") ? values.dependencia : undefined,
      tipo_peticion: edited("tipo_peticion") ? values.tipo_peticion || null : undefined,
      motivo: edited("tipo_peticion") ? typed(values.motivo) : undefined,
      [side]: edited(side) ? (partyOf(values[side]) ?? {}) : undefined,
    };
  }
  return (
    <FormButton
      label="Corregir"
      title={`Corregir el radicado ${radicado.numero}`}
      submit="Guardar"
      explain="El número, la fecha y los anexos no cambian. Los datos anteriores quedan en el historial."
      button={IN_ROW}
      initial={initial}
      onSubmit={(values) => api.patch("/radicados/{id}", { path: { id }, body: changes(values) })}
      done="Radicado corregido."
    >
      {(field, { values }) => (
        <>
          <Textarea label="Asunto" required minRows={1} data-autofocus {...field("asunto")} />
          <OfficeSelect required {...field("dependencia")} />
          {tipo === "entrada" && (
            <PetitionSelect from={radicado.recibido_el ?? dayOf(radicado.radicado_at)} {...field("tipo_peticion")} />
          )}
          {values.tipo_peticion !== initial.tipo_peticion && (
            <Textarea
              label="Motivo del cambio de tipo"
              description="Hace falta si el plazo se alarga o se quita. Queda en el historial y en el informe de PQRSD, con su nombre."
              required={!values.tipo_peticion}
              {...field("motivo")}
            />
          )}
          <Fieldset legend={tipo === "salida" ? "Destinatario" : "Remitente"}>
            <PartyFields name={side} field={field} />
          </Fieldset>
        </>
      )}
    </FormButton>
  );
}

export function Annul({ radicado, inRow }: { radicado: Pick<Radicado, "id" | "numero">; inRow?: boolean }) {
  const { id, numero } = radicado;
  return (
    <ReasonButton
      label="Anular"
      title={`Anular el radicado ${numero}`}
      explain="No se puede deshacer. El número queda en el registro como anulado, y su trámite termina."
      danger
      button={inRow ? IN_ROW : undefined}
      act={(body) => api.post("/radicados/{id}/anulacion", { path: { id }, body })}
      done="Radicado anulado."
    />
  );
}
