import { useRead } from "../api";
import { useOfficeNames } from "../parts/offices";
import { ruleName } from "./labels";

export function SubserieName({ id }: { id: string }) {
  const { data, error } = useRead("/subseries/{id}", { path: { id } });
  const officeName = useOfficeNames();
  return data ? `${ruleName(data)} (${officeName(data.dependencia)})` : (error?.message ?? "Cargando…");
}
