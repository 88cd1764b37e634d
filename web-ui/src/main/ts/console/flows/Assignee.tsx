import { ROLES } from "@/text/labels";
import { NativeSelect, type SelectProps } from "@mantine/core";
import type { FlowDefinition, Role, Transition } from "@schema";
import { useState } from "react";
import { useAll } from "../api";
import { Picker } from "../parts/Picker";

/** Picks who takes a request, among the roles that can move it on. */
export function Assignee({
  flow,
  step,
  ...select
}: Omit<SelectProps, "step"> & { flow: FlowDefinition; step: Transition }) {
  const ends = [step.to, ...(step.decision?.rules.map((rule) => rule.to) ?? [])];
  const next = flow.transitions.filter(({ from }) => from.some((state) => ends.includes(state)));
  const roles = [...new Set((next.length > 0 ? next : flow.transitions).flatMap((transition) => transition.roles))];
  const [rol, setRole] = useState(roles[0]);
  const colleagues = useAll("/workflows/usuarios", { query: { rol } });
  return (
    <>
      {roles.length > 1 && (
        <NativeSelect
          label="Rol de quien la recibe"
          data={roles.map((value) => ({ value, label: ROLES[value] }))}
          value={rol}
          onChange={(event) => {
            setRole(event.target.value as Role);
            select.onChange?.(null, { value: "", label: "" });
          }}
        />
      )}
      <Picker
        key={rol}
        label="Quién la recibe"
        description="Desde entonces solo esa persona la verá"
        required
        data={colleagues.data?.map(({ id, nombre, username }) => ({ value: id, label: `${nombre} (${username})` }))}
        {...select}
        error={select.error ?? colleagues.error?.message}
      />
    </>
  );
}
