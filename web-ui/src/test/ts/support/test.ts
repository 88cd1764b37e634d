import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import { Caller, Entity, PASSWORD } from "./entity";

export { expect };

interface Fixtures {
  entity: Entity;
  /** Signs in through the page, as the account of `entity.as` or as "plataforma". */
  signIn: (username: string) => Promise<void>;
}

/** Every test also fails on a script error, a dialog, a breach of the CSP or a request to another host. */
export const test = base.extend<Fixtures>({
  page: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(String(error.stack)));
    page.on("dialog", (dialog) => {
      faults.push(`dialog: ${dialog.message()}`);
      void dialog.dismiss();
    });
    page.on("console", (message) => {
      if (/Content.Security.Policy/.test(message.text())) {
        faults.push(message.text());
      }
    });
    page.on("request", (request) => {
      if (!/^(blob:|data:|chrome|http:\/\/127\.0\.0\.1:)/.test(request.url())) {
        faults.push(`request to ${request.url()}`);
      }
    });
    // Besides blocking, this keeps interception on. Playwright turns it off when the last route is used up, and a
    // request sent just after the next `page.route` can then pass that route by.
    await page.route(/^https?:\/\/(?!127\.0\.0\.1:)/, (route) => route.abort());
    await use(page);
    expect(faults).toEqual([]);
  },

  entity: async ({ request }, use) => {
    const platform = await new Caller(request).signIn({
      username: "admin",
      password: process.env.LEGAJO_ADMIN_PASSWORD,
    });
    await use(await new Entity(platform).create());
  },

  signIn: async ({ page, entity }, use) => {
    await use(async (username) => {
      const platform = username === "plataforma";
      if (!platform) {
        await entity.as(username);
      }
      const leave = page.getByRole("button", { name: "Salir" });
      await ((await leave.isVisible()) ? leave.click() : page.goto("/"));
      await page.getByLabel("Entidad").fill(platform ? "" : entity.slug);
      await page.getByLabel("Usuario").fill(platform ? "admin" : username);
      await page.getByLabel("Contraseña").fill(platform ? process.env.LEGAJO_ADMIN_PASSWORD! : PASSWORD);
      await page.keyboard.press("Enter");
      await expect(leave).toBeVisible();
    });
  },
});

/** Checks what is on screen against WCAG 2.1 AA and for sideways scrolling. With LEGAJO_SCREENSHOTS, keeps a picture. */
export async function inspect(page: Page, name: string) {
  await expect(page.getByText("Cargando…")).toHaveCount(0);
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const { violations } = await axe.withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"]).analyze();
  if (process.env.LEGAJO_SCREENSHOTS) {
    await page.screenshot({ path: `${process.env.LEGAJO_SCREENSHOTS}/${name}.png`, fullPage: true });
  }
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect(found, name).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), name).toBeLessThanOrEqual(0);
}

/** Goes to a page by the console's menu. */
export async function open(page: Page, entry: string) {
  const link = page.getByRole("navigation", { name: "Principal" }).getByRole("link", { name: entry, exact: true });
  await link.click();
  await expect(link).toHaveAttribute("aria-current", "page");
}

/** Presses a button, fills its dialog by label, submits it and waits until it closes. */
export async function act(page: Page, button: string, fields: Record<string, string> = {}) {
  await page.getByRole("button", { name: button, exact: true }).click();
  const dialog = page.getByRole("dialog");
  await fill(page, fields, dialog);
  await dialog.locator("button[type=submit]").click();
  await expect(dialog).toHaveCount(0);
}

/** Types in each labelled field, or picks the option that starts with the value. */
export async function fill(page: Page, fields: Record<string, string>, within = page.getByRole("main")) {
  for (const [label, value] of Object.entries(fields)) {
    const field = within.getByLabel(label).and(page.locator("input, textarea, select")).first();
    const kind = await field.evaluate((element) => element.getAttribute("aria-haspopup") ?? element.tagName);
    if (kind === "SELECT") {
      await field.selectOption(value);
    } else if (kind === "listbox") {
      await field.click();
      await page.getByRole("option", { name: value }).and(page.locator("div")).first().click();
    } else {
      await field.fill(value);
    }
  }
}
