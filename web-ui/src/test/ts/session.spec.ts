import { PASSWORD } from "./support/entity";
import { act, expect, fill, inspect, test } from "./support/test";

test("the pages forbid inline scripts, other hosts and framing, with a new nonce each time", async ({ request }) => {
  const policies = [];
  for (const path of ["/", "/portal/cualquiera/seguimiento"]) {
    const policy = (await request.get(path)).headers()["content-security-policy"];
    expect(policy).toMatch(/default-src 'self';.*frame-ancestors 'none'/);
    expect(policy).not.toMatch(/unsafe-|\*/);
    policies.push(policy);
  }
  expect(new Set(policies).size).toBe(2);
});

test("a wrong password keeps the form, and a session outlasts a reload but not leaving", async ({ page, entity }) => {
  await page.goto("/#/cuenta");
  await fill(page, { Entidad: entity.slug, Usuario: "admin", Contraseña: "equivocada" });
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toBeVisible();
  await inspect(page, "entrada");
  await fill(page, { Contraseña: PASSWORD });
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "Mi cuenta" })).toBeVisible();

  await act(page, "Cambiar contraseña", { actual: PASSWORD, nueva: "otra-clave", Repítala: "otra-clave" });
  await page.reload();
  await expect(page.getByRole("heading", { name: "Mi cuenta" })).toBeVisible();
  await inspect(page, "cuenta");

  await page.getByRole("button", { name: "Salir" }).click();
  await page.reload();
  await expect(page.getByRole("heading", { name: "Iniciar sesión" })).toBeVisible();
});

test("an expired token is renewed unseen, and a page out of reach says why", async ({ page, signIn }) => {
  await signIn("auditor", "/");
  await page.evaluate(() => {
    const stored = JSON.parse(sessionStorage.getItem("legajo.credentials")!);
    sessionStorage.setItem("legajo.credentials", JSON.stringify({ ...stored, access: "vencido" }));
  });
  await page.reload();
  await expect(page.getByRole("button", { name: "Salir" })).toBeVisible();

  await page.goto("/#/configuracion");
  await expect(page.getByRole("heading", { name: "Sin permiso" })).toBeVisible();
  await inspect(page, "sin-permiso");
  await page.goto("/#/ninguna");
  await expect(page.getByRole("heading", { name: "Página no encontrada" })).toBeVisible();
  await inspect(page, "pagina-no-encontrada");
});

test("what was typed outlasts a suspension and the end of the session", async ({ page, entity, signIn }) => {
  await signIn("auditor", "/");
  await page.getByRole("link", { name: "Persona auditor" }).click();
  await page.getByRole("button", { name: "Cambiar contraseña" }).click();
  const dialog = page.getByRole("dialog");
  await fill(page, { actual: PASSWORD, nueva: "otra-clave", Repítala: "otra-clave" }, dialog);

  await entity.setStatus("suspended");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "Entidad suspendida" })).toBeVisible();
  await inspect(page, "suspendida");
  await entity.setStatus("active");
  await page.getByRole("button", { name: "Comprobar de nuevo" }).click();

  await expect(dialog).toBeVisible();
  const { id } = await (await entity.as("auditor")).get("/auth/me");
  await (await entity.as("admin")).send("PATCH", `/usuarios/${id}`, { password: PASSWORD });
  await dialog.getByLabel("Repítala").press("Enter");
  await expect(page.getByText("Su sesión terminó")).toBeVisible();
  await fill(page, { Contraseña: PASSWORD });
  await page.keyboard.press("Enter");
  await fill(page, { nueva: "la-definitiva", Repítala: "la-definitiva" });
  await page.keyboard.press("Enter");
  await expect(dialog.getByLabel("Repítala")).toHaveValue("otra-clave");
});
