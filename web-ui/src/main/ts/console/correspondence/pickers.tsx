import { dayOf } from "@/text/format";
import type { SelectProps } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import type { Radicado, TipoRadicado } from "@schema";
import { useState } from "react";
import { useAll, useRead } from "../api";
import { counterpart } from "../filing/party";
import { Picker } from "../parts/Picker";

/** The props of a select of officers. */
export function useOfficers() {
  const officers = useAll("/workflows/usuarios");
  const offices = useAll("/dependencias").data;
  return {
    searchable: true,
    description: officers.error?.message,
    data: officers.data?.map(({ id, nombre, dependencia }) => ({
      value: id,
      label: [nombre, offices?.find(({ codigo }) => codigo === dependencia)?.nombre].filter(Boolean).join(" · "),
    })),
  };
}

function whose(radicado: Radicado): string {
  const outgoing = radicado.tipo === "salida";
  const party = outgoing ? radicado.destinatario : radicado.remitente;
  const known = [counterpart(radicado), party?.identificacion].filter(Boolean).join(", ");
  return known || (outgoing ? "Sin destinatario" : "Sin identificar");
}

/** Picks a radicado that was filed after another. */
export function LaterRadicado({ than, tipo, ...select }: SelectProps & { than: Radicado; tipo: TipoRadicado }) {
  const [search, setSearch] = useState("");
  const [chosen, setChosen] = useState<{ value: string; label: string } | null>(null);
  const [q] = useDebouncedValue(search === chosen?.label ? "" : search, 400);
  const found = useRead("/radicados", {
    query: { q, tipo, estado: "radicado", desde: dayOf(than.radicado_at), limit: 10 },
  });
  const others = (found.data?.items ?? [])
    .filter(({ id }) => id !== than.id && id !== chosen?.value)
    .map((one) => ({ value: one.id, label: `${one.numero} · ${whose(one)} · ${one.asunto.slice(0, 80)}` }));
  return (
    <Picker
      clearable={!select.required}
      placeholder="Número, nombre o palabras completas"
      nothingFoundMessage={found.isPending ? "Buscando…" : "Sin resultados"}
      data={chosen ? [chosen, ...others] : others}
      filter={({ options }) => options}
      searchValue={search}
      onSearchChange={setSearch}
      {...select}
      description={
        <>
          Esta solicitud es de: {whose(than)}. {select.description}
        </>
      }
      onChange={(value, option) => {
        setChosen(option);
        select.onChange?.(value, option);
      }}
      error={select.error ?? found.error?.message}
    />
  );
}
