import { options } from "@/text/labels";
import { AuditAction as ACTIONS } from "@generated/descriptions";
import { Button, Group, Paper, SimpleGrid, Stack, TextInput } from "@mantine/core";
import type { AuditGroup } from "@schema";
import { useState } from "react";
import { useAll } from "../api";
import { Picker } from "../parts/Picker";
import { useFilters } from "../parts/useFilters";
import { useHas, useMe } from "../session/me";
import { ACTORS, GROUPS } from "./labels";

export interface Wanted extends Record<
  "numero" | "usuario" | "actor" | "accion" | "objeto" | "desde" | "hasta",
  string
> {
  grupo: AuditGroup;
}

const PLATFORM_GROUPS: AuditGroup[] = ["plataforma", "ingresos", "permisos", "consultas", "preservacion", "operacion"];

export function AuditFilters({ numberError }: { numberError?: string }) {
  const [wanted, filter] = useFilters<Wanted>();
  const inEntity = useHas("AUDITOR");
  const groups = options(GROUPS).filter(({ value }) =>
    inEntity ? value !== "plataforma" : PLATFORM_GROUPS.includes(value),
  );
  const acts = Object.entries(ACTIONS)
    .filter(([, { group }]) => groups.some(({ value }) => value === group && value === (wanted.grupo ?? group)))
    .map(([value, { label }]) => ({ value, label }))
    .sort((a, b) => a.label.localeCompare(b.label, "es"));
  return (
    <Paper role="search" withBorder p="md">
      <Stack gap="xs">
        <SimpleGrid cols={{ base: 1, sm: 3 }} verticalSpacing="xs">
          {inEntity && <NumberSearch error={numberError} />}
          <UserPicker inEntity={inEntity} />
          <Picker
            label="Tipo de acto"
            placeholder="Todos"
            clearable
            data={groups}
            value={wanted.grupo ?? null}
            onChange={(grupo) => filter({ grupo, accion: null })}
          />
          <Picker
            label="Acción"
            placeholder="Todas"
            clearable
            data={acts}
            value={wanted.accion ?? null}
            onChange={(accion) => filter({ accion })}
          />
          {(["desde", "hasta"] as const).map((end) => (
            <TextInput
              type="date"
              label={end === "desde" ? "Desde" : "Hasta"}
              key={`${end}${!wanted[end]}`}
              defaultValue={wanted[end]}
              onChange={(event) => filter({ [end]: event.target.value })}
            />
          ))}
        </SimpleGrid>
        {Object.keys(wanted).length > 0 && (
          <Group>
            <Button
              variant="subtle"
              px="xs"
              onClick={() => filter(Object.fromEntries(Object.keys(wanted).map((name) => [name, null])))}
            >
              Quitar los filtros
            </Button>
          </Group>
        )}
      </Stack>
    </Paper>
  );
}

/** It searches on Enter, and on leaving the field, so that the list never ignores what the field shows. */
function NumberSearch({ error }: { error?: string }) {
  const [{ numero = "" }, filter] = useFilters<Wanted>();
  const [typed, setTyped] = useState(numero);
  const [applied, setApplied] = useState(numero);
  if (applied !== numero) {
    setApplied(numero);
    setTyped(numero);
  }
  const search = () => typed.trim() !== numero && filter({ numero: typed.trim(), objeto: null });
  return (
    <TextInput
      label="Número"
      placeholder="Radicado, expediente, lote o transferencia"
      autoComplete="off"
      value={typed}
      error={error}
      onChange={(event) => setTyped(event.target.value)}
      onKeyDown={(event) => event.key === "Enter" && search()}
      onBlur={search}
    />
  );
}

function UserPicker({ inEntity }: { inEntity: boolean }) {
  const [{ usuario, actor }, filter] = useFilters<Wanted>();
  const me = useMe();
  const users = useAll("/usuarios", {}, { enabled: inEntity });
  const accounts = (inEntity ? (users.data ?? []) : [{ ...me, activo: true }])
    .map(({ id, nombre, username, activo }) => ({
      value: id,
      label: `${nombre} (${username}${activo ? "" : ", cuenta desactivada"})`,
    }))
    .sort((a, b) => a.label.localeCompare(b.label, "es"));
  const others = options(ACTORS).filter(({ value }) => inEntity || !value.startsWith("plataforma:"));
  return (
    <Picker
      label="Usuario"
      placeholder="Lo que hizo, y lo hecho con su cuenta"
      clearable
      data={[...accounts, ...others]}
      error={users.error?.message}
      value={usuario ?? actor ?? null}
      onChange={(value) =>
        filter(value && value in ACTORS ? { actor: value, usuario: null } : { usuario: value, actor: null })
      }
    />
  );
}
