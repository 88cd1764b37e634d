import type { Page } from "@playwright/test";
import { readFile } from "node:fs/promises";
import { button, confirm, preview, region, row } from "./support/archive";
import { MARKUP } from "./support/entity";
import { act, expect, fill, inspect, open, test } from "./support/test";

const HEADINGS = "dependencia;codigo;serie;subserie;anios_gestion;anios_central;disposicion";

async function exported(page: Page, entry: string) {
  const saved = page.waitForEvent("download");
  await button(page, "Exportar").click();
  await page.getByRole("menuitem", { name: entry }).click();
  return readFile(await (await saved).path());
}

async function importTable(page: Page, version: string, table: string[] | Buffer, use?: string) {
  await open(page, "Tablas de retención");
  await page.getByRole("link", { name: "Importar TRD" }).click();
  await expect(page.getByRole("heading", { name: "Importar TRD" })).toBeVisible();
  await fill(page, { Versión: version });
  if (use) {
    await page.getByRole("radio", { name: use }).check();
  }
  await preview(page, "trd", table);
}

test("an archivist builds a first table in the console, with its types and fields", async ({ page, signIn }) => {
  const dialog = page.getByRole("dialog");
  await signIn("archivista", "/trd");
  await act(page, "Nuevo borrador", { "Nombre de la versión": "2026" });
  await expect(page.getByText("Ninguna tabla está vigente")).toBeVisible();
  await inspect(page, "trd-en-blanco");

  await test.step("a mistake is named, and what was typed stays", async () => {
    await button(page, "Añadir subserie").click();
    const rule = { Dependencia: "Despacho", "Código de la serie": "20", "Nombre de la serie": "CONTRATOS" };
    const years = { "Años en gestión": "2", "Años en el archivo central": "18", "Disposición final": "S" };
    await fill(
      page,
      { ...rule, "Código de la subserie": "20.01", "Nombre de la subserie": "De obra", ...years },
      dialog,
    );
    await fill(page, { Procedimiento: MARKUP }, dialog);
    await dialog.locator("button[type=submit]").click();
    await expect(dialog.getByRole("alert")).toContainText("solo su propio número");
    await inspect(page, "trd-subserie-nueva");
    await fill(page, { "Código de la subserie": "01" }, dialog);
    await confirm(page);
    await act(page, "Añadir subserie", {
      Dependencia: "Despacho",
      "Código de la serie": "20",
      "Código de la subserie": "02",
      "Nombre de la subserie": "De suministro",
      ...years,
    });
    await expect(row(page, "De suministro")).toContainText("CONTRATOS");
  });

  await act(page, "Poner en vigencia");
  await expect(button(page, "Añadir subserie")).toHaveCount(0);

  await test.step("types and fields are edited on the table in force", async () => {
    await row(page, "De obra").getByRole("button", { name: "Tipos y campos" }).click();
    await dialog.getByLabel("Tipos nuevos").fill("• Estudios previos\n- Contrato\nPoliza\nContrato");
    await button(dialog, "Añadir tipos").click();
    await dialog.getByLabel("Obligatorio: Contrato").check();
    await button(dialog, "Añadir campo").click();
    const field = dialog.getByRole("group", { name: "Campo 1" });
    await fill(page, { Nombre: "Valor asegurado", "Tipo de dato": "valor", "Lo lleva": "Cada Poliza" }, field);
    await dialog.getByLabel("Tipo documental 3").fill("Póliza");
    await dialog.getByLabel("Tipos nuevos").fill("Acta de inicio");
    await inspect(page, "trd-tipos-y-campos");
    await confirm(page);
    await row(page, "De obra").getByText("Detalles").click();
    await expect(row(page, "De obra")).toContainText("Estudios previos Contrato Póliza Acta de inicio");
    await expect(row(page, "De obra")).toContainText("Valor asegurado (Valor en pesos, en Póliza)");
  });

  await act(page, "Actos y fechas", { "Acto de adopción": "Decreto 12", "Fecha de adopción": "2020-03-01" });
  await expect(region(page, "Versión 2026")).toContainText("Decreto 12, 01/03/2020");
  await inspect(page, "trd-vigente");

  await test.step("its export imports again with no difference", async () => {
    expect((await exported(page, "Formato oficial en PDF")).toString("latin1")).toMatch(/^%PDF/);
    expect((await exported(page, "Cuadro de clasificación en PDF")).toString("latin1")).toMatch(/^%PDF/);
    await importTable(page, "vuelta", await exported(page, "Formato oficial en Excel"));
    await expect(row(page, "Despacho")).toContainText("Queda en borrador");
    await button(page, "Importar").click();
    await page.getByRole("link", { name: "Comparar" }).click();
    await expect(page.getByText("No hay diferencias.")).toBeVisible();
    await page.getByRole("link", { name: "Volver a la versión" }).click();
    await act(page, "Borrar borrador");
    await expect(region(page, "Versión 2026")).toBeVisible();
  });
});

test("a new version takes over one office, with its readers, and old tables open nothing", async ({
  page,
  entity,
  signIn,
}) => {
  const dialog = page.getByRole("dialog");
  const [, minutes] = await entity.importTrd();
  const archivist = await entity.as("archivista");
  await archivist.post("/trd?version=base", Buffer.from(`${HEADINGS}\n200;01.01;PLANES;Planes viales;1;4;E`));
  const reader = await (await entity.as("funcionario")).get("/auth/me");
  await archivist.send("PUT", `/subseries/${minutes.id}/lectores`, { usuarios: [reader.id] });
  await signIn("archivista");

  await importTable(page, "2005", [HEADINGS, "100;01.01;LIBROS;Libros de bautismo;1;4;E"], "Una tabla anterior");
  await expect(row(page, "Despacho")).toContainText("solo para expedientes antiguos");
  await inspect(page, "trd-importar-anterior");
  await button(page, "Importar").click();
  await expect(region(page, "Versión 2005")).toContainText("Derogada");

  await test.step("a copy is edited and compared", async () => {
    await act(page, "Nuevo borrador", { "Nombre de la versión": "2027", "Partir de": "base" });
    await row(page, "ACTAS DE CONCEJO").getByRole("button", { name: "Editar" }).click();
    await fill(page, { "Nombre de la subserie": "ACTAS RESERVADAS", "Años en el archivo central": "19" }, dialog);
    await confirm(page);
    await row(page, "INFORMES DE GESTIÓN").getByRole("button", { name: "Borrar" }).click();
    await confirm(page);
    await inspect(page, "trd-borrador");
    await page.getByRole("link", { name: "Comparar" }).click();
    await expect(page.getByRole("main")).toContainText("0 nuevas, 1 suprimida y 1 modificada");
    await expect(row(page, "ACTAS RESERVADAS")).toContainText("19 años");
    await inspect(page, "trd-comparar");
    await page.getByRole("link", { name: "Volver a la versión" }).click();
  });

  await test.step("it does not come into force until the renamed subseries has its readers", async () => {
    await expect(region(page, "Versión 2027")).toBeVisible();
    await fill(page, { Dependencia: "Despacho" });
    await button(page, "Poner en vigencia").click();
    await expect(dialog).toContainText("Deroga la tabla de Despacho en la versión «base»");
    await expect(dialog).toContainText("Sucesora de ACTAS DE CONCEJO");
    await dialog.locator("button[type=submit]").click();
    await fill(page, { "Sucesora de": "ACTAS RESERVADAS" }, dialog);
    await inspect(page, "trd-poner-en-vigencia");
    await confirm(page);
    await expect(row(page, "ACTAS RESERVADAS")).toContainText("Con lectores");
    await page.goto("/#/trd?version=2027");
    await expect(row(page, "Planes viales")).toContainText("Borrador");
    await inspect(page, "trd-por-dependencia");
  });

  await open(page, "Expedientes");
  await button(page, "Abrir expediente").click();
  await dialog.getByRole("combobox", { name: "Subserie" }).click();
  await expect(page.getByRole("listbox").getByRole("option")).toHaveText([
    /Planes viales \(Planeación\)/,
    /ACTAS RESERVADAS \(Despacho\)/,
    /DERECHOS DE PETICIÓN \(Despacho\)/,
  ]);
  await inspect(page, "trd-abrir-expediente");
});
