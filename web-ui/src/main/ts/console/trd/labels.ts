import { count } from "@/text/format";
import type { AspectoSubserie, Campo, Disposicion, EstadoTrd, Subserie, TipoCampo, Trd } from "@schema";
import type { Statuses } from "../parts/Status";

export const DISPOSICIONES: Record<Disposicion, string> = {
  CT: "Conservación total",
  E: "Eliminación",
  S: "Selección",
};

export const ESTADOS_TRD: Statuses<EstadoTrd> = {
  borrador: ["Borrador", "yellow"],
  vigente: ["Vigente", "green"],
  derogada: ["Derogada", "gray"],
};

/** A TVD never ruled, so it is not called repealed. */
export function statesOf({ clase }: Pick<Trd, "clase">): Statuses<EstadoTrd> {
  return clase === "tvd" ? { ...ESTADOS_TRD, derogada: ["TVD", "gray"] } : ESTADOS_TRD;
}

export function versionName(trd: Trd): string {
  return `${trd.version} (${trd.clase === "tvd" && trd.estado === "derogada" ? "TVD" : trd.estado})`;
}

export const TIPOS_DE_CAMPO: Record<TipoCampo, string> = {
  texto: "Texto",
  numero: "Número",
  valor: "Valor en pesos",
  fecha: "Fecha",
  nit: "NIT",
};

/** A series with no subseries carries the rule itself. */
export function ruleName({ codigo, serie, subserie }: Pick<Subserie, "codigo" | "serie" | "subserie">): string {
  return `${codigo} · ${subserie || serie}`;
}

function fieldInWords({ nombre, tipo, obligatorio, tipo_documental }: Campo): string {
  const notes = [TIPOS_DE_CAMPO[tipo], obligatorio && "obligatorio", tipo_documental && `en ${tipo_documental}`];
  return `${nombre} (${notes.filter(Boolean).join(", ")})`;
}

/** The name of each thing that a subseries says, and its value in words. What is absent is blank. */
export const ASPECTOS: Record<AspectoSubserie, [label: string, value: (rule: Subserie) => string]> = {
  codigo: ["Código", (rule) => rule.codigo],
  serie: ["Serie", (rule) => rule.serie],
  subserie: ["Nombre", (rule) => rule.subserie],
  anios_gestion: ["En gestión", (rule) => count(rule.anios_gestion, "año")],
  anios_central: ["En central", (rule) => count(rule.anios_central, "año")],
  disposicion: ["Disposición final", (rule) => DISPOSICIONES[rule.disposicion]],
  reproduccion: ["Reproducción técnica", (rule) => (rule.reproduccion ? "Sí" : "")],
  ddhh: ["Derechos humanos", (rule) => (rule.ddhh ? "Sí" : "")],
  soporte: ["Soporte", (rule) => rule.soporte ?? ""],
  procedimiento: ["Procedimiento", (rule) => rule.procedimiento ?? ""],
  tipos_documentales: ["Tipos documentales", (rule) => rule.tipos_documentales.join("\n")],
  tipos_obligatorios: ["Tipos obligatorios", (rule) => rule.tipos_obligatorios.join("\n")],
  campos: ["Campos", (rule) => rule.campos.map(fieldInWords).join("\n")],
};

export function described(rule: Subserie, aspects: AspectoSubserie[]): Record<string, string> {
  return Object.fromEntries(aspects.map((aspect) => [ASPECTOS[aspect][0], ASPECTOS[aspect][1](rule)]));
}
