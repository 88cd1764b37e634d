import { count } from "@/text/format";
import { NativeSelect, type SelectProps } from "@mantine/core";
import type { Disposicion, Subserie } from "@schema";
import { useState } from "react";
import { useAll } from "../api";
import { useOfficeNames } from "../parts/offices";
import { Picker } from "../parts/Picker";
import { DISPOSICIONES, ruleName, versionName } from "./labels";
import { useVersions } from "./useVersions";

interface Props extends SelectProps {
  /** Only those of some offices, or with a disposition. */
  ofOffice?: (office: string) => boolean;
  disposition?: Disposicion;
  /** For a new expediente, which no old table serves. */
  inForceOnly?: boolean;
}

/** The options of a picker of subseries, each with what tells it from its namesakes. */
export function useRuleOptions() {
  const officeName = useOfficeNames();
  return (rules: Subserie[]) =>
    rules.map((one) => ({ value: one.id, label: `${ruleName(one)} (${officeName(one.dependencia)})` }));
}

/** Picks a subseries, of the tables in force unless an old one is chosen, and says what its rule is. */
export function SubserieSelect({ ofOffice = () => true, disposition, inForceOnly, ...props }: Props) {
  const [version, choose] = useState("");
  const inForce = useAll("/subseries", {}, { enabled: version === "" });
  const old = useAll("/trd/{version}/subseries", { path: { version } }, { enabled: version !== "" });
  const all = version === "" ? inForce : old;
  const optionsOf = useRuleOptions();
  const rules =
    all.data?.filter(
      (rule) =>
        rule.estado !== "borrador" && ofOffice(rule.dependencia) && (!disposition || rule.disposicion === disposition),
    ) ?? [];
  const rule = rules.find(({ id }) => id === props.value);
  const none =
    all.data &&
    rules.length === 0 &&
    (inForceOnly ? "No hay una TRD vigente para su dependencia. Avise al archivo." : "No hay subseries para elegir.");
  return (
    <>
      {!inForceOnly && (
        <OldVersions
          value={version}
          onChange={(chosen) => {
            choose(chosen);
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
        data={optionsOf(rules)}
        {...props}
        error={props.error ?? all.error?.message ?? none}
      />
    </>
  );
}

function OldVersions({ value, onChange }: { value: string; onChange: (version: string) => void }) {
  const old = useVersions().versions.filter((trd) => trd.tablas_derogadas > 0);
  return (
    old.length > 0 && (
      <NativeSelect
        label="Versión de la TRD"
        description="Las tablas derogadas y las TVD sirven solo para expedientes antiguos"
        data={[
          { value: "", label: "Las tablas vigentes" },
          ...old.map((trd) => ({
            value: trd.version,
            label: trd.estado === "derogada" ? versionName(trd) : trd.version,
          })),
        ]}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    )
  );
}
