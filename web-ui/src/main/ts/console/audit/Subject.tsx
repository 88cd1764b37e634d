import type { AuditEntry } from "@schema";
import { KINDS } from "./labels";
import { Name } from "./Names";
import { subjectOf } from "./particulars";

/** What an entry is about, with its kind. */
export function Subject({ entry }: { entry: AuditEntry }) {
  const id = subjectOf(entry) ?? "";
  const named = entry.nombres[id];
  return (
    named && (
      <>
        {KINDS[named.tipo][0]} <Name id={id} of={named} />
      </>
    )
  );
}
