import { button, confirm, openRow, preview, region, row } from "./support/archive";
import { MARKUP } from "./support/entity";
import { expect, fill, inspect, open, test } from "./support/test";

const MASK = "[Información clasificada o reservada]";
const PRIVATE = `Incapacidad de Ana Ficticia ${MARKUP}`;
const FUID = [
  "Subserie;Unidad documental;Fecha inicial;Fecha final;Caja;Folios",
  `INFORMES DE GESTIÓN;${PRIVATE};01/02/2010;30/11/2010;1;120`,
  "INFORMES DE GESTIÓN;Informes de 2011;01/02/2011;30/11/2011;2;80",
  "INFORMES DE GESTIÓN;Informes de 2012;01/02/2012;30/11/2012;3;95",
];

test("a FUID is imported again, undone and corrected", async ({ page, entity, signIn }) => {
  const dialog = page.getByRole("dialog");
  await entity.importTrd();
  await signIn("archivista");
  await open(page, "Inventario (FUID)");
  await expect(region(page, "Importaciones")).toContainText("Aún no se ha importado");
  await preview(page, "fuid.csv", FUID.slice(0, 3));
  await button(page, "Importar").click();
  await expect(row(page, "Informes de 2011")).toBeVisible();

  await open(page, "Inventario (FUID)");
  await preview(page, "fuid.csv", FUID.slice(0, 3));
  await expect(region(page, "Vista previa")).toContainText("No hay nada nuevo");
  await expect(button(page, "Importar")).toHaveCount(0);
  await button(page, "Volver").click();
  await preview(page, "fuid-2.csv", FUID);
  await expect(region(page, "Vista previa")).toContainText("recibirá 1 expediente");
  await expect(region(page, "Vista previa")).toContainText("2 filas ya se habían importado");
  await inspect(page, "fuid-omitidas");
  await button(page, "Importar").click();

  await row(page, "Informes de 2011").getByRole("link").click();
  await button(page, "Corregir nombre y fechas").click();
  await fill(page, { Nombre: "Informes de 2009", "Fecha final": "2009-11-30", Motivo: "Mal digitado" }, dialog);
  await button(dialog, "Guardar").click();
  await expect(dialog).toContainText("anterior a la inicial");
  await inspect(page, "fuid-correccion");
  await fill(page, { "Fecha inicial": "2009-02-01" }, dialog);
  await confirm(page);
  await expect(region(page, "Datos")).toContainText("Informes de 2009");
  await expect(region(page, "Retención")).toContainText("terminó el 30/11/2011");

  await open(page, "Inventario (FUID)");
  await page.getByRole("button", { name: /^Deshacer \S+1 a / }).click();
  await fill(page, { Motivo: "Archivo equivocado" }, dialog);
  await button(dialog, "Deshacer").click();
  await expect(dialog).toContainText("No se puede deshacer");
  await inspect(page, "fuid-deshacer");
  await button(dialog, "Volver").click();
  await page.getByRole("button", { name: /^Deshacer \S+3$/ }).click();
  await fill(page, { Motivo: "Archivo equivocado" }, dialog);
  await confirm(page);
  await expect(row(page, "Archivo equivocado")).toContainText("Deshecha");
  await inspect(page, "fuid-importaciones");
  await open(page, "Expedientes");
  await expect(row(page, "Informes de 2009")).toBeVisible();
  await expect(row(page, "Informes de 2012")).toHaveCount(0);
});

test("a lote masks a title, spares a file and counts a late hold out", async ({ page, entity, signIn }) => {
  const dialog = page.getByRole("dialog");
  await entity.importTrd();
  const archivist = await entity.as("archivista");
  await archivist.post("/fuid", Buffer.from(FUID.join("\n")));
  const files: { id: string; numero: string }[] = (await archivist.get("/expedientes")).items.toReversed();
  const [masked, spared, held] = [files[0]!, files[1]!, files[2]!];
  const lote = await archivist.post("/eliminacion/lotes", {
    expedientes: files.map(({ id }) => id),
    acta_comite: "Acta 7",
  });
  const path = `/eliminacion/lotes/${lote.id}`;

  await signIn("archivista");
  await openRow(page, "Eliminación", lote.numero);
  await button(page, "Publicar inventario").click();
  await expect(dialog).toContainText(PRIVATE);
  await dialog.getByLabel("Buscar").fill("INCAPACIDAD");
  await page.keyboard.press("Enter");
  await button(dialog, "Ocultar los encontrados").click();
  await dialog.getByLabel("Buscar").clear();
  await archivist.send("PATCH", `/expedientes/${held.id}/papel`, { nombre: "Informes corregidos", motivo: "Error" });
  await button(dialog, "Publicar inventario").click();
  await expect(dialog).toContainText("cambió después de la vista previa");
  await expect(dialog).toContainText("Informes corregidos");
  await expect(dialog).toContainText("Nombres ocultos: 1 de 3");
  await inspect(page, "lote-aviso-previo");
  await confirm(page);
  await expect(row(page, masked.numero)).toContainText("Nombre oculto");
  await button(page, "Ocultar nombres").click();
  await dialog.getByLabel(`Ocultar ${spared.numero}`).check();
  await confirm(page);

  const objection = await archivist.post(`/public/${entity.slug}/ventanilla`, { asunto: "No", lote_id: lote.id });
  const committee = await entity.as("comite");
  await committee.post(`${path}/oposiciones/${objection.id}/respuesta`, {
    aceptada: true,
    motivo: "Tiene valor histórico",
    expedientes: [spared.id],
  });
  await entity.movePast((await archivist.get(path)).plazo_efectivo_hasta);
  await committee.post(`${path}/aval`);
  await archivist.post(`/expedientes/${held.id}/holds`, { motivo: "Litigio" });

  await page.reload();
  await expect(region(page, "Oposiciones")).toContainText("Aceptada en parte");
  await expect(region(page, "Oposiciones")).toContainText(`Se conserva: ${spared.numero}.`);
  await expect(region(page, "Inventario").getByRole("row").filter({ hasText: held.numero })).toContainText(
    "No eliminarTiene un bloqueo legal",
  );
  await inspect(page, "lote-bloqueo");
  await button(page, "Ordenar eliminación").click();
  await expect(dialog).toContainText("Ordena destruir 1 expediente,");
  await expect(dialog).toContainText(`${held.numero}: Tiene un bloqueo legal`);
  await inspect(page, "lote-orden-bloqueo");
  await fill(page, { Responsable: "Archivo", Método: "Picado", "Para confirmar": `ELIMINAR ${lote.numero}` }, dialog);
  await confirm(page);
  await expect(page.getByRole("main")).toContainText("Expedientes eliminados: 1. Conservados: 2.");

  await open(page, "Eliminación");
  await page.getByRole("link", { name: "Nuevo lote" }).click();
  await page.getByLabel(spared.numero).check();
  await fill(page, { "Acta del comité": "Acta 8" });
  await button(page, "Simular").click();
  await expect(region(page, "Simulación")).toContainText(`al aceptar una oposición al lote ${lote.numero}`);
  await expect(region(page, "Simulación")).toContainText("Entrarían en el lote: 0");
  await inspect(page, "lote-conservado-antes");
  await page.getByLabel("Proponerlo de nuevo").check();
  await button(page, "Proponer lote con 1 expediente").click();
  await expect(region(page, "Inventario")).toContainText(`al aceptar una oposición al lote ${lote.numero}`);

  await page.goto(`/portal/${entity.slug}/eliminacion/${lote.id}`);
  await expect(page.getByRole("heading", { name: MASK })).toHaveCount(2);
  await expect(page.getByRole("heading", { name: "Informes corregidos" })).toBeVisible();
  await inspect(page, "portal-aviso-oculto");
});
