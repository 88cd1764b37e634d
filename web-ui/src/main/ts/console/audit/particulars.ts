import { CAUSES } from "@/text/causes";
import { size, words } from "@/text/format";
import { NIVELES, ROLES } from "@/text/labels";
import { isRecord, readable } from "@/text/values";
import { AuditAction as ACTIONS } from "@generated/descriptions";
import type { AuditAction, AuditEntry, Evento } from "@schema";
import { CAUSES as RESTORES } from "../admin/Restoration";
import { STEPS, TRAMITES } from "../correspondence/labels";
import { OPOSICIONES, REASONS } from "../disposal/labels";
import { ENVIOS } from "../filing/Shipments";
import { EVENTS } from "../operation/DeadLetters";
import { RESOLUTIONS } from "../operation/resolutions";
import { DANOS, LUGARES } from "../preservation/Failures";
import { COPIES } from "../preservation/labels";
import { CODES, FIELDS, SETTINGS } from "./labels";

type Entry = Pick<AuditEntry, "accion" | "objeto" | "payload" | "nombres">;
type Payload = Record<string, unknown>;

/** Words, or an id of which the entry has the name. */
export type Part = string | { id: string };

export type Particular = [label: string, value: Part[]];

const ID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

const labels = <One>(table: Partial<Record<string, One>>, label: (one: One) => string) =>
  Object.fromEntries(Object.entries(table).map(([code, one]) => [code, label(one!)]));

const WORDS: Partial<Record<string, string>> = {
  ...labels({ ...TRAMITES, ...ENVIOS, ...OPOSICIONES }, ([label]) => label),
  ...labels(RESOLUTIONS, ({ finding }) => finding),
  ...labels(COPIES, ({ name }) => name),
  ...{ ...ROLES, ...NIVELES, ...EVENTS, ...DANOS, ...LUGARES, ...RESTORES, ...CAUSES, ...CODES },
};

/** These acts carry some values whether or not they changed, as the first release's did. */
const EDITS: AuditAction[] = [
  "auth.usuario_actualizado",
  "entidad.dependencia_actualizada",
  "document.radicado_actualizado",
  "archive.expediente_actualizado",
  "entidad.operador_postal_configurado",
];
const CARRIED = ["activo", "dependencia", "estados", "jefe", "nivel_acceso", "padre", "retener_hasta", "roles"];

/** What came with an act, and is not a field that it changed. */
const NOTES = ["comentario", "fecha", "motivo", "por_ausencia_de", "resultado", "solicitante"];

const ONLY_IF_TRUE = ["alarga_plazo", "automatico", "retroceso"];

/** The key of what a field was before, by the key of what it is. */
const FORMER: Partial<Record<string, string>> = {
  roles: "roles_anteriores",
  lectores: "lectores_anteriores",
  nivel_acceso: "nivel_anterior",
  jefe_id: "jefe_anterior_id",
  dependencia_id: "dependencia_anterior_id",
  responsable_id: "responsable_anterior_id",
  status: "status_anterior",
  provisioning_status: "provisioning_anterior",
};

/** A step of a trámite goes by its own name. The first release recorded an extension as one. */
export function actOf({ accion, payload }: Entry): string {
  const { evento } = payload as { evento?: Evento };
  return evento && accion === "document.tramite_actualizado" && evento in STEPS
    ? `Trámite: ${STEPS[evento]}`
    : ACTIONS[accion].label;
}

/** The id of what an entry is about. A notification has no name, and goes by its radicado. */
export function subjectOf({ objeto, payload, nombres }: Entry): string | undefined {
  const { radicado_id, objeto_id, subserie_id } = payload as Partial<Record<string, string>>;
  return [objeto, radicado_id, objeto_id, subserie_id].find((id): id is string => !!id && id in nombres);
}

/** An entry's payload as a person reads it. Ids that have no name are left to the sealed entry. */
export function particularsOf(entry: Entry): Particular[] {
  const { campos, values } = changesIn(entry);
  const subject = subjectOf(entry);
  const lines = Object.entries(values).flatMap(([key, value]): Particular[] => {
    const field = fieldOf(key);
    const untold =
      value === subject ||
      ["evento", "ejecucion_id"].includes(key) ||
      (key === "usuario_id" && value === values.a_cargo_id) ||
      (key === "a_cargo_id" && value === values.responsable_id) ||
      (key === "activo" && value === true && !campos.includes(key)) ||
      Object.values(FORMER).includes(key) ||
      (value === false && ONLY_IF_TRUE.includes(key)) ||
      (EDITS.includes(entry.accion) && CARRIED.includes(field) && !campos.includes(field));
    const former = values[FORMER[key] ?? ""];
    const emptied = campos.includes(field) || former !== undefined;
    const parts = partsOf(key, value, entry);
    if (untold || (parts.length === 0 && !emptied)) {
      return [];
    }
    const now: Particular = [key === "usuario_id" ? "Para" : labelOf(key), orNone(key, parts)];
    return former === undefined ? [now] : [now, ["Antes", orNone(key, partsOf(key, former, entry))]];
  });
  const shown = Object.keys(values).map(fieldOf);
  const others = campos.filter((field) => !shown.includes(field) && !NOTES.includes(field));
  // The first release listed the fields of an account that were sent, changed or not.
  const verb = entry.accion === "auth.usuario_actualizado" && "roles" in values ? "Guardó" : "Cambió";
  return others.length > 0 ? [...lines, [verb, others.map(labelOf)]] : lines;
}

function changesIn({ accion, payload }: Entry): { campos: string[]; values: Payload } {
  const { campos = [], ...values } = payload as Payload & { campos?: string[] };
  const { antes, despues } = values;
  if (isRecord(antes) && isRecord(despues)) {
    const differing = ["status", "provisioning_status"].filter((key) => antes[key] !== despues[key]);
    const pairs = differing.flatMap((key) => [
      [key, despues[key]],
      [FORMER[key], antes[key]],
    ]);
    return { campos, values: Object.fromEntries(pairs) as Payload };
  }
  // The first release named the group of settings where it now lists their fields.
  const grupo = accion === "entidad.configuracion_actualizada" && campos.find((field) => field in SETTINGS);
  const { grupo: own = grupo || undefined, ...rest } = values;
  return { campos: campos.filter((field) => field !== grupo), values: own ? { grupo: own, ...rest } : values };
}

function partsOf(key: string, value: unknown, entry: Entry): Part[] {
  if (Array.isArray(value)) {
    const named = value.flatMap((one) => partsOf(key, one, entry));
    const more = value.length - named.length;
    return more === 0 ? named : [...named, named.length > 0 ? `y ${readable(more)} más` : readable(more)];
  }
  if (isRecord(value)) {
    const inner = ([name, one]: [string, unknown]) => {
      const parts = partsOf(name, one, entry).filter((part) => typeof part === "string");
      return `${labelOf(name)}: ${parts.join(", ")}`;
    };
    return Object.entries(value).map(inner);
  }
  if (typeof value === "string") {
    return ID.test(value) ? (value in entry.nombres ? [{ id: value }] : []) : [wordOf(key, value)];
  }
  return value === null ? [] : [key === "tamano" ? size(Number(value)) : readable(value)];
}

function wordOf(key: string, code: string): string {
  if (/^\d{4}-/.test(code)) {
    return readable(code);
  }
  if (key === "provisioning_status" && code === "active") {
    return "Completo";
  }
  const own = key === "grupo" ? SETTINGS[code] : key.startsWith("motivo") ? REASONS[code] : undefined;
  return (own ?? WORDS[code] ?? words(code)).replace(/\.$/, "");
}

const fieldOf = (key: string) => key.replace(/_id$/, "");

const labelOf = (key: string) => FIELDS[fieldOf(key)] ?? words(fieldOf(key));

const orNone = (key: string, parts: Part[]) =>
  parts.length > 0 ? parts : [key === "lectores" ? "sin lista" : "ninguno"];
