import { plain } from "@/text/format";

const YEAR_FIRST = /(?<!\d)((?:19|20)\d\d)([-_. ]?)(0[1-9]|1[0-2])\2(0[1-9]|[12]\d|3[01])(?!\d)/;
const DAY_FIRST = /(?<!\d)(0?[1-9]|[12]\d|3[01])([-_.])(0?[1-9]|1[0-2])\2((?:19|20)\d\d)(?!\d)/;

/** A scanner's or a camera's name has the day of the picture, and not the document's. */
const MACHINE_MADE = /^(scan|img|doc\d|skm|pxl|camscanner|whatsapp|captura|escaneo|escaner)/i;

/** A file's name without its extension, as the start of a document's. */
export function titleIn(fileName: string): string {
  return (
    fileName
      .replace(/\.\w{1,5}$/, "")
      .replace(/[_\s]+/g, " ")
      .trim() || fileName
  );
}

/** The date that someone wrote in a file's name, or "". The file's own date is when it was last saved, and is never used. */
export function dateIn(fileName: string, today: string): string {
  const [, year, , month, day] = YEAR_FIRST.exec(fileName) ?? [];
  const [, d = "", , m = "", y] = DAY_FIRST.exec(fileName) ?? [];
  const found = year ? `${year}-${month}-${day}` : y ? `${y}-${m.padStart(2, "0")}-${d.padStart(2, "0")}` : "";
  const exists = !!found && new Date(found).toISOString().startsWith(found);
  return exists && found <= today && !MACHINE_MADE.test(plain(fileName)) ? found : "";
}

/** The type that a file's name starts with, after any number or date, or "". The longest that fits wins. */
export function typeIn(fileName: string, types: string[]): string {
  const name = keyOf(titleIn(fileName)).replace(/^[\d ]+/, "");
  const fitting = types.filter((type) => `${name} `.startsWith(`${keyOf(type)} `));
  return fitting.sort((a, b) => b.length - a.length)[0] ?? "";
}

function keyOf(text: string): string {
  const words = plain(text).match(/\p{L}+|\d+/gu) ?? [];
  return words.filter((word) => !["de", "del", "la", "el"].includes(word)).join(" ");
}
