import { date } from "@/text/format";
import type { Origen, ValorCampo } from "@schema";

export const ORIGENES: Record<Origen, string> = {
  electronico: "Electrónico",
  digitalizado: "Digitalizado",
  papel: "Papel",
};

const thousands = (digits: string) => digits.replace(/(?<=\d)(?=(\d{3})+$)/g, ".");

/** A stored value as Colombia writes it. The server reads it back as the same value. */
export function shownValue({ tipo, valor }: ValorCampo): string {
  const [whole = "", decimals] = valor.split(".");
  switch (tipo) {
    case "texto":
      return valor;
    case "numero":
      return valor.replace(".", ",");
    case "valor":
      return `$ ${thousands(whole)}${decimals ? `,${decimals.padEnd(2, "0")}` : ""}`;
    case "fecha":
      return date(valor);
    case "nit":
      return valor.replace(/^\d+/, thousands);
  }
}

export function valuesInWords(values: ValorCampo[]): string {
  return values.map((value) => `${value.nombre}: ${shownValue(value)}`).join(" · ");
}

/** For `Facts`. */
export function valuesByName(values: ValorCampo[]): Record<string, string> {
  return Object.fromEntries(values.map((value) => [value.nombre, shownValue(value)]));
}
