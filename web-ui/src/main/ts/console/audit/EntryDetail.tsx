import { dateTime } from "@/text/format";
import { Button, Code, Stack } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import type { AuditEntry } from "@schema";
import { Dialog } from "../parts/Dialog";
import { Facts } from "../parts/Facts";
import { IN_ROW } from "../parts/FormButton";
import { Details } from "./Details";
import { Actor } from "./Names";
import { actOf, subjectOf } from "./particulars";
import { Subject } from "./Subject";

/** The whole entry, and on request its codes and ids: they are what an auditor compares with the export. */
export function EntryDetail({ entry }: { entry: AuditEntry }) {
  const [opened, dialog] = useDisclosure();
  const { id, accion, actor, actor_id, objeto, payload } = entry;
  return (
    <>
      <Button {...IN_ROW} onClick={dialog.open}>
        Detalle
      </Button>
      {opened && (
        <Dialog title={actOf(entry)} onClose={dialog.close} size="xl">
          <Stack gap="sm">
            <Facts
              of={{
                Fecha: dateTime(entry.ts),
                Quién: <Actor entry={entry} />,
                Sobre: subjectOf(entry) && <Subject entry={entry} />,
              }}
            />
            <div>
              <Details entry={entry} />
            </div>
            <details>
              <summary>Tal como se sella y se exporta</summary>
              <Code block className="written" style={{ whiteSpace: "pre-wrap" }}>
                {JSON.stringify({ id, accion, actor, actor_id, objeto, payload }, null, 2)}
              </Code>
            </details>
          </Stack>
        </Dialog>
      )}
    </>
  );
}
