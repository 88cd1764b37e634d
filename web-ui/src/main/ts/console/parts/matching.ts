import type { ComboboxItem, OptionsFilter } from "@mantine/core";

/** Keeps the options that have every typed word, whatever its accents and case. */
export const matching: OptionsFilter = ({ options, search, limit }) => {
  const words = plain(search).split(/\s+/);
  return (options as ComboboxItem[])
    .filter(({ label }) => words.every((word) => plain(label).includes(word)))
    .slice(0, limit);
};

function plain(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}
