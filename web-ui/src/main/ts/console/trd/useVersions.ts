import type { Trd } from "@schema";
import { useAll } from "../api";

/** The versions of the TRD, the latest first. `adopted` and `names` leave out those that are only drafts. */
export function useVersions() {
  const read = useAll("/trd");
  const versions: Trd[] = read.data?.toSorted((a, b) => Date.parse(b.creada_at) - Date.parse(a.creada_at)) ?? [];
  const adopted = versions.filter((trd) => trd.tablas_vigentes + trd.tablas_derogadas > 0);
  return { read, versions, adopted, names: adopted.map(({ version }) => version) };
}

export function addressOfVersion(version: string): string {
  return `/trd?${new URLSearchParams({ version })}`;
}
