import type { Page } from "@playwright/test";
import { button, download, preview, region, row } from "./support/archive";
import { MARKUP, PASSWORD } from "./support/entity";
import { begin, submit } from "./support/rows";
import { expect, fill, inspect, open, test } from "./support/test";
import { OFFICES, officesFile, PEOPLE, usersFile } from "./support/town";

test("an administrator goes from an empty entity to 35 offices and 250 invited users with two files, closes an office and replaces a leaver", async ({
  page,
  entity,
  signIn,
}) => {
  const admin = await entity.as("admin");
  for (const { id } of (await admin.get("/dependencias")).items) {
    await admin.send("DELETE", `/dependencias/${id}`);
  }
  const errors = page.getByRole("table", { name: "Errores" }).getByRole("row");
  const rows = page.getByRole("table", { name: "Filas del archivo" }).getByRole("row");
  await signIn("admin");

  await openImport(page, "Dependencias");
  await inspect(page, "importar-dependencias");
  await preview(page, "planta.csv", usersFile());
  await expect(page.getByText("No se encontraron los encabezados de una tabla de dependencias")).toBeVisible();
  await preview(page, "organigrama.csv", [...officesFile(), "700;Una;710", "710;Otra;700", `720;Tercera;${MARKUP}`]);
  await expect(errors).toContainText(["Fila", "ciclo", "ciclo", `No hay una dependencia «${MARKUP}»`]);
  await inspect(page, "importar-dependencias-errores");
  await preview(page, "organigrama.csv", officesFile());
  await expect(region(page, "Vista previa")).toContainText("35 dependencias por crear");
  await expect(rows.filter({ hasText: "Tesorería" })).toContainText("Depende de: Secretaría de Hacienda");
  await inspect(page, "importar-dependencias-vista");
  expect((await admin.get("/dependencias")).items).toEqual([]);
  await button(page, "Importar").click();
  await expect(page.getByRole("table", { name: "Dependencias" }).getByRole("row")).toHaveCount(OFFICES.length + 1);

  await openImport(page, "Usuarios");
  await preview(page, "planta.csv", [
    ...usersFile(),
    "ana.pena;Otra Ana;;;Rentas;Archivo;",
    "pepe;Pepe;pepe;;Renta;Jefe;",
  ]);
  await expect(errors).toContainText(["Fila", "ya está en la fila 2", "no es una dirección", "«Renta»", "«Jefe»"]);
  await inspect(page, "importar-usuarios-errores");
  await preview(page, "planta.csv", usersFile());
  await expect(region(page, "Vista previa")).toContainText("250 usuarios por crear");
  await inspect(page, "importar-usuarios-vista");
  await button(page, "Importar").click();
  await expect(page.getByRole("table", { name: "Usuarios" }).getByRole("row")).toHaveCount(PEOPLE.length + 2);
  await expect(page.getByText("250 personas no han elegido su contraseña")).toBeVisible();
  await expect(button(page, "Descargar enlaces")).toBeVisible();

  // Download, import: the template changes nothing. A second file changes only what it says.
  await openImport(page, "Usuarios");
  const template = Buffer.from(await download(page, "Descargar plantilla"), "latin1");
  await preview(page, "usuarios.xlsx", template);
  await expect(region(page, "Vista previa")).toContainText("Todo está ya como dice el archivo");
  await button(page, "Volver").click();
  const promoted = PEOPLE.at(-1)!;
  await preview(page, "cambios.csv", ["usuario;cargo;firma", "ana.pena;;", `${promoted.usuario};Asesor;sí`]);
  await expect(rows).toContainText(["Fila", "Cargo: Profesional universitario → Asesor", "Sin cambios"]);
  await inspect(page, "importar-usuarios-cambios");
  await button(page, "Importar").click();
  await expect(row(page, promoted.nombre)).toContainText("Con firma autorizada");

  await open(page, "Dependencias");
  const treasurer = PEOPLE.find(({ office }) => office.nombre === "Tesorería")!;
  await expect(row(page, "Tesorería")).toContainText(treasurer.nombre);
  await expect(page.getByText("Sin jefe")).toHaveCount(0);

  const accounts: { id: string; username: string }[] = (await admin.get("/usuarios?limit=100")).items;
  const counter = { username: "ventanilla", password: PASSWORD };
  await admin.post("/usuarios", { ...counter, nombre: "Persona de ventanilla", roles: ["RADICADOR"] });
  const clerk = await admin.signIn({ tenant: entity.slug, ...counter });
  const petition = await clerk.post("/radicados", {
    tipo: "entrada",
    asunto: "Paz y salvo",
    tipo_peticion: "peticion",
    dependencia: treasurer.office.codigo,
  });
  await clerk.step(petition.id, "asignar", {
    usuario_id: accounts.find(({ username }) => username === treasurer.usuario)!.id,
  });

  let dialog = await begin(row(page, "Tesorería"), "Cerrar");
  await expect(dialog).toContainText("1 trámite abierto");
  await dialog.getByRole("combobox", { name: "Sucesora" }).fill("rentaz");
  await page.keyboard.press("Tab");
  await expect(dialog).toContainText("No se eligió ninguna opción");
  await dialog.getByRole("combobox", { name: "Sucesora" }).fill("rentas");
  await page.keyboard.press("Tab");
  await inspect(page, "cerrar-dependencia");
  await submit(dialog);
  await expect(region(page, "Cerradas").getByRole("row").last()).toContainText(/Tesorería.*Rentas/);
  await inspect(page, "organigrama");

  const successor = PEOPLE.find(({ office }) => office.nombre === "Rentas")!;
  await open(page, "Usuarios");
  await fill(page, { Buscar: treasurer.nombre });
  dialog = await begin(row(page, treasurer.usuario), "Desactivar");
  await expect(dialog.getByRole("row").last()).toContainText(new RegExp(`${petition.numero}.*Rentas`));
  await dialog.getByRole("combobox", { name: "Quién le sucede" }).fill(successor.usuario);
  await page.keyboard.press("Tab");
  await inspect(page, "reemplazar");
  await submit(dialog);
  await expect(row(page, treasurer.usuario)).toContainText("Inactivo");
  expect(await clerk.get(`/radicados/${petition.id}/tramite`)).toMatchObject({
    dependencia: successor.office.codigo,
    responsable: { nombre: successor.nombre },
  });
});

async function openImport(page: Page, entry: string) {
  await open(page, entry);
  await page.getByRole("main").getByRole("link", { name: "Importar", exact: true }).click();
}
