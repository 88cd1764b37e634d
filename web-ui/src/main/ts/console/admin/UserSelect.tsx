import type { SelectProps } from "@mantine/core";
import type { AccountView } from "@schema";
import { useAll } from "../api";
import { useOfficeNames } from "../parts/offices";
import { Picker } from "../parts/Picker";

/** Picks one of the enabled users that `among` admits. */
export function UserSelect({ among, ...props }: SelectProps & { among?: (user: AccountView) => boolean }) {
  const users = useAll("/usuarios");
  const nameOf = useOfficeNames();
  const data = users.data
    ?.filter((user) => user.activo && (among?.(user) ?? true))
    .map(({ id, nombre, username, cargo, dependencia }) => ({
      value: id,
      label: [`${nombre} (${username})`, cargo, nameOf(dependencia)].filter(Boolean).join(" · "),
    }));
  return <Picker autoSelectOnBlur data={data} {...props} error={props.error ?? users.error?.message} />;
}

/** An archivist can succeed someone who leaves only places on lists of readers. */
export function SuccessorSelect({
  leaver,
  onlyReads,
  ...props
}: SelectProps & { leaver: AccountView; onlyReads?: boolean }) {
  return (
    <UserSelect
      label="Quién los recibe"
      among={({ id, roles, dependencia, jefe_de }) =>
        id !== leaver.id &&
        ((roles.includes("FUNCIONARIO") && (!!dependencia || jefe_de.length > 0)) ||
          (!!onlyReads && roles.includes("ARCHIVISTA")))
      }
      {...props}
    />
  );
}
