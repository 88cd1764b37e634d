import { count } from "@/text/format";
import { NativeSelect, type SelectProps } from "@mantine/core";
import type { Disposicion } from "@schema";
import { useState } from "react";
import { useAll } from "../api";
import { Picker } from "../parts/Picker";
import { DISPOSICIONES, ruleName } from "./labels";
import { useVersions } from "./useVersions";

interface Props extends SelectProps {
  /** Only those of some offices, or with a disposition. */
  ofOffice?: (office: string) => boolean;
  disposition?: Disposicion;
}

/** Picks a subseries, of the latest TRD unless another is chosen, and says what its rule is. */
export function SubserieSelect({ ofOffice = () => true, disposition, ...props }: Props) {
  const { read, names } = useVersions();
  const [chosen, choose] = useState<string>();
  const version = chosen ?? names[0] ?? "";
  const all = useAll("/trd/{version}/subseries", { path: { version } }, { enabled: version !== "" });
  const rules =
    all.data?.filter((rule) => ofOffice(rule.dependencia) && (!disposition || rule.disposicion === disposition)) ?? [];
  const rule = rules.find(({ id }) => id === props.value);
  const none = read.data?.length === 0 || (all.data && rules.length === 0);
  return (
    <>
      {names.length > 1 && (
        <NativeSelect
          label="Versión de la TRD"
          data={names}
          value={version}
          onChange={(event) => {
            choose(event.target.value);
            props.onChange?.("", { value: "", label: "" });
          }}
        />
      )}
      <Picker
        key={version}
        label="Subserie"
        required
        limit={100}
        inputWrapperOrder={["label", "input", "description", "error"]}
        description={
          rule &&
          `${count(rule.anios_gestion, "año")} en gestión y ${count(rule.anios_central, "año")} en el archivo central. ${rule.ddhh ? "Derechos humanos: no se elimina" : DISPOSICIONES[rule.disposicion]}.`
        }
        data={rules.map((one) => ({ value: one.id, label: `${ruleName(one)} (dependencia ${one.dependencia})` }))}
        {...props}
        error={props.error ?? (read.error ?? all.error)?.message ?? (none && "La TRD no tiene subseries para elegir.")}
      />
    </>
  );
}
