import { type MultiSelectProps, type SelectProps } from "@mantine/core";
import { useAll } from "../api";
import { MultiPicker } from "./MultiPicker";
import { Picker } from "./Picker";

/** The closed ones too, since old records keep their names. */
export function useOffices() {
  return useAll("/dependencias", { query: { cerradas: true } });
}

function useChoices(except: string[] = [], closedToo = false) {
  const offices = useOffices();
  const data = offices.data
    ?.filter(({ codigo, sucesora }) => (closedToo || !sucesora) && !except.includes(codigo))
    .map(({ codigo, nombre, sucesora }) => ({
      value: codigo,
      label: `${codigo} · ${nombre}${sucesora ? " (cerrada)" : ""}`,
    }))
    .sort((one, other) => byCode(one.value, other.value));
  return { data, failure: offices.error?.message };
}

export function byCode(one: string, other: string): number {
  return one.localeCompare(other, "es", { numeric: true });
}

/** Picks an open office by its code. `closedToo` is for an inventory, which names the office that produced a file. */
export function OfficeSelect({
  except,
  closedToo,
  ...props
}: SelectProps & { except?: string[]; closedToo?: boolean }) {
  const { data, failure } = useChoices(except, closedToo);
  return <Picker label="Dependencia" autoSelectOnBlur data={data} {...props} error={props.error ?? failure} />;
}

export function OfficesSelect(props: MultiSelectProps) {
  const { data, failure } = useChoices();
  return <MultiPicker data={data} {...props} error={props.error ?? failure} />;
}

/** Gives an office's name from its code. */
export function useOfficeNames(): (code: string | null) => string | null {
  const offices = useOffices().data;
  return (code) => offices?.find((office) => office.codigo === code)?.nombre ?? code;
}

export function OfficeName({ code }: { code: string | null }) {
  return useOfficeNames()(code);
}
