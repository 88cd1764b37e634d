import { count, date } from "@/text/format";
import { options, TIPOS_DE_PETICION } from "@/text/labels";
import type { SelectProps } from "@mantine/core";
import { useRead } from "../api";
import { Picker } from "../parts/Picker";

/** It comes last, so that typing "petición" does not pick it. */
const NONE = { value: "ninguno", label: "No es una petición" };

/** Picks a kind of petition, or "" for none, and tells the deadline that it would have if received on `from`. */
export function PetitionSelect({ from, value, onChange, ...select }: SelectProps & { from: string }) {
  const dias = useRead("/configuracion/radicacion").data?.terminos?.[String(value)] ?? 0;
  const deadline = useRead("/calendario/vencimiento", { query: { desde: from, dias } }, { enabled: dias > 0 }).data;
  return (
    <Picker
      label="Tipo de petición"
      required
      withAsterisk={false}
      autoSelectOnBlur
      data={[...options(TIPOS_DE_PETICION), NONE]}
      value={value === "" ? NONE.value : value}
      onChange={(kind, option) => onChange?.(kind === NONE.value ? "" : kind, option)}
      description={
        <span role="status">
          {value === "" && "Sin plazo de respuesta"}
          {deadline && `${count(dias, "día hábil", "días hábiles")}: vence el ${date(deadline.vence)}`}
        </span>
      }
      inputWrapperOrder={["label", "input", "description", "error"]}
      {...select}
    />
  );
}
