import type { Page } from "@playwright/test";
import { button, confirm, openRow, region, row } from "./support/archive";
import { act, expect, inspect, open, test } from "./support/test";

async function pick(page: Page, typed: string, name: string) {
  const dialog = page.getByRole("dialog");
  await dialog.getByPlaceholder("Escriba un nombre").fill(typed);
  await page.getByRole("option", { name }).click();
  await dialog.getByRole("heading").click();
}

async function dropLast(page: Page) {
  const dialog = page.getByRole("dialog");
  await dialog.getByPlaceholder("Escriba un nombre").press("Backspace");
  await dialog.getByRole("heading").click();
}

test("an employment file is for its readers, and the archive handles it by number", async ({
  page,
  entity,
  signIn,
}) => {
  const [reports, minutes] = await entity.importTrd();
  const archivist = await entity.as("archivista");
  await Promise.all([entity.as("auditor"), entity.as("colega", "FUNCIONARIO")]);
  const file = await archivist.post("/expedientes", {
    subserie_id: reports.id,
    nombre: "Historia laboral de Ana",
    caja: "4",
  });
  const note = await entity.file({ asunto: "Incapacidad médica" });
  await archivist.send("PUT", `/expedientes/${file.id}/radicados/${note.id}`);
  const dialog = page.getByRole("dialog");

  await signIn("funcionario", `/expedientes/${file.id}`);
  await button(page, "Designar lectores").click();
  await dropLast(page);
  await pick(page, "AUDÍTOR", "Persona auditor");
  await expect(dialog.getByRole("note")).toContainText("Usted no está en la lista");
  await button(page, "Guardar lectores").click();
  await expect(dialog).toContainText("nadie podría cambiar la lista");
  await inspect(page, "lectores-sin-responsable");
  await dropLast(page);
  await pick(page, "funcionario", "Persona funcionario");
  await confirm(page);
  await expect(page.getByRole("note")).toContainText("Persona funcionario");
  await inspect(page, "lectores-expediente");

  await button(page, `Desvincular ${note.numero}`).click();
  await expect(dialog).toContainText("Conserva los lectores");
  await confirm(page);
  await page.goto(`/#/radicados/${note.id}`);
  await expect(region(page, "Datos")).toContainText(`Conserva los del expediente ${file.numero}`);
  await inspect(page, "lectores-conservados");
  await act(page, "Quitar lectores conservados", { Motivo: "Era de otra persona" });
  await expect(region(page, "Datos")).not.toContainText("Conserva");

  await signIn("archivista", "/expedientes");
  await expect(row(page, file.numero)).toContainText("Solo para sus lectores");
  await inspect(page, "lectores-lista");
  await openRow(page, "Expedientes", file.numero);
  await act(page, "Imponer bloqueo", { Motivo: "Demanda laboral" });
  await expect(page.getByText("Usted no está en la lista")).toBeVisible();
  await expect(page.getByText("Historia laboral")).toHaveCount(0);
  await expect(button(page, "Cambiar lectores")).toHaveCount(0);
  await inspect(page, "lectores-por-numero");

  await open(page, "Tablas de retención");
  await row(page, minutes.subserie)
    .getByRole("button", { name: /^Lectores/ })
    .click();
  await pick(page, "colega", "Persona colega");
  await inspect(page, "lectores-subserie");
  await confirm(page);
  await expect(row(page, minutes.subserie)).toContainText("Con lectores");
  await inspect(page, "lectores-trd");

  await signIn("auditor", `/expedientes/${file.id}`);
  await page.getByRole("tab", { name: "Historial" }).click();
  await page.getByLabel("Ver quién lo consultó").check();
  await expect(page.getByRole("listitem").filter({ hasText: "Lectura de información" }).first()).toContainText(
    "Persona funcionario",
  );
  await inspect(page, "lectores-auditor");

  await signIn("colega", "/expedientes");
  await expect(page.getByText("No hay expedientes.")).toBeVisible();
  await page.goto(`/#/expedientes/${file.id}`);
  await expect(page.getByRole("alert")).toContainText("No existe, o usted no tiene acceso.");
});
