import { date } from "@/text/format";
import { Alert, Group } from "@mantine/core";
import type { Hold } from "@schema";
import { ShieldAlert } from "lucide-react";
import { api } from "../api";
import { FormButton } from "../parts/FormButton";
import { ReasonButton } from "../parts/ReasonButton";
import { useHas } from "../session/me";

export function PlaceHold({ id }: { id: string }) {
  return (
    <ReasonButton
      label="Imponer bloqueo"
      title="Imponer un bloqueo legal (hold)"
      explain="Mientras dure, el expediente no se elimina y no se le puede quitar ningún documento ni radicado. Úselo ante un litigio, una investigación o la orden de una autoridad."
      act={(body) => api.post("/expedientes/{id}/holds", { path: { id }, body })}
      done="Bloqueo impuesto."
    />
  );
}

export function Holds({ holds }: { holds: Hold[] }) {
  const archivist = useHas("ARCHIVISTA");
  return holds.map((hold) => (
    <Alert
      key={hold.id}
      role="note"
      color="yellow"
      icon={<ShieldAlert />}
      title={`Bloqueo legal desde el ${date(hold.impuesto_at)}: no se puede eliminar`}
    >
      <Group justify="space-between">
        <span className="written">{hold.motivo}</span>
        {archivist && (
          <FormButton
            label="Levantar bloqueo"
            button={{ size: "xs" }}
            explain={
              <span className="written">
                {`Se impuso por este motivo: «${hold.motivo}». Si no queda otro bloqueo, el expediente podrá eliminarse cuando le corresponda.`}
              </span>
            }
            onSubmit={() =>
              api.delete("/expedientes/{id}/holds/{hold}", { path: { id: hold.expediente_id, hold: hold.id } })
            }
            done="Bloqueo levantado."
          />
        )}
      </Group>
    </Alert>
  ));
}
