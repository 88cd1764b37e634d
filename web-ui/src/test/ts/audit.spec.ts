import { MARKUP, PASSWORD } from "./support/entity";
import { begin, row } from "./support/rows";
import { act, expect, fill, inspect, open, test } from "./support/test";

test("a new entity's checklist leads to its first filing, and the log tells of it in names", async ({
  page,
  entity,
  signIn,
  request,
}) => {
  const admin = await entity.as("admin");
  const steps = page.getByRole("region", { name: "Primeros pasos" });
  await signIn("admin", "/");
  await expect(steps).toContainText("Lleva 1 de los 8");
  await expect(steps).toContainText("Falta en: Despacho, Planeación.");
  await expect(steps).toContainText("rol «Archivo», que nadie tiene aún");
  await inspect(page, "primeros-pasos");
  await steps.getByRole("link", { name: "Nombrar a los jefes" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Dependencias");

  const officer = await entity.as("funcionario");
  const { id: chief } = await officer.get("/auth/me");
  const [despacho, planeacion] = (await admin.get("/dependencias")).items;
  await admin.send("PATCH", `/dependencias/${despacho.id}`, { jefe: chief });
  await admin.send("PATCH", `/dependencias/${planeacion.id}`, { padre: "100", nombre: MARKUP });
  const [rule] = await entity.importTrd();
  await entity.as("radicador");
  await open(page, "Inicio");
  await expect(steps).toContainText("Lleva 7 de los 8");
  await expect(steps).toContainText("Pídaselo a Persona radicador");
  await inspect(page, "primeros-pasos-al-final");
  const petition = await entity.file({ tipo_peticion: "peticion" });
  await page.reload();
  await inspect(page, "inicio-sin-primeros-pasos");
  await expect(page.getByRole("navigation", { name: "Atajos" })).toBeVisible();
  await expect(steps).toHaveCount(0);

  await (await entity.as("radicador")).step(petition.id, "asignar", { usuario_id: chief });
  await officer.step(petition.id, "prorrogar", { dias: 5, motivo: "Visita" });
  const file = await officer.post("/expedientes", { subserie_id: rule.id, nombre: "Informes" });
  await officer.send("PUT", `/expedientes/${file.id}/radicados/${petition.id}`);
  await admin.send("PUT", "/configuracion/radicacion", { terminos: { queja: 10 } });
  const leaver = await (await entity.as("saliente", "COMITE")).get("/auth/me");
  await admin.send("PATCH", `/usuarios/${leaver.id}`, { roles: ["AUDITOR"], nivel_acceso: "publica" });
  await request.post("/api/v1/auth/token", {
    data: { tenant: entity.slug, username: "saliente", password: `no-${PASSWORD}` },
  });
  await admin.send("PATCH", `/usuarios/${leaver.id}`, { activo: false });

  await signIn("auditor", "/auditoria");
  const log = page.getByRole("table");
  await expect(row(page, "Configuración modificada")).toContainText("Términos en días hábiles: Queja: 10");
  await expect(log).not.toContainText(/[0-9a-f]{8}-[0-9a-f]{4}|[a-z]_[a-z]/);
  await inspect(page, "auditoria-con-nombres");

  const number = page.getByLabel("Número");
  await number.fill("poda");
  await number.press("Enter");
  await expect(page.getByText("Debe tener el año, las letras y el consecutivo")).toBeVisible();
  await number.fill(` ${petition.numero.slice(0, 4)} e 1`);
  await number.press("Enter");
  await expect(row(page, "Plazo prorrogado")).toContainText(`Radicado ${petition.numero}`);
  await expect(row(page, "Usuario creado")).toHaveCount(0);
  await inspect(page, "auditoria-de-un-radicado");
  await row(page, "Radicado incluido").getByRole("link", { name: file.numero }).click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText(file.numero);
  await page.goBack();
  await expect(number).toHaveValue(`${petition.numero.slice(0, 4)} e 1`);

  await officer.send("PUT", `/expedientes/${file.id}/lectores`, { usuarios: [chief] });
  await officer.get(`/expedientes/${file.id}`);
  await number.fill(file.numero.toLowerCase());
  await number.blur();
  const reading = row(page, "Lectura de información restringida").first();
  await expect(reading).toContainText(`${file.numero} (usted no está entre sus lectores)`);
  await expect(reading.getByRole("link")).toHaveText(["Persona funcionario"]);
  await inspect(page, "auditoria-con-lectores");

  await page.getByRole("button", { name: "Quitar los filtros" }).click();
  await fill(page, { Usuario: "Persona saliente" });
  await expect(row(page, "Roles cambiados")).toContainText(/\(cuenta desactivada\)Roles: AuditoríaAntes: Comité/);
  await expect(row(page, "Radicado creado")).toHaveCount(0);
  await expect(row(page, "Ingreso fallido")).toContainText(/Alguien sin identificar.*Motivo: Contraseña incorrecta/);
  await inspect(page, "auditoria-de-un-usuario");
  await fill(page, { "Tipo de acto": "Usuarios y permisos" });
  await expect(row(page, "Sesión iniciada")).toHaveCount(0);
  const dialog = await begin(row(page, "Usuario creado"), "Detalle");
  await dialog.getByText("Tal como se sella").click();
  await inspect(page, "auditoria-entrada");
  await dialog.getByRole("link", { name: "Despacho" }).click();
  await expect(page.getByText("Solo se muestra el rastro de")).toContainText("Dependencia Despacho");
  await expect(row(page, "Dependencia modificada")).toContainText("Jefe: Persona funcionario");

  await signIn("plataforma", `/entidades/${entity.slug}`);
  await act(page, "Suspender", { Motivo: "Mora de tres meses" });
  await page.getByRole("link", { name: "Ver su historial" }).click();
  await expect(page.getByRole("row").nth(1)).toContainText(
    /Entidad Alcaldía FicticiaEstado: SuspendidaAntes: ActivaMotivo: Mora de tres meses/,
  );
  await inspect(page, "auditoria-de-la-plataforma");
});
