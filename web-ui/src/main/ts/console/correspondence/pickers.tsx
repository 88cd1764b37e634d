import { dayOf } from "@/text/format";
import type { SelectProps } from "@mantine/core";
import type { Radicado, TipoRadicado } from "@schema";
import { useAll, useRead } from "../api";
import { counterpart } from "../filing/party";
import { useOfficeNames } from "../parts/offices";
import { Picker } from "../parts/Picker";
import { SearchPicker, useSearch } from "../parts/SearchPicker";
import { useAbsences } from "./absences";

/** The props of a select of officers, or only of those who sign. */
export function useOfficers(signersOnly = false) {
  const officers = useAll("/workflows/usuarios");
  const nameOf = useOfficeNames();
  const absences = useAbsences();
  const data = officers.data
    ?.filter(({ firma }) => firma || !signersOnly)
    .map(({ id, nombre, cargo, dependencia }) => {
      const standIn = absences.find(({ usuario_id }) => usuario_id === id)?.suplente;
      const facts = [nombre, cargo, nameOf(dependencia), standIn && `ausente, le reemplaza ${standIn}`];
      return { value: id, label: facts.filter(Boolean).join(" · ") };
    });
  const nobody =
    signersOnly &&
    data?.length === 0 &&
    "Nadie puede firmar aún: el administrador debe nombrar jefes, o autorizar firmas.";
  const rule = signersOnly && "Solo firman los jefes y quienes tienen firma autorizada";
  return { description: officers.error?.message ?? (nobody || rule), data };
}

export function OfficerSelect(props: SelectProps) {
  return <Picker label="Funcionario" required {...useOfficers()} {...props} />;
}

function whose(radicado: Radicado): string {
  const outgoing = radicado.tipo === "salida";
  const party = outgoing ? radicado.destinatario : radicado.remitente;
  const known = [counterpart(radicado), party?.identificacion].filter(Boolean).join(", ");
  return known || (outgoing ? "Sin destinatario" : "Sin identificar");
}

/** Picks a radicado that was filed after another. */
export function LaterRadicado({ than, tipo, ...select }: SelectProps & { than: Radicado; tipo: TipoRadicado }) {
  const search = useSearch();
  const read = useRead("/radicados", {
    query: { q: search.q, tipo, estado: "radicado", desde: dayOf(than.radicado_at), limit: 10 },
  });
  return (
    <SearchPicker
      search={search}
      read={read}
      found={read.data?.items
        .filter(({ id }) => id !== than.id)
        .map((one) => ({ value: one.id, label: `${one.numero} · ${whose(one)} · ${one.asunto.slice(0, 80)}` }))}
      clearable={!select.required}
      placeholder="Número, nombre o palabras completas"
      description={`Esta solicitud es de: ${whose(than)}.`}
      {...select}
    />
  );
}
