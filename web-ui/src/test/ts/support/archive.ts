import type { Locator, Page } from "@playwright/test";
import { readFile } from "node:fs/promises";
import { expect, open } from "./test";

export function button(within: Page | Locator, name: string) {
  return within.getByRole("button", { name, exact: true });
}

export function row(page: Page, text: string) {
  return page.getByRole("row").filter({ hasText: text });
}

export function region(page: Page, name: string) {
  return page.getByRole("region", { name, exact: true });
}

/** Goes by the menu to a list, and from there to the record of a row. */
export async function openRow(page: Page, entry: string, text: string) {
  await open(page, entry);
  await row(page, text).getByRole("link").first().click();
}

/** The number in the heading of the record's page that is opening. */
export async function numberShown(page: Page, kind: string) {
  const heading = page.getByRole("heading", { level: 1 });
  await expect(heading).toHaveText(new RegExp(`^${kind} \\S+\\d$`));
  return (await heading.innerText()).slice(kind.length + 1);
}

/** Asks an import page for its preview of a table. */
export async function preview(page: Page, name: string, table: string[] | Buffer) {
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: /^Archivo/ }).click();
  const buffer = Array.isArray(table) ? Buffer.from(table.join("\n")) : table;
  await (await chooser).setFiles({ name, mimeType: "text/csv", buffer });
  await button(page, "Revisar sin importar").click();
}

/** The bytes that a button saves, one character each. */
export async function download(page: Page, name: string) {
  // A foliated PDF is drawn at low priority, and so is slow while other tests fill the processors.
  const saved = page.waitForEvent("download", { timeout: 180_000 });
  await button(page, name).click();
  return readFile(await (await saved).path(), "latin1");
}

/** Submits the open dialog, and waits until it closes. */
export async function confirm(page: Page) {
  await page.getByRole("dialog").locator("button[type=submit]").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

/** A date as the pages write it, in the API's form. */
export function iso(text: string) {
  return /(\d\d)\/(\d\d)\/(\d{4})/.exec(text)!.slice(1).reverse().join("-");
}
