import type { Page } from "@playwright/test";
import { writeFile } from "node:fs/promises";
import UTIF from "utif2";
import { button, confirm, download, region, row } from "./support/archive";
import { pdf } from "./support/desk";
import { type Entity, MARKUP } from "./support/entity";
import { act, expect, fill, inspect, intercept, open, test } from "./support/test";

const TYPES = [
  "Estudios previos",
  "Contrato",
  "Póliza",
  "Acta de inicio",
  "Informe de supervisión",
  "Propuesta",
  "Acta de liquidación",
];

async function openContract(entity: Entity) {
  const [rule] = await entity.importTrd();
  const archivist = await entity.as("archivista");
  await archivist.send("PUT", `/subseries/${rule.id}/contenido`, {
    tipos_documentales: TYPES,
    tipos_obligatorios: TYPES.filter((type) => type !== "Informe de supervisión"),
    campos: [
      { nombre: "Número del contrato", tipo: "texto", obligatorio: true },
      { nombre: "Contratista", tipo: "texto", obligatorio: true },
      { nombre: "NIT", tipo: "nit" },
      { nombre: "Valor", tipo: "valor" },
      { nombre: "Valor asegurado", tipo: "valor", obligatorio: true, tipo_documental: "Póliza" },
    ],
  });
  return archivist.post("/expedientes", { subserie_id: rule.id, nombre: "Contrato de obra: vía a La Prueba" });
}

function tiff(name: string) {
  const pixels = new Uint8Array(4 * 300 * 400).map((_, at) => (at % 4 === 3 || at % 1200 > 600 ? 255 : 40));
  return { name, mimeType: "image/tiff", buffer: Buffer.from(UTIF.encodeImage(pixels, 300, 400)) };
}

const cell = (page: Page, name: string, place: number) =>
  page.getByLabel(`${name} de la fila ${place}`, { exact: true });

test("an officer builds a contract's expediente from 40 files and 3 radicados, sees what is missing, and closes it", async ({
  page,
  entity,
  signIn,
}) => {
  test.slow();
  const file = await openContract(entity);
  const letters = [];
  for (const asunto of ["Propuesta del contratista", "Solicitud de anticipo", MARKUP]) {
    letters.push(await entity.file({ asunto }));
  }
  const files = [
    pdf("01 Estudios_previos 2024-01-15.pdf", "Necesidad de la via", "Riesgos"),
    pdf("02 CONTRATO 03-02-2024.pdf", "Clausula primera"),
    pdf("03 poliza cumplimiento.pdf", "Amparo"),
    tiff("04 Acta inicio 20240210.tif"),
    { name: "05 presupuesto.txt", mimeType: "text/plain", buffer: Buffer.from("Subbase granular") },
    ...Array.from({ length: 35 }, (_, n) => pdf(`Informe de supervisión ${n + 1}.pdf`, `Avance ${n + 1}`)),
  ];

  await signIn("funcionario", `/expedientes/${file.id}`);
  await expect(region(page, "Lista de chequeo")).toContainText("Faltan 6 de 6");
  await inspect(page, "expediente-vacio");
  await button(page, "Llenar datos").click();
  const dialog = page.getByRole("dialog");
  await fill(page, { Contratista: "Vías Ficticias SAS", NIT: "800.197.268-5", Valor: "$ 1.250.000.000" }, dialog);
  await dialog.locator("button[type=submit]").click();
  await expect(dialog.getByLabel("NIT")).toHaveAccessibleDescription(/dígito de verificación/);
  await inspect(page, "nit-errado");
  await fill(page, { NIT: "8001972684" }, dialog);
  await confirm(page);
  await expect(region(page, "Datos de la subserie")).toContainText("800.197.268-4");

  await page.getByRole("link", { name: "Incorporar documentos" }).click();
  const paths = files.map(({ name }) => test.info().outputPath(name));
  await Promise.all(files.map(({ buffer }, at) => writeFile(paths[at]!, buffer)));
  await page.getByLabel("Archivos").setInputFiles(paths.toReversed());
  await page.getByLabel("Archivos").setInputFiles(paths.slice(0, 2));
  await expect(page.getByText("2 archivos ya estaban en la lista.")).toBeVisible();
  await expect(cell(page, "Fecha", 2)).toHaveValue("2024-02-03");
  await expect(cell(page, "Tipo documental", 4)).toHaveValue("Acta de inicio");
  await expect(cell(page, "Nombre", 15)).toHaveValue("Informe de supervisión 10");
  await cell(page, "Nombre", 2).fill("Contrato 045 de 2024");
  await cell(page, "Nombre", 2).press("Enter");
  await page.getByLabel("Elegir todas las filas").check();
  for (const place of [1, 2, 4]) {
    await page.getByLabel(`Elegir la fila ${place}`, { exact: true }).uncheck();
  }
  await act(page, "Poner fecha, tipo u origen", { "Fecha del documento": "2024-06-30" });
  await cell(page, "Fecha", 3).fill("2024-02-05");
  await page.getByLabel("Valor asegurado").fill("cien millones");
  await button(page, "Añadir uno que solo está en papel").click();
  await cell(page, "Nombre", 41).fill("Planos");
  await cell(page, "Fecha", 41).fill("2024-01-20");
  await cell(page, "Folios", 41).fill("12");
  await expect(page.getByText("· Listo")).toHaveCount(40);

  await page.reload();
  await button(page, "Incorporar 41 documentos").click();
  await expect(page.getByRole("alert")).toContainText("No se incorporó ninguno");
  await expect(page.getByLabel("Valor asegurado")).toBeFocused();
  await inspect(page, "rejilla-con-error");
  await page.getByLabel("Valor asegurado").fill("125.000.000");
  // They are filed, but the answer is lost, and the officer reloads and sends them again.
  await intercept(page, "**/documentos/varios", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, "Incorporar 41 documentos").click();
  await expect(page.getByRole("alert")).toContainText("No hay conexión");
  await page.reload();
  await button(page, "Incorporar 41 documentos").click();
  await expect(page.getByText("41 documentos incorporados.")).toBeVisible();

  for (const { numero } of letters) {
    await button(page, "Vincular radicado").click();
    await dialog.getByLabel(numero).check();
    await confirm(page);
  }
  await act(page, `Dar tipo a ${letters[0].numero}`, { "Tipo documental": "Propuesta" });
  const list = page.getByRole("table", { name: "Documentos y radicados del expediente" }).getByRole("row");
  await expect(list).toHaveCount(45);
  await expect(list).toContainText(["Estudios previos", "Planos", "Contrato 045", "$ 125.000.000", "Acta inicio"]);
  await expect(list.last()).toContainText(MARKUP);
  await expect(region(page, "Lista de chequeo")).toContainText("Falta 1 de 6");
  await inspect(page, "expediente-lleno");

  await row(page, "Acta inicio").getByRole("button", { name: /^Ver/ }).click();
  const scan = dialog.getByRole("img", { name: "Página 1 de 1" }).locator("canvas");
  const shade = (x: number) =>
    scan.evaluate((canvas: HTMLCanvasElement, at) => canvas.getContext("2d")!.getImageData(at, 9, 1, 1).data[0], x);
  expect([await shade(9), await shade(290)]).toEqual([40, 255]);
  await inspect(page, "vista-tiff");
  await page.keyboard.press("Escape");
  expect(await download(page, "PDF foliado")).toMatch(/^%PDF/);
  expect(await download(page, "Todos los archivos (ZIP)")).toContain("00003-Contrato_045_de_2024.pdf");

  await button(page, "Cerrar expediente").click();
  await expect(dialog.getByRole("listitem")).toHaveText(["Acta de liquidación", "Dato: Número del contrato"]);
  await inspect(page, "cierre-con-faltantes");
  await confirm(page);
  await page.getByRole("tab", { name: "Índice" }).click();
  await expect(row(page, "Planos")).toContainText(/Físico · sin archivo.*20\/01\/2024.*3–14/);
  await inspect(page, "indice-con-documentos");

  await open(page, "Expedientes");
  await page.getByLabel("Número o nombre").fill("vias ficticias 800197268");
  await expect(row(page, file.numero)).toContainText("Valor: $ 1.250.000.000");
  await open(page, "Buscar");
  await fill(page, { Palabras: "supervisión 35" });
  await page.keyboard.press("Enter");
  await expect(page.getByRole("article")).toContainText([`Documento del expediente ${file.numero}`]);
  await inspect(page, "buscar-documento");
});

test("a document is corrected, replaced, restricted and excluded, and its history says so", async ({
  page,
  entity,
  signIn,
}) => {
  const file = await openContract(entity);
  const officer = await entity.as("funcionario");
  const upload = await officer.post("/archivos?nombre=borrador.pdf", pdf("", "Borrador").buffer);
  const added = await officer.post(`/expedientes/${file.id}/documentos`, {
    archivo: upload.id,
    nombre: MARKUP,
    fecha_documento: "2024-02-03",
  });

  await signIn("funcionario", `/radicados/${added.id}`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(MARKUP);
  await act(page, "Corregir datos", {
    Nombre: "Póliza de cumplimiento",
    "Tipo documental": "Póliza",
    "Valor asegurado": "1,500,000.50",
  });
  await expect(region(page, "Datos")).toContainText("$ 1.500.000,50");
  await button(page, "Nueva versión").click();
  await page
    .getByRole("dialog")
    .getByLabel("Archivo")
    .setInputFiles(pdf("firmada.pdf", "Firmada", "Anexo"));
  await fill(page, { "Qué cambió": "Faltaba la firma" }, page.getByRole("dialog"));
  await confirm(page);
  await expect(region(page, "Archivo")).toContainText(
    /Versión 2, vigente.*firmada.pdf.*Versión 1, reemplazada.*borrador.pdf/,
  );
  await act(page, "Cambiar acceso", {
    "Nivel de acceso": "clasificada",
    "Fundamento legal": "Ley 1712 de 2014, art. 18",
  });
  await expect(region(page, "Versiones públicas")).toBeVisible();
  await expect(region(page, "Historial")).toContainText("Motivo: Faltaba la firma");
  await inspect(page, "documento");

  await page.getByRole("link", { name: file.numero }).click();
  await expect(region(page, "Lista de chequeo")).toContainText("Faltan 5 de 6");
  await page.getByLabel("Elegir Póliza de cumplimiento").check();
  await act(page, "Excluir", { Motivo: "Es de otro contrato" });
  await expect(row(page, "Póliza de cumplimiento")).toContainText(/Excluido.*Es de otro contrato/);
  await expect(region(page, "Lista de chequeo")).toContainText("Faltan 6 de 6");
  await inspect(page, "documento-excluido");
});
