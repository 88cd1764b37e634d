const LOCALE = "es-CO";

let zone = "America/Bogota";

/** Instants are shown in the entity's zone, which decides their day, wherever the browser is. */
export function showTimesIn(entityZone: string): void {
  zone = entityZone;
}

/** The entity's day at an instant, as the API writes dates. */
export function dayOf(instant: string): string {
  return new Date(instant).toLocaleDateString("en-CA", { timeZone: zone });
}

/** The instant at which the entity's clocks show a date and a time. */
export function instantAt(day: string, time = "00:00"): string {
  const name = new Date(`${day}T${time}Z`).toLocaleString("en", { timeZone: zone, timeZoneName: "longOffset" });
  return `${day}T${time}:00${/GMT([+-]\d\d:\d\d)/.exec(name)?.[1] ?? "Z"}`;
}

export function daysAfter(day: string, days: number): string {
  return new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);
}

/** A date, or the day of an instant. */
export function date(value: string | null | undefined): string {
  return value ? written(value, value.includes("T") ? zone : "UTC", {}) : "";
}

/** A date with its weekday, in words. */
export function longDate(day: string): string {
  return new Date(day).toLocaleDateString(LOCALE, { timeZone: "UTC", dateStyle: "full" });
}

export function dateTime(instant: string | null | undefined): string {
  return instant ? written(instant, zone, { hour: "numeric", minute: "2-digit" }) : "";
}

export function number(value: number): string {
  return value.toLocaleString(LOCALE, { maximumFractionDigits: 1 });
}

export function count(value: number, one: string, many = `${one}s`): string {
  return `${number(value)} ${value === 1 ? one : many}`;
}

export function size(bytes: number): string {
  const units = ["bytes", "KB", "MB", "GB"];
  const step = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), units.length - 1);
  return `${number(bytes / 1024 ** step)} ${units[step]}`;
}

/** A name that has no label, such as a state of an entity's own flow: `EN_REVISION` is "En revision". */
export function words(name: string): string {
  return name
    .replace(/[_.-]+/g, " ")
    .toLowerCase()
    .replace(/^./, (first) => first.toUpperCase());
}

/** A field's text, trimmed, or undefined if it is blank. */
export function typed(value: string | null): string | undefined {
  return value?.trim() || undefined;
}

function written(value: string, timeZone: string, time: Intl.DateTimeFormatOptions): string {
  return new Date(value).toLocaleString(LOCALE, {
    timeZone,
    day: "2-digit",
    month: "2-digit",
    year: "numeric",
    ...time,
  });
}

/** With no accents and in lower case. */
export function plain(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** Whether a text has every word that was typed, whatever their accents and case. */
export function matches(text: string, search: string): boolean {
  const [whole, typedWords] = [plain(text), plain(search).split(/\s+/)];
  return typedWords.every((word) => whole.includes(word));
}
