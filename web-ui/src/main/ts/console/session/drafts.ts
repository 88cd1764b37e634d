const PREFIX = "legajo.consola.borrador ";

/** Typed work that the tab keeps until it is sent, or its user signs out. */
export function readDraft<Value>(key: string): Value | undefined {
  return (JSON.parse(sessionStorage.getItem(PREFIX + key) ?? "null") as Value | null) ?? undefined;
}

export function writeDraft(key: string, value: unknown): void {
  if (value === undefined) {
    sessionStorage.removeItem(PREFIX + key);
  } else {
    sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
  }
}

export function forgetDrafts(): void {
  Object.keys(sessionStorage)
    .filter((key) => key.startsWith(PREFIX))
    .forEach((key) => sessionStorage.removeItem(key));
}
