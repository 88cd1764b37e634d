import { dateIn, titleIn, typeIn } from "@/console/documents/fileNames";
import { expect, test } from "vitest";

test.each([
  ["Acta 2024-03-04.pdf", "2024-03-04"],
  ["20240304_acta.pdf", "2024-03-04"],
  ["Acta del 4.3.2024.docx", "2024-03-04"],
  ["Contrato 045 de 2024.pdf", ""],
  ["Acta 2024-02-31.pdf", ""],
  ["Acta 2031-01-01.pdf", ""],
  ["Cuenta 120240304.pdf", ""],
  ["Scan_20240304.pdf", ""],
  ["IMG-20240304-WA0001.jpg", ""],
])("the date in %s is «%s»", (name, date) => expect(dateIn(name, "2026-07-24")).toBe(date));

test.each([
  ["03_ACTA INICIO firmada.pdf", "Acta de inicio"],
  ["acta 7.pdf", "Acta"],
  ["Poliza.pdf", "Póliza"],
  ["Aprobación de la póliza.pdf", ""],
  ["Actas.pdf", ""],
])("the type in %s is «%s»", (name, type) => expect(typeIn(name, ["Acta", "Acta de inicio", "Póliza"])).toBe(type));

test("a title loses its extension, and is never blank", () => {
  expect(["Estudios_previos v1.2.pdf", ".pdf"].map(titleIn)).toEqual(["Estudios previos v1.2", ".pdf"]);
});
