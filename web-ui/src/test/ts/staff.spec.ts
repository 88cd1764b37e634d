import { MARKUP } from "./support/entity";
import { begin, row, submit } from "./support/rows";
import { act, expect, fill, inspect, open, test } from "./support/test";

test("a chief is named, a stand-in signs for her, and a moved officer's work is handed over", async ({
  page,
  entity,
  signIn,
}) => {
  const main = page.getByRole("main");
  const admin = await entity.as("admin");
  const author = await entity.as("funcionario");
  await entity.as("jefa", "FUNCIONARIO");
  await entity.as("suplente", "FUNCIONARIO");
  const users: { id: string; username: string }[] = (await admin.get("/usuarios")).items;
  const idOf = (name: string) => users.find(({ username }) => username === name)!.id;
  for (const [name, dependencia] of [
    ["funcionario", "200"],
    ["jefa", "100"],
    ["suplente", "100"],
  ]) {
    await admin.send("PATCH", `/usuarios/${idOf(name!)}`, { firma: false, dependencia });
  }
  const petition = await entity.file({ tipo_peticion: "queja", dependencia: "200" });
  const other = await entity.file({ tipo_peticion: "peticion", dependencia: "200" });
  await author.step(petition.id, "redactar", { cuerpo: "Se repara el lunes." });
  await author.step(other.id, "redactar", { cuerpo: "A medias" });

  await signIn("admin");
  await open(page, "Dependencias");
  await submit(await begin(row(page, "Planeación"), "Editar", { "Depende de": "100" }));
  let dialog = await begin(row(page, "Despacho"), "Editar");
  await dialog.getByRole("combobox", { name: "Depende de" }).click();
  await expect(page.getByRole("option", { name: "Planeación" })).toHaveCount(0);
  await fill(page, { Jefe: "Persona jefa" }, dialog);
  await submit(dialog);
  await act(page, "Nueva dependencia", { Código: "210", Nombre: MARKUP, "Depende de": "200" });
  await expect(main.getByRole("row")).toHaveText([/Nombre/, /Despacho.*Persona jefa/, /Planeación/, /210/]);
  await inspect(page, "arbol");
  dialog = await begin(row(page, "Planeación"), "Borrar");
  await dialog.getByRole("button", { name: "Borrar" }).click();
  await expect(dialog).toContainText("Puede cerrarla");
  await dialog.getByRole("button", { name: "Volver" }).click();
  await submit(await begin(row(page, "210"), "Borrar"));
  await expect(row(page, "210")).toHaveCount(0);

  await signIn("jefa");
  await open(page, "Ausencias");
  dialog = await begin(main, "Registrar ausencia", {
    "se ausenta": "Persona jefa",
    reemplaza: "Persona suplente",
    Último: "2020-01-01",
  });
  await dialog.getByRole("button", { name: "Registrar" }).click();
  await expect(dialog.getByLabel("Último")).toHaveAttribute("aria-invalid", "true");
  await inspect(page, "ausencia-nueva");
  const first = await dialog.getByLabel("Primer día").inputValue();
  await fill(page, { Último: new Date(Date.parse(first) + 7 * 86_400_000).toISOString().slice(0, 10) }, dialog);
  await submit(dialog);
  await expect(row(page, "Persona suplente")).toContainText("En curso");
  await inspect(page, "ausencias");

  await signIn("funcionario", `/radicados/${petition.id}`);
  dialog = await begin(main, "Enviar a firma");
  await dialog.getByRole("combobox", { name: "Firman" }).click();
  await expect(page.getByRole("option")).toHaveText([/Persona jefa.*le reemplaza Persona suplente/]);
  await dialog.getByRole("combobox", { name: "Firman" }).fill("jefa");
  await page.keyboard.press("Enter");
  await dialog.getByRole("combobox", { name: "Aprueban" }).fill("Nadie Así");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await expect(dialog).toContainText("No se eligió ninguna opción para «Nadie Así»");
  await dialog.getByRole("combobox", { name: "Firman" }).blur();
  await dialog.getByRole("button", { name: "Enviar a firma" }).click();
  await expect(dialog.getByRole("combobox", { name: "Aprueban" })).toBeFocused();
  await submit(dialog);

  await signIn("suplente", "/bandeja");
  await expect(main).toContainText("Usted reemplaza a Persona jefa");
  await expect(row(page, petition.numero)).toContainText("Persona jefa");
  await inspect(page, "bandeja-del-reemplazo");
  await page.getByRole("link", { name: petition.numero }).click();
  dialog = await begin(main, "Firmar");
  await expect(dialog).toContainText("con «(E)», por ausencia de Persona jefa");
  await submit(dialog);
  await expect(page.getByRole("region", { name: "Trámite" })).toContainText("Por despachar");

  await signIn("admin", "/usuarios");
  dialog = await begin(row(page, "Persona funcionario"), "Editar", { Cargo: "Técnico", Dependencia: "100" });
  await expect(dialog.getByRole("row")).toHaveText([
    /Pendiente/,
    new RegExp(petition.numero),
    new RegExp(other.numero),
  ]);
  await fill(page, { sucede: "Persona suplente" }, dialog);
  await inspect(page, "traslado");
  await submit(dialog);
  await inspect(page, "personal");

  await signIn("suplente", `/radicados/${petition.id}`);
  const history = page.getByRole("region", { name: "Historial" });
  await expect(history).toContainText("Responsable: Persona suplente (antes: Persona funcionario)");
  await expect(history).toContainText("Por ausencia de: Persona jefa");
  await inspect(page, "historial-con-nombres");
});
