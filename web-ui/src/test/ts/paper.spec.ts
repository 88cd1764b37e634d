import { button, confirm, download, numberShown, preview, region, row } from "./support/archive";
import { pdf } from "./support/desk";
import { MARKUP } from "./support/entity";
import { act, expect, fill, inspect, open, test } from "./support/test";

const LENT = `Actas ${MARKUP}`;
const FUID = [
  "Subserie;Unidad documental;Fecha inicial;Fecha final;Caja;Folios",
  `ACTAS DE CONCEJO;${LENT};01/02/2010;30/11/2010;1;120`,
  "DERECHOS DE PETICIÓN;Peticiones de 2010;01/02/2010;30/11/2010;2;80",
  "DERECHOS DE PETICIÓN;Peticiones de 2011;01/02/2011;30/11/2011;2;95",
];

test("paper is inventoried, lent, transferred and sampled", async ({ page, entity, signIn }) => {
  await entity.importTrd();
  await signIn("archivista");
  await open(page, "Inventario (FUID)");
  await preview(page, "fuid.csv", FUID);
  await expect(region(page, "Vista previa")).toContainText("3 expedientes");
  await inspect(page, "fuid");
  expect(await download(page, "FUID (Excel)")).toMatch(/^PK/);
  await button(page, "Importar").click();
  await expect(row(page, LENT)).toBeVisible();
  await inspect(page, "expedientes");

  await row(page, LENT).getByRole("link").click();
  const lent = await numberShown(page, "Expediente");
  await act(page, "Editar", { Ubicación: "Estante 4" });
  await expect(region(page, "Datos")).toContainText("Estante 4");
  await page.getByRole("tab", { name: "Préstamos" }).click();
  await act(page, "Prestar", { Solicitante: MARKUP, "Debe devolverlo": "2999-01-15" });
  await inspect(page, "expediente-prestamos");

  await signIn("funcionario");
  await open(page, "Transferencias");
  await page.getByRole("link", { name: "Nueva transferencia" }).click();
  await button(page, "Elegir todos los del filtro").click();
  await expect(page.getByLabel(lent)).toBeChecked();
  await button(page, "Preparar transferencia").click();
  await expect(region(page, "No se pueden transferir")).toContainText(`${lent}Está prestado`);
  await inspect(page, "transferencia-nueva");
  await button(page, "Quitarlos de la selección").click();
  await button(page, "Preparar transferencia").click();
  const transfer = await numberShown(page, "Transferencia");
  await act(page, "Enviar");

  await signIn("archivista");
  await open(page, "Transferencias");
  await expect(row(page, transfer)).toContainText("Enviada");
  await inspect(page, "transferencias");
  await row(page, transfer).getByRole("link").click();
  await row(page, "Peticiones de 2011").getByRole("button", { name: "Devolver" }).click();
  await fill(page, { Motivo: "Faltan folios" }, page.getByRole("dialog"));
  await confirm(page);
  await inspect(page, "transferencia");
  await row(page, "Peticiones de 2010").getByRole("button", { name: "Recibir" }).click();
  expect(await download(page, "Acta (PDF)")).toMatch(/^%PDF/);

  await open(page, "Préstamos");
  await expect(row(page, lent)).toContainText(MARKUP);
  await inspect(page, "prestamos");
  await act(page, "Registrar devolución");
  await expect(page.getByText("No hay expedientes prestados")).toBeVisible();

  await open(page, "Muestras");
  await act(page, "Sortear muestra", { Subserie: "PETICIÓN", Porcentaje: "50" });
  await page.getByText("Se conservan: 1").click();
  await inspect(page, "muestras");
  await page.getByRole("table").getByRole("link").click();
  await expect(region(page, "Retención")).toContainText("quedó en la muestra");

  await open(page, "Preservación");
  await expect(page.getByText("No se ha encontrado ninguna copia dañada")).toBeVisible();
  await inspect(page, "preservacion");
});

test("a reopened expediente is published, with the public version of a secret", async ({ page, entity, signIn }) => {
  const dialog = page.getByRole("dialog");
  await entity.importTrd();
  const secret = await entity.file({ nivel_acceso: "clasificada", fundamento: "Ley 1712, art. 18" });
  await signIn("archivista");
  await open(page, "Expedientes");
  await act(page, "Abrir expediente", { Subserie: "INFORMES", Nombre: "Sesiones" });
  await act(page, "Cerrar expediente");
  await act(page, "Reabrir", { Motivo: "Faltó un oficio" });
  await act(page, "Cambiar subserie", { Subserie: "ACTAS", Motivo: "Son actas" });
  await expect(region(page, "Retención")).toContainText("Conservación total");

  await page.goto(`/#/radicados/${secret.id}`);
  await button(page, "Incluir en un expediente").click();
  await dialog.getByRole("radio", { name: "Sesiones" }).check();
  await confirm(page);
  await button(page, "Proponer versión pública").click();
  await dialog.getByLabel("Archivo").setInputFiles(pdf("tachada.pdf", "Sin nombres"));
  await fill(page, { Título: MARKUP }, dialog);
  await confirm(page);
  await act(page, "Aprobar");
  await inspect(page, "version-publica");

  await region(page, "Expedientes").getByRole("link").click();
  await page.getByRole("tab", { name: "Publicación" }).click();
  await act(page, "Publicar expediente");
  await expect(region(page, "Publicación")).toContainText("con 1 documento abierto");
  await inspect(page, "expediente-publicacion");
  await act(page, "Retirar publicación");
  await expect(region(page, "Publicación")).toContainText("No está publicado");
});
