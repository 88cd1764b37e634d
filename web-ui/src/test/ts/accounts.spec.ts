import type { Page } from "@playwright/test";
import { createHmac } from "node:crypto";
import { button, confirm, download, region, row } from "./support/archive";
import { type Entity, MARKUP, PASSWORD } from "./support/entity";
import { act, expect, fill, inspect, intercept, test } from "./support/test";

const CHOSEN = "la que yo elegí";

function heading(page: Page, name: string) {
  return page.getByRole("heading", { name, exact: true });
}

async function enter(page: Page, fields: Record<string, string>) {
  await fill(page, fields);
  await page.keyboard.press("Enter");
}

/** What an authenticator app shows for a key, some steps from now. */
function codeOf(key: string, steps = 0) {
  const bits = [...key.replace(/ /g, "")].map((sign) =>
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567".indexOf(sign).toString(2).padStart(5, "0"),
  );
  const secret = Buffer.from(
    bits
      .join("")
      .match(/.{8}/g)!
      .map((byte) => parseInt(byte, 2)),
  );
  const step = Buffer.alloc(8);
  step.writeUInt32BE(Math.floor(Date.now() / 30_000) + steps, 4);
  const mac = createHmac("sha1", secret).update(step).digest();
  return String((mac.readUInt32BE(mac.at(-1)! & 15) & 0x7fffffff) % 1e6).padStart(6, "0");
}

async function awaitingSignature(entity: Entity) {
  const officer = await entity.as("funcionario");
  const { id } = await entity.file({ tipo_peticion: "peticion" });
  await officer.step(id, "redactar", { cuerpo: "Se concede lo pedido." });
  await officer.step(id, "someter", { firmantes: [(await officer.get("/auth/me")).id] });
  return id as string;
}

test("people get in by a link or with a provisional password, and ask for a forgotten one", async ({
  page,
  entity,
  signIn,
}) => {
  const admin = await entity.as("admin");
  const roles = ["AUDITOR"];
  await admin.post("/usuarios", { username: "ana", nombre: `Ana ${MARKUP}`, roles });
  await admin.post("/usuarios", { username: "beto", nombre: "Beto Ruiz", roles });
  await admin.post("/usuarios", { username: "cora", nombre: "Cora Díaz", roles, email: `${entity.slug}@example.org` });
  await admin.post("/usuarios", { username: "dario", nombre: "Darío Gil", roles, password: PASSWORD });
  await signIn("admin", "/usuarios");
  await expect(page.getByText("3 personas no han elegido su contraseña. 2 no tienen un enlace")).toBeVisible();
  await expect(row(page, "Darío")).toContainText("Contraseña provisional");
  await page.getByLabel("Solo quienes no han aceptado").click();
  await expect(row(page, "Darío")).toHaveCount(0);
  await inspect(page, "usuarios-invitados");

  await button(page, "Descargar enlaces").click();
  await expect(page.getByLabel("Solo quienes no tienen un enlace vigente (2)")).toBeChecked();
  await inspect(page, "descargar-enlaces");
  expect(await download(page, "Descargar")).toMatch(/^PK/);
  await expect(row(page, "Beto")).toContainText("Enlace para entregar");
  await button(row(page, "Cora"), "Enlace").click();
  await inspect(page, "enlace-por-correo");
  await confirm(page);
  await button(row(page, "Ana"), "Enlace").click();
  await button(page, "Mostrar el enlace").click();
  const link = await page.getByRole("textbox", { name: "Enlace" }).inputValue();
  await inspect(page, "enlace-para-copiar");

  await page.goto(link);
  await expect(page.getByLabel("Usuario")).toHaveValue("ana");
  await enter(page, { nueva: CHOSEN, Repítala: "otra cosa" });
  await expect(page.getByText("No coincide")).toBeVisible();
  await inspect(page, "elegir-contrasena");
  await enter(page, { Repítala: CHOSEN });
  await expect(page.getByRole("link", { name: /^Ana/ })).toBeVisible();
  expect(page.url()).not.toContain("enlace");
  await button(page, "Salir").click();
  await page.goto(link);
  await expect(heading(page, "Este enlace ya no sirve")).toBeVisible();
  await inspect(page, "enlace-gastado");

  await page.getByRole("link", { name: "Ir a iniciar sesión" }).click();
  await fill(page, { Usuario: "dario" });
  await button(page, "Olvidé mi contraseña").click();
  await expect(page.getByLabel("Usuario o correo")).toHaveValue("dario");
  await button(page, "Enviar enlace").click();
  await expect(page.getByText("Si la cuenta existe")).toBeVisible();
  await inspect(page, "recuperacion");
  await button(page, "Volver").click();

  await enter(page, { Contraseña: PASSWORD });
  await enter(page, { nueva: PASSWORD, Repítala: PASSWORD });
  await expect(page.getByText("Debe ser distinta")).toBeVisible();
  await inspect(page, "contrasena-provisional");
  await page.goto("/#/auditoria");
  await page.reload();
  await enter(page, { actual: PASSWORD, nueva: CHOSEN, Repítala: CHOSEN });
  await expect(heading(page, "Auditoría")).toBeVisible();
});

test("an entity that requires a second factor leads a signer to enrol, and asks once for many signatures", async ({
  page,
  entity,
  signIn,
}) => {
  const radicados = [await awaitingSignature(entity), await awaitingSignature(entity), await awaitingSignature(entity)];
  const top = page.getByRole("dialog").last();
  async function sign(index: number) {
    await page.goto(`/#/radicados/${radicados[index]}`);
    await button(page, "Firmar").click();
    await top.locator("button[type=submit]").click();
  }
  async function expectSigned(index: number) {
    await expect(page.getByRole("dialog")).toHaveCount(0);
    const tramite = async () => (await entity.as("funcionario")).get(`/radicados/${radicados[index]}/tramite`);
    await expect.poll(async () => (await tramite()).estado).toBe("por_despachar");
  }
  await signIn("admin", "/configuracion");
  await page.getByLabel("Para firmar").check();
  await button(region(page, "Segundo factor"), "Guardar").click();
  await expect(page.getByText("Segundo factor: cambios guardados.")).toBeVisible();

  await signIn("funcionario");
  await sign(0);
  await page.getByLabel("Contraseña actual").fill(PASSWORD);
  await inspect(page, "segundo-factor-exigido");
  await button(top, "Continuar").click();
  const key = await top.locator("code").innerText();
  await page.getByLabel("Código").fill("12345");
  await page.keyboard.press("Enter");
  await expect(top.getByRole("alert")).toContainText("El código no es correcto");
  await inspect(page, "segundo-factor-qr");
  await page.getByLabel("Código").fill(codeOf(key));
  await page.keyboard.press("Enter");
  await expect(top.locator("code")).toHaveCount(10);
  const [spare = ""] = await top.locator("code").allInnerTexts();
  expect(await download(page, "Descargar")).toContain(spare);
  await inspect(page, "codigos-de-respaldo");
  await button(top, "Ya los guardé").click();
  await expectSigned(0);
  await page.reload();
  await sign(1);
  await expectSigned(1);

  await page.evaluate(() => sessionStorage.setItem("legajo.confirmation", "1.vencida"));
  await sign(2);
  await expect(page.getByLabel("Código")).toBeFocused();
  await inspect(page, "segundo-factor-confirmar");
  await page.keyboard.press("Escape");
  await expect(top.getByRole("alert")).toContainText("la entidad exige un código");
  await top.locator("button[type=submit]").click();
  await page.getByLabel("Código").fill(spare);
  await page.keyboard.press("Enter");
  await expectSigned(2);

  await button(page, "Salir").click();
  await page.goto("/#/cuenta");
  await enter(page, { Usuario: "funcionario", Contraseña: PASSWORD });
  await enter(page, { Código: spare });
  await expect(page.getByRole("alert")).toContainText("ya se usó");
  await inspect(page, "segundo-factor-entrada");
  await enter(page, { Código: codeOf(key, 1) });
  await expect(page.getByText("Activo, con 9 códigos de respaldo")).toBeVisible();
  await inspect(page, "cuenta-con-segundo-factor");

  await signIn("admin", "/usuarios");
  await act(page, "Segundo factor");
  await expect(row(page, "funcionario")).not.toContainText("Con segundo factor");
});

test("the console asks a provider for the API's scope, and leaves one that has no page for that", async ({
  page,
  baseURL,
  entity,
}) => {
  const issuer = `${baseURL}/proveedor`;
  const scope = "openid api://legajo/acceso";
  const login = { tenant: entity.slug, username: "admin", password: PASSWORD };
  const { access_token } = await entity.platform.post("/auth/token", login);
  const claims = Buffer.from(JSON.stringify({ sub: "s1" })).toString("base64url");
  let asked = new URLSearchParams();
  await intercept(page, "**/auth/oidc", (route) =>
    route.fulfill({ json: { habilitado: true, issuer, client_id: "consola", scope } }),
  );
  await intercept(page, "**/proveedor/**", (route) => {
    const { pathname, searchParams } = new URL(route.request().url());
    if (pathname.endsWith("/authorize")) {
      asked = searchParams;
      return route.fulfill({ status: 302, headers: { Location: `/?code=c&state=${asked.get("state")}` } });
    }
    return route.fulfill({
      json: pathname.endsWith("/token")
        ? { access_token, id_token: `e30.${claims}.`, token_type: "Bearer" }
        : { issuer, authorization_endpoint: `${issuer}/authorize`, token_endpoint: `${issuer}/token` },
    });
  });
  await page.goto("/#/cuenta");
  await button(page, "Entrar con la cuenta institucional").click();
  await expect(heading(page, "Mi cuenta")).toBeVisible();
  expect(asked.get("scope")).toBe(scope);

  await button(page, "Salir").click();
  await expect.poll(() => page.evaluate(() => sessionStorage.length)).toBe(0);
  await expect(page.getByRole("alert")).toHaveCount(0);
});
