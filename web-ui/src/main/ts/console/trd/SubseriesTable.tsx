import { count } from "@/text/format";
import { Badge, Stack } from "@mantine/core";
import type { Subserie } from "@schema";
import { api, useAll, useList } from "../api";
import { ReadersBadge } from "../casefile/ExpedienteReaders";
import { ReadersButton } from "../casefile/ReadersButton";
import { Facts } from "../parts/Facts";
import { FormButton, IN_ROW } from "../parts/FormButton";
import { Hint } from "../parts/Hint";
import { DataTable } from "../parts/Listing";
import { OfficeName } from "../parts/offices";
import { useHas } from "../session/me";
import { DISPOSICIONES, ruleName } from "./labels";

export function SubseriesTable({ version, dependencia }: { version: string; dependencia?: string }) {
  const archivist = useHas("ARCHIVISTA");
  const rules = useList("/trd/{version}/subseries", { path: { version }, query: { dependencia } });
  const listed = new Set(
    useAll("/trd/{version}/lectores", { path: { version } }).data?.map(({ subserie_id }) => subserie_id),
  );
  return (
    <DataTable
      label="Subseries"
      of={rules}
      empty="Esta versión no tiene subseries de esa dependencia."
      columns={{
        Dependencia: (rule) => <OfficeName code={rule.dependencia} />,
        Código: (rule) => rule.codigo,
        "Serie y subserie": (rule) => (
          <Stack gap={2} align="flex-start">
            <Description rule={rule} />
            <ReadersBadge listed={listed.has(rule.id)} />
          </Stack>
        ),
        "En gestión": (rule) => count(rule.anios_gestion, "año"),
        "En central": (rule) => count(rule.anios_central, "año"),
        "Disposición final": (rule) => (
          <Stack gap={2} align="flex-start">
            {DISPOSICIONES[rule.disposicion]}
            {rule.ddhh && <Badge color="grape">Derechos humanos</Badge>}
          </Stack>
        ),
        Acciones:
          (archivist || listed.size > 0) &&
          ((rule) => (
            <Stack gap={2} align="flex-start">
              {archivist && <HumanRightsMark rule={rule} />}
              {(archivist || listed.has(rule.id)) && (
                <ReadersButton
                  kind="subserie"
                  id={rule.id}
                  label="Lectores"
                  title={`Lectores de ${ruleName(rule)}`}
                  button={{ ...IN_ROW, "aria-label": `Lectores: ${ruleName(rule)}` }}
                  mayStart={archivist}
                />
              )}
            </Stack>
          )),
      }}
    />
  );
}

function Description({ rule }: { rule: Subserie }) {
  const more = {
    "Tipos documentales": rule.tipos_documentales.join("\n"),
    Soporte: rule.soporte,
    "Reproducción técnica": rule.reproduccion && "Sí",
    Procedimiento: rule.procedimiento,
  };
  return (
    <div className="written">
      <Hint>{rule.serie}</Hint>
      {rule.subserie}
      {Object.values(more).some(Boolean) && (
        <details>
          <summary>Detalles</summary>
          <Facts columns={1} of={more} />
        </details>
      )}
    </div>
  );
}

function HumanRightsMark({ rule }: { rule: Subserie }) {
  const label = rule.ddhh ? "Quitar marca de DD. HH." : "Marcar como DD. HH.";
  return (
    <FormButton
      label={label}
      title={ruleName(rule)}
      button={{ ...IN_ROW, "aria-label": `${label}: ${ruleName(rule)}` }}
      danger={rule.ddhh}
      explain={
        rule.ddhh
          ? `Sus expedientes dejarán de estar protegidos como archivos de derechos humanos, y volverán a su disposición final: ${DISPOSICIONES[rule.disposicion].toLowerCase()}.`
          : "Los expedientes de una subserie de derechos humanos o de derecho internacional humanitario nunca se eliminan, diga lo que diga su disposición final."
      }
      onSubmit={() => api.patch("/subseries/{id}", { path: { id: rule.id }, body: { ddhh: !rule.ddhh } })}
      done={rule.ddhh ? "Marca retirada." : "Subserie marcada."}
    />
  );
}
