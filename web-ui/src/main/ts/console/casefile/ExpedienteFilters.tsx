import { date } from "@/text/format";
import { options } from "@/text/labels";
import { Checkbox, Group, NativeSelect, Stack, TextInput } from "@mantine/core";
import { useDebouncedCallback } from "@mantine/hooks";
import type { ExpedienteView, Fase } from "@schema";
import { valuesInWords } from "../documents/labels";
import { BOX_READERS } from "../paper/labels";
import { PlaceFilter } from "../paper/PlaceSelect";
import { Shelf } from "../paper/Shelf";
import { Hint } from "../parts/Hint";
import type { Columns } from "../parts/Listing";
import { OfficeName, OfficeSelect } from "../parts/offices";
import { SecrecyBadge } from "../parts/secrecy";
import { StateFilter } from "../parts/StateFilter";
import { Status } from "../parts/Status";
import { useFilters } from "../parts/useFilters";
import { useHas } from "../session/me";
import { ruleName } from "../trd/labels";
import { ReadersBadge } from "./ExpedienteReaders";
import { ESTADOS, ESTADOS_LEGIBLES, FASES } from "./labels";
import { DESTINOS, SituationBadges, type useSituations } from "./Situation";

interface Filters {
  q: string;
  estado: keyof typeof ESTADOS_LEGIBLES;
  fase: Fase;
  dependencia: string;
  vencidos: string;
  caja: string;
  ubicacion_id: string;
}

/** The query for `/expedientes`, from the filters in the page's address. */
export function useExpedienteQuery() {
  const [{ q, estado, fase, dependencia, vencidos, caja, ubicacion_id }] = useFilters<Filters>();
  return { q, estado, fase, dependencia, caja, ubicacion_id, vencidos: vencidos ? true : undefined };
}

export function ExpedienteFilters() {
  const [filters, set] = useFilters<Filters>();
  const search = useDebouncedCallback((q: string) => set({ q: q.trim() }), 300);
  const searchBox = useDebouncedCallback((caja: string) => set({ caja: caja.trim() }), 300);
  const seesShelves = useHas(...BOX_READERS);
  return (
    <Group role="search" aria-label="Expedientes" align="flex-end" gap="sm">
      <TextInput
        type="search"
        label="Número o nombre"
        placeholder="También contratista, NIT…"
        flex="1 1 11rem"
        maxLength={200}
        defaultValue={filters.q}
        onChange={(event) => search(event.target.value)}
      />
      <StateFilter of={ESTADOS_LEGIBLES} value={filters.estado} onChange={(estado) => set({ estado })} />
      <NativeSelect
        label="Fase"
        data={[{ value: "", label: "Todas" }, ...options(FASES)]}
        value={filters.fase ?? ""}
        onChange={(event) => set({ fase: event.target.value })}
      />
      <OfficeSelect
        placeholder="Todas"
        clearable
        value={filters.dependencia ?? null}
        onChange={(dependencia) => set({ dependencia })}
      />
      <TextInput
        type="search"
        label="Caja"
        w={100}
        maxLength={200}
        defaultValue={filters.caja}
        onChange={(event) => searchBox(event.target.value)}
      />
      {seesShelves && <PlaceFilter value={filters.ubicacion_id} onChange={(ubicacion_id) => set({ ubicacion_id })} />}
      <Checkbox
        label="Retención vencida"
        pb={8}
        checked={!!filters.vencidos}
        onChange={(event) => set({ vencidos: event.target.checked ? "true" : null })}
      />
    </Group>
  );
}

/** What a list says of an expediente, after its number. */
export function expedienteColumns(situations: ReturnType<typeof useSituations>): Columns<ExpedienteView> {
  return {
    Situación: (file) => (
      <Stack gap={2} align="flex-start">
        <SituationBadges of={situations.of(file)} />
        <Status of={file.estado} in={ESTADOS} />
        <SecrecyBadge level={file.nivel_acceso} />
        <ReadersBadge listed={file.con_lectores} />
      </Stack>
    ),
    Nombre: (file) => (
      <div className="written">
        {file.nombre}
        <Hint>{ruleName(file)}</Hint>
        <Hint>{valuesInWords(file.campos)}</Hint>
      </div>
    ),
    Dependencia: (file) => (
      <>
        <OfficeName code={file.dependencia} />
        <Hint>{FASES[file.fase]}</Hint>
        <Hint className="written">{file.soporte !== "electronico" && <Shelf of={file} />}</Hint>
      </>
    ),
    Retención: (file) => {
      const fate = situations.of(file)?.destino_final;
      return (
        <>
          {file.retener_hasta ? `Hasta el ${date(file.retener_hasta)}` : "Sin empezar"}
          <Hint>{fate && DESTINOS[fate][0]}</Hint>
        </>
      );
    },
  };
}
