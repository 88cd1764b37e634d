import { actOf, particularsOf, subjectOf } from "@/console/audit/particulars";
import type { AuditAction, Mention } from "@schema";
import { expect, test } from "vitest";

const id = (n: number) => `00000000-0000-7000-8000-${String(n).padStart(12, "0")}`;
const [ANA, OFFICE, LETTER, NAMELESS] = [id(1), id(2), id(3), id(4)];
const named = (tipo: Mention["tipo"], nombre: string): Mention => ({ tipo, nombre, clave: null, baja: null });
const nombres = {
  [ANA]: named("usuario", "Ana"),
  [OFFICE]: named("dependencia", "Despacho"),
  [LETTER]: named("radicado", "2026-E-000001"),
};

function read(accion: AuditAction, payload: object): string[] {
  return particularsOf({ accion, objeto: null, payload, nombres }).map(
    ([label, parts]) =>
      `${label}: ${parts.map((part) => (typeof part === "string" ? part : nombres[part.id]?.nombre)).join(", ")}`,
  );
}

test("ids get their names under any key, and those without one are counted or left out", () => {
  const payload = { testigo_id: ANA, hold_id: NAMELESS, lectores: [ANA, NAMELESS], anexos: [NAMELESS, NAMELESS] };
  expect(read("archive.expediente_lectores", payload)).toEqual(["Testigo: Ana", "Lectores: Ana, y 1 más", "Anexos: 2"]);
});

test("an edit shows only what it changed", () => {
  expect(read("entidad.dependencia_actualizada", { campos: ["jefe"], jefe_id: null, padre_id: OFFICE })).toEqual([
    "Jefe: ninguno",
  ]);
  expect(read("document.radicado_actualizado", { campos: ["asunto", "motivo"], nivel_acceso: "publica" })).toEqual([
    "Cambió: Asunto",
  ]);
  expect(read("auth.roles_cambiados", { roles: ["AUDITOR"], roles_anteriores: [] })).toEqual([
    "Roles: Auditoría",
    "Antes: ninguno",
  ]);
});

test("the first release's entries read as the present ones do", () => {
  const powers = { roles: ["ADMIN"], nivel_acceso: "publica", dependencia_id: OFFICE, activo: true };
  expect(read("auth.usuario_actualizado", { ...powers, campos: ["password"] })).toEqual(["Guardó: Contraseña"]);
  expect(read("entidad.configuracion_actualizada", { campos: ["eliminacion"], dias_oposicion: 60 })).toEqual([
    "Sección: Eliminación",
    "Días para oponerse: 60",
  ]);
  const state = (status: string) => ({ status, provisioning_status: "active", veredicto: "OPERATIVA" });
  expect(read("tenant.updated", { antes: state("active"), despues: state("suspended") })).toEqual([
    "Estado: Suspendida",
    "Antes: Activa",
  ]);
  const step = { objeto: LETTER, payload: { evento: "prorrogar" }, nombres };
  expect(actOf({ accion: "document.tramite_actualizado", ...step })).toBe("Trámite: Plazo prorrogado");
});

test("a notification goes by its radicado", () => {
  const entry = { objeto: NAMELESS, payload: { radicado_id: LETTER }, nombres };
  expect(subjectOf({ accion: "notification.creada", ...entry })).toBe(LETTER);
});
