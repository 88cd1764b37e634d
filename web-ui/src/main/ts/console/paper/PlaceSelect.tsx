import type { SelectProps } from "@mantine/core";
import { useAll } from "../api";
import { Picker } from "../parts/Picker";

/** Picks a depósito or a shelf. */
export function PlaceSelect(props: SelectProps) {
  const places = useAll("/ubicaciones");
  return (
    <Picker
      label="Depósito o estante"
      autoSelectOnBlur
      data={places.data?.map(({ id, nombre_completo }) => ({ value: id, label: nombre_completo }))}
      nothingFoundMessage={
        places.data?.length === 0 ? "Aún no hay: el archivo los crea en Cajas, Depósitos y estantes" : "Sin resultados"
      }
      {...props}
      error={props.error ?? places.error?.message}
    />
  );
}

/** It is not shown until there is a place to choose. */
export function PlaceFilter({ value, onChange }: { value?: string; onChange: (id: string | null) => void }) {
  const none = !useAll("/ubicaciones").data?.length;
  return !none && <PlaceSelect placeholder="Todos" clearable w={260} value={value ?? null} onChange={onChange} />;
}
