import type { Page } from "@playwright/test";
import { expect, fill } from "./test";

interface Petition {
  /** The start of the kind's label. By default, "Petición". */
  tipo?: string;
  /** Other fields, by label: "Descripción", "Nombre completo", "Correo electrónico"… */
  fields?: Record<string, string>;
  file?: { name: string; mimeType: string; buffer: Buffer };
}

/** Sends a petition through the portal's form, and stays on its receipt. */
export async function sendPetition(page: Page, slug: string, asunto: string, { tipo, fields, file }: Petition = {}) {
  await page.goto(`/portal/${slug}/pqrsd`);
  await page.getByRole("radio", { name: new RegExp(`^${tipo ?? "Petición"}`) }).check();
  await fill(page, { Asunto: asunto, ...fields });
  await page.getByLabel("Adjuntar archivos").setInputFiles(file ?? []);
  await page.getByRole("button", { name: "Enviar solicitud" }).click();
  return readReceipt(page);
}

/** The number and the tracking code of the receipt on screen. */
export async function readReceipt(page: Page) {
  await expect(page.getByRole("heading", { name: "Constancia de radicación" })).toBeVisible();
  return {
    numero: await page
      .getByText(/^\d{4}-E-\d+$/)
      .first()
      .innerText(),
    code: await page.getByRole("region", { name: "código de seguimiento" }).getByRole("code").innerText(),
  };
}

/** Types a tracking code in the portal, and waits for its petition. */
export async function openTracking(page: Page, slug: string, code: string) {
  await page.goto(`/portal/${slug}`);
  await page.getByRole("link", { name: "Consultar una solicitud" }).click();
  await fill(page, { "Código de seguimiento": code });
  await page.getByRole("button", { name: "Consultar", exact: true }).click();
  await expect(page.getByRole("link", { name: "Consultar otra solicitud" })).toBeVisible();
}
