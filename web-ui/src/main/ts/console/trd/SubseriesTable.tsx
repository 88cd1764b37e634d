import { count, matches } from "@/text/format";
import { Badge, Group, Stack, TextInput } from "@mantine/core";
import type { Subserie, Trd } from "@schema";
import { useState } from "react";
import { api, useAll } from "../api";
import { ReadersBadge } from "../casefile/ExpedienteReaders";
import { ReadersButton } from "../casefile/ReadersButton";
import { Facts } from "../parts/Facts";
import { FormButton, IN_ROW } from "../parts/FormButton";
import { Hint } from "../parts/Hint";
import { DataTable } from "../parts/Listing";
import { Loaded } from "../parts/Loaded";
import { byCode, OfficeName } from "../parts/offices";
import { Status } from "../parts/Status";
import { useInParts } from "../parts/useInParts";
import { useHas } from "../session/me";
import { ContenidoButton } from "./ContenidoButton";
import { described, DISPOSICIONES, ruleName, statesOf } from "./labels";
import { AddRule, DeleteRule, EditRule } from "./RuleForm";

export function SubseriesTable({ trd, dependencia }: { trd: Trd; dependencia?: string }) {
  const archivist = useHas("ARCHIVISTA");
  const [search, setSearch] = useState("");
  const read = useAll("/trd/{version}/subseries", { path: { version: trd.version }, query: { dependencia } });
  const found = (rule: Subserie) => matches(`${rule.codigo} ${rule.serie} ${rule.subserie}`, search);
  const inOrder = (one: Subserie, other: Subserie) =>
    byCode(one.dependencia, other.dependencia) || byCode(one.codigo, other.codigo);
  return (
    <Loaded read={read}>
      {(rules) => (
        <>
          <Group justify="space-between" align="flex-end">
            <TextInput
              type="search"
              label="Buscar por nombre o código"
              w={300}
              value={search}
              onChange={(event) => setSearch(event.target.value)}
            />
            {archivist && (trd.estado === "borrador" || trd.tablas_en_borrador > 0) && (
              <AddRule version={trd.version} dependencia={dependencia} rules={rules} />
            )}
          </Group>
          <Rules
            trd={trd}
            all={rules.filter(found).sort(inOrder)}
            empty={rules.length > 0 ? "Ninguna subserie coincide con la búsqueda." : "Aquí no hay subseries."}
          />
        </>
      )}
    </Loaded>
  );
}

function Rules({ trd, all, empty }: { trd: Trd; all: Subserie[]; empty: string }) {
  const { version } = trd;
  const archivist = useHas("ARCHIVISTA");
  const rules = useInParts(all);
  const listed = new Set(
    useAll("/trd/{version}/lectores", { path: { version } }).data?.map(({ subserie_id }) => subserie_id),
  );
  return (
    <DataTable
      label="Subseries"
      of={rules}
      empty={empty}
      columns={{
        Dependencia: (rule) => (
          <Stack gap={2} align="flex-start">
            <OfficeName code={rule.dependencia} />
            {rule.estado !== trd.estado && <Status of={rule.estado} in={statesOf(trd)} />}
          </Stack>
        ),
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
            <Group gap={2} maw={260}>
              {archivist && rule.estado === "borrador" && (
                <>
                  <EditRule rule={rule} />
                  <DeleteRule rule={rule} />
                </>
              )}
              {archivist && rule.estado !== "borrador" && <HumanRightsMark rule={rule} />}
              {archivist && <ContenidoButton rule={rule} />}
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
            </Group>
          )),
      }}
    />
  );
}

function Description({ rule }: { rule: Subserie }) {
  const more = described(rule, [
    "tipos_documentales",
    "tipos_obligatorios",
    "campos",
    "soporte",
    "reproduccion",
    "procedimiento",
  ]);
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
