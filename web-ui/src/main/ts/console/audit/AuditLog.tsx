import { addressOf } from "@/api/client";
import { complaints } from "@/api/problem";
import { dateTime, daysAfter, instantAt } from "@/text/format";
import { Anchor, Button, Group, Text } from "@mantine/core";
import type { AuditEntry } from "@schema";
import { useNavigate } from "react-router";
import { api, useList } from "../api";
import { DownloadButton } from "../parts/ActButton";
import { IN_ROW } from "../parts/FormButton";

import { DataTable } from "../parts/Listing";
import { Page } from "../parts/Page";
import { useFilters } from "../parts/useFilters";
import { AuditFilters, type Wanted } from "./AuditFilters";
import { Details } from "./Details";
import { EntryDetail } from "./EntryDetail";
import { Actor } from "./Names";
import { actOf, subjectOf } from "./particulars";
import { Subject } from "./Subject";

export default function AuditLog() {
  const [{ numero, usuario, actor, grupo, accion, objeto, desde, hasta }] = useFilters<Wanted>();
  const period = {
    desde: isDay(desde) ? instantAt(desde) : undefined,
    hasta: isDay(hasta) ? instantAt(daysAfter(hasta, 1)) : undefined,
  };
  const entries = useList("/auditoria", { query: { numero, usuario, actor, grupo, accion, objeto, ...period } });
  const numberError = complaints(entries.error).numero;
  const navigate = useNavigate();
  const first = entries.items?.[0];
  return (
    <Page
      title="Auditoría"
      lead={
        <>
          Quién hizo qué, y cuándo. La exportación trae todo el registro con sus sellos, y se comprueba fuera del
          sistema con los{" "}
          <Anchor href={addressOf("/public/confianza.pem")} download>
            certificados de confianza
          </Anchor>
          .
        </>
      }
      actions={<DownloadButton file={() => api.file("/auditoria/exportacion")}>Exportar</DownloadButton>}
    >
      <AuditFilters numberError={numberError} />
      {objeto && first && (
        <Text>Solo se muestra el rastro de: {subjectOf(first) ? <Subject entry={first} /> : "un objeto"}</Text>
      )}
      {!numberError && (
        <DataTable
          label="Registro de auditoría"
          of={entries}
          empty="Ninguna entrada coincide con los filtros."
          columns={{
            Fecha: (entry) => dateTime(entry.ts),
            Quién: (entry) => <Actor entry={entry} />,
            Acción: (entry) => (
              <>
                <Text inherit fw={600}>
                  {actOf(entry)}
                </Text>
                {entry.objeto !== entry.actor_id && <Subject entry={entry} />}
              </>
            ),
            Datos: (entry) => <Details entry={entry} most={5} />,
            Acciones: (entry) => (
              <Group gap={0} wrap="nowrap">
                <EntryDetail entry={entry} />
                {entry.objeto && !objeto && !numero && (
                  <Button {...IN_ROW} onClick={() => void navigate(`/auditoria?${trailOf(entry)}`)}>
                    Ver su rastro
                  </Button>
                )}
              </Group>
            ),
          }}
        />
      )}
    </Page>
  );
}

/** A number also finds the entries that only mention its record. */
function trailOf(entry: AuditEntry): string {
  const { tipo = "", nombre } = entry.nombres[subjectOf(entry) ?? ""] ?? {};
  return nombre && ["radicado", "expediente", "lote", "transferencia"].includes(tipo)
    ? `numero=${encodeURIComponent(nombre)}`
    : `objeto=${entry.objeto}`;
}

/** A date field reports the years 0002, 0020 and 0202 on the way to 2026. */
function isDay(value: string | undefined): value is string {
  return /^[1-8]\d{3}-/.test(value ?? "") && !Number.isNaN(Date.parse(value ?? ""));
}
