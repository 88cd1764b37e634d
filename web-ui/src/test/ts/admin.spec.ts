import { MARKUP, PASSWORD } from "./support/entity";
import { begin, row, submit } from "./support/rows";
import { act, expect, fill, inspect, open, test } from "./support/test";

test("an administrator sets the entity up, and an auditor finds it in the log", async ({ page, entity, signIn }) => {
  const main = page.getByRole("main");
  const admin = await entity.as("admin");
  await entity.as("funcionario");
  await signIn("admin");

  await open(page, "Dependencias");
  await act(page, "Nueva dependencia", { Código: "300", Nombre: "Hacienda" });
  await submit(await begin(row(page, "Hacienda"), "Editar", { Nombre: MARKUP }));
  await expect(row(page, MARKUP)).toContainText("300");
  await inspect(page, "dependencias");

  await open(page, "Usuarios");
  const account = { Usuario: "ana", Contraseña: PASSWORD, Nombre: "Ana Pérez", Dependencia: "300" };
  let dialog = await begin(main, "Nuevo usuario", account);
  await dialog.getByRole("button", { name: "Crear" }).click();
  await expect(dialog.getByText("Elija al menos un rol")).toBeVisible();
  await dialog.getByLabel("Funcionario").check();
  await inspect(page, "usuario-nuevo");
  await submit(dialog);
  const ana = row(page, "Ana Pérez");
  await submit(await begin(ana, "Editar", { "Puede leer": "reservada" }));
  await submit(await begin(ana, "Contraseña", { nueva: "otra-clave" }));
  const asAna = await admin.signIn({ tenant: entity.slug, username: "ana", password: "otra-clave" });
  expect(await asAna.get("/auth/me")).toMatchObject({ dependencia: "300", nivel_acceso: "reservada" });
  await submit(await begin(ana, "Desactivar"));
  await expect(ana).toContainText("Inactivo");
  await submit(await begin(ana, "Traspasar", { recibe: "Persona funcionario" }));
  await expect(page.getByText("0 pendientes traspasados")).toBeVisible();
  await inspect(page, "usuarios");
  await fill(page, { Buscar: "perez" });
  await expect(page.getByRole("row")).toHaveCount(2);

  await open(page, "Calendario");
  const desde = await page.getByLabel("Recibido el").inputValue();
  const deadline = page.getByRole("region", { name: "Calcular" }).locator("strong");
  await fill(page, { "Días hábiles": "1" });
  await page.keyboard.press("Enter");
  await expect(page.getByText("1 día hábil")).toBeVisible();
  const before = await deadline.innerText();
  const { vence } = await admin.get(`/calendario/vencimiento?desde=${desde}&dias=1`);
  await act(page, "Cerrar un día", { Fecha: vence, Motivo: MARKUP });
  await expect(row(page, MARKUP)).toContainText(before);
  await expect(deadline).not.toHaveText(before);
  await inspect(page, "calendario");
  await act(page, "Reabrir");
  await expect(deadline).toHaveText(before);

  await open(page, "Configuración");
  for (const [name, fields, group, saved] of [
    ["Radicación", { Queja: "12" }, "radicacion", { terminos: { queja: 12, consulta: 30 } }],
    ["Trámite de peticiones", { trasladar: "4" }, "correspondencia", { dias_traslado: 4 }],
    ["Canal ciudadano", { recibe: "200" }, "ventanilla", { dependencia: "200" }],
    ["Eliminación", { oponerse: "70" }, "eliminacion", { dias_oposicion: 70 }],
    ["Notificaciones", { conservan: "90" }, "notificaciones", { dias_retencion: 90 }],
  ] as const) {
    const section = main.getByRole("region", { name });
    await fill(page, fields, section);
    await section.getByRole("button", { name: "Guardar" }).press("Enter");
    await expect.poll(() => admin.get(`/configuracion/${group}`)).toMatchObject(saved);
  }
  const office = main.getByRole("combobox", { name: "Dependencia que recibe" });
  await office.press("Tab");
  await expect(office).toHaveValue(/^200/);
  await office.fill("");
  await office.press("Tab");
  await expect(office).toHaveValue("");
  await act(page, "Leer y cambiar el aviso", { Texto: MARKUP });
  await expect(page.getByRole("region", { name: "Aviso" })).toContainText(MARKUP);
  await inspect(page, "configuracion");

  await open(page, "Buzones de correo");
  const mailbox = { Servidor: "127.0.0.1", Puerto: "1", Usuario: "contacto", Contraseña: PASSWORD };
  dialog = await begin(main, "Nuevo buzón", mailbox);
  await dialog.getByRole("button", { name: "Guardar" }).click();
  await expect(dialog.getByLabel("Servidor")).toHaveAttribute("aria-invalid", "true");
  await inspect(page, "buzon-nuevo");
  await fill(page, { Puerto: process.env.LEGAJO_IMAP_PORT! }, dialog);
  await submit(dialog);
  await expect(row(page, "contacto")).toContainText("Se marca como leído");
  await inspect(page, "buzones");
  await act(page, "Retirar");
  await expect(page.getByText("No se radica el correo")).toBeVisible();

  await open(page, "Operadores postales");
  dialog = await begin(main, "Nuevo operador", { Nombre: "correo", Secreto: "secreto-de-prueba" });
  await dialog.getByRole("button", { name: "Añadir" }).click();
  await fill(page, { "Estado del operador": "DEV", "Equivale a": "devuelto" }, dialog);
  await submit(dialog);
  await expect(row(page, `/public/${entity.slug}/postal/correo/callback`)).toContainText("DEV: Devuelto");
  await inspect(page, "operadores");

  await signIn("auditor");
  await open(page, "Auditoría");
  await fill(page, { Desde: desde, Hasta: desde, Acción: "Dependencia renombrada" });
  await expect(page.getByRole("row")).toHaveCount(2);
  await page.getByRole("button", { name: "Ver su rastro" }).click();
  await expect(page.getByRole("row")).toHaveText([/Fecha/, /renombrada/, /creada/]);
  await page.getByRole("button", { name: "Quitar los filtros" }).click();
  dialog = await begin(row(page, "Usuario creado").first(), "Detalle");
  await expect(dialog).toContainText("AUDITOR");
  await inspect(page, "auditoria-detalle");
  await page.keyboard.press("Escape");
  await inspect(page, "auditoria");
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Exportar" }).click();
  expect((await download).suggestedFilename()).toMatch(/\.zip$/);
});

test("the home page gives each chart's figures as text too", async ({ page, entity, signIn }) => {
  const archivist = await entity.as("archivista");
  const subseries: { id: string; disposicion: string }[] = await entity.importTrd();
  const upload = await (await entity.as("radicador")).post("/archivos?nombre=carta.txt", Buffer.from("Carta"));
  await entity.file({ tipo_peticion: "queja", archivos: [upload.id] });
  const subserie_id = subseries.find(({ disposicion }) => disposicion === "CT")!.id;
  const { id } = await archivist.post("/expedientes", { subserie_id, nombre: "Actas", soporte: "papel" });
  const { retener_hasta } = await archivist.post(`/expedientes/${id}/cierre`, {});

  await signIn("archivista", "/");
  await expect(page.locator(".recharts-surface")).toHaveCount(3);
  for (const figures of await page.getByText("Ver las cifras").all()) {
    await figures.click();
  }
  await expect(row(page, "Queja").getByRole("cell")).toHaveText(["Queja", "0", "0", "1", "0", "0"]);
  await expect(row(page, retener_hasta.slice(0, 4)).getByRole("cell")).toHaveText([/\d{4}/, "0", "1", "0"]);
  await expect(page.getByText(/^De [1-9]\d* copias? .* 0 dañadas/)).toBeVisible();
  await inspect(page, "inicio");
});

// A real restore needs a restart, which the shared server cannot have, so the two answers are given here.
test("after a restore with no ledger, no number is suggested", async ({ page, signIn }) => {
  const numeracion = [{ serie: "entrada", ultimo_registrado: 412, minimo: 501 }];
  const json = {
    pendiente: true,
    detectada_at: "2031-03-01T08:00:00-05:00",
    causas: ["sin_ledger"],
    holds_perdidos: [],
    numeracion,
  };
  await page.route("**/api/v1/restauracion", (route) => route.fulfill({ json }));
  await page.route("**/api/v1/restauracion/numeracion", (route) => route.fulfill({ json: {} }));
  await signIn("admin", "/");
  await page.getByRole("link", { name: "La radicación está detenida" }).click();
  await expect(row(page, "Radicados de entrada")).toContainText("501");
  await inspect(page, "restauracion");
  const dialog = await begin(page.getByRole("main"), "Confirmar la numeración");
  await expect(dialog.getByLabel("Radicados de entrada")).toHaveValue("");
  await dialog.getByLabel("Radicados de entrada").fill("600");
  const sent = page.waitForRequest("**/restauracion/numeracion");
  await submit(dialog);
  expect((await sent).postDataJSON()).toEqual({ siguientes: { entrada: 600 } });
});
