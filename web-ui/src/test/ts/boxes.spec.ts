import type { Page } from "@playwright/test";
import { button, confirm, download, region, row } from "./support/archive";
import { type Entity, MARKUP } from "./support/entity";
import { act, expect, fill, inspect, open, test } from "./support/test";

const FUID = `Subserie;Unidad documental;Fecha final;Caja;Carpeta;Signatura topográfica
ACTAS DE CONCEJO;Actas de 2010 ${MARKUP};2010-11-30;1;1;Estante viejo
ACTAS DE CONCEJO;Actas de 2011;2011-11-30;Caja 01;2;estante viejo
INFORMES DE GESTIÓN;Informes de 2011;2011-11-30;2;1;
INFORMES DE GESTIÓN;Informes de 2012;2012-11-30;;;`;

test("written boxes are converted, filled, moved, found and labelled", async ({ page, entity, signIn }) => {
  const dialog = page.getByRole("dialog");
  await signIn("archivista");
  await open(page, "Cajas");
  await expect(page.getByText("Aún no hay cajas")).toBeVisible();
  await inspect(page, "cajas-sin-nada");
  await importInventory(entity, "central");

  await page.getByRole("link", { name: "Depósitos y estantes" }).click();
  await act(page, "Nuevo depósito", { Nombre: "Sótano" });
  await act(page, "Agregar estantes", { Nombres: "Estante 10\n\nEstante 2\nestante 02 " });
  await expect(region(page, "Sótano").getByRole("cell").getByRole("link")).toHaveText(["Estante 2", "Estante 10"]);
  await inspect(page, "depositos");

  await open(page, "Cajas");
  await page.getByRole("link", { name: "Convertir en cajas" }).click();
  await page.getByLabel("Elegir todas").check();
  await inspect(page, "cajas-anotadas");
  await act(page, "Convertir", { "Depósito o estante": "Sótano, Estante 2" });
  await expect(page.getByText("No queda ninguna por convertir")).toBeVisible();

  await open(page, "Expedientes");
  await row(page, "Informes de 2012").getByRole("checkbox").check();
  await button(page, "Guardar en una caja").click();
  await button(dialog, "Guardar").click();
  await expect(dialog).toContainText("Elija una de la lista");
  await button(dialog, "Nueva caja").click();
  const creation = page.getByRole("dialog", { name: "Nueva caja" });
  await fill(page, { Número: "caja 2" }, creation);
  await button(creation, "Crear").click();
  await expect(creation).toContainText("Despacho ya tiene una caja con ese número");
  await fill(page, { Número: "3" }, creation);
  await button(creation, "Crear").click();
  await expect(dialog.getByRole("combobox", { name: "Caja" })).toHaveValue(/^Caja 3/);
  await inspect(page, "guardar-en-caja");
  await confirm(page);
  await expect(row(page, "Informes de 2012")).toContainText("Caja 3, carpeta 1");
  await page.getByRole("searchbox", { name: "Caja" }).fill("01");
  await expect(page.getByRole("row")).toHaveCount(3);

  await open(page, "Cajas");
  await row(page, "Caja 1").getByRole("checkbox").check();
  await row(page, "Caja 3").getByRole("checkbox").check();
  await inspect(page, "cajas");
  expect(await download(page, "Rótulos de las cajas")).toMatch(/^%PDF/);
  await act(page, "Trasladar", { "Depósito o estante": "Sótano, Estante 10" });
  await fill(page, { "Depósito o estante": "Sótano, Estante 10" });
  await expect(page.getByRole("cell").getByRole("link")).toHaveText(["Caja 1", "Caja 3"]);

  await page.getByRole("link", { name: "Caja 1" }).click();
  await expect(page.getByRole("row")).toContainText(["Carpeta", MARKUP, "Actas de 2011"]);
  expect(await download(page, "Rótulos de sus carpetas")).toMatch(/^%PDF/);
  await inspect(page, "caja");
  const address = new URL(page.url()).hash.slice(1);
  await row(page, "Actas de 2011").getByRole("link").click();
  await expect(region(page, "Datos")).toContainText("Sótano, Estante 10");

  // As when its QR code is scanned with no session.
  await signIn("funcionario", address);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Caja 1");
  await expect(button(page, "Trasladar")).toHaveCount(0);
});

test("paper is asked for, handed over, refused, chased and taken back", async ({ page, entity, signIn }) => {
  await importInventory(entity, "central");
  await entity.as("archivista");
  await signIn("funcionario");
  await open(page, "Expedientes");
  await page.getByLabel("Elegir los que tienen papel").check();
  await act(page, "Pedir en préstamo", { "Para qué": MARKUP });
  await open(page, "Préstamos");
  await row(page, "Informes de 2012").getByRole("checkbox").check();
  await act(page, "Retirar");

  await signIn("archivista", "/");
  await expect(entry(page, "Préstamos")).toContainText("3");
  await inspect(page, "inicio-con-pendientes");
  await page.getByRole("link", { name: "Hay 3 solicitudes de préstamo por atender" }).click();
  await row(page, "Informes de 2011").getByRole("checkbox").check();
  await inspect(page, "solicitudes-de-prestamo");
  await act(page, "Negar", { Motivo: "Está en restauración" });
  await page.getByLabel("Elegir todas").check();
  await act(page, "Entregar");
  await expect(entry(page, "Préstamos")).toHaveText("Préstamos");

  const archivist = await entity.as("archivista");
  const [loan] = (await archivist.get("/prestamos")).items;
  await archivist.post(`/expedientes/${loan.expediente_id}/holds`, { motivo: "Litigio" });
  await entity.movePast(loan.hasta);
  await signIn("funcionario", "/notificaciones");
  await page.reload();
  await page.getByRole("link", { name: "Préstamo negado" }).click();
  await expect(region(page, "Mis solicitudes")).toContainText("Está en restauración");
  await expect(entry(page, "Préstamos")).toContainText("2");
  await inspect(page, "prestamos-propios");
  await open(page, "Expedientes");
  await expect(row(page, loan.numero)).toContainText("Préstamo vencidoBloqueo legal");
  await inspect(page, "expedientes-con-situacion");
  await row(page, loan.numero).getByRole("link").click();
  await expect(page.getByRole("note").first()).toContainText("Préstamo vencido");
  await inspect(page, "expediente-con-situacion");

  await signIn("archivista", "/prestamos");
  await page.getByLabel("Elegir todos").check();
  await act(page, "Registrar devolución");
  await expect(page.getByText("No hay expedientes prestados")).toBeVisible();
});

test("a transfer waits for the archive, and what it returns for the office", async ({ page, entity, signIn }) => {
  await importInventory(entity, "gestion");
  const officer = await entity.as("funcionario");
  const [file, other] = (await officer.get("/expedientes")).items;
  const transfer = await officer.post("/transferencias", { tipo: "primaria", expedientes: [file.id, other.id] });
  await officer.post(`/transferencias/${transfer.id}/envio`);

  await signIn("archivista", "/notificaciones");
  await expect(entry(page, "Pendientes")).toContainText("1");
  await page.getByRole("link", { name: `Transferencia ${transfer.numero} por recibir` }).click();
  await page.getByLabel("Elegir los pendientes").check();
  await inspect(page, "transferencia-por-recibir");
  await act(page, "Devolver los elegidos", { Motivo: "Faltan folios" });
  await expect(entry(page, "Pendientes")).toHaveText("Pendientes");

  await signIn("funcionario", "/pendientes");
  await expect(row(page, file.numero)).toContainText("Faltan folios");
  await page.getByLabel("Elegir todos").check();
  await inspect(page, "pendientes");
  await act(page, "Marcar como recogidos");
  await expect(page.getByText("No tiene nada pendiente")).toBeVisible();
});

async function importInventory(entity: Entity, fase: string) {
  await entity.importTrd();
  await (await entity.as("archivista")).post(`/fuid?fase=${fase}`, Buffer.from(FUID));
}

function entry(page: Page, name: string) {
  return page.getByRole("navigation", { name: "Principal" }).getByRole("link", { name, exact: true });
}
