import type { Dependencia } from "@schema";
import { byCode } from "../parts/offices";

export type Placed = Dependencia & { depth: number };

/** The open offices under one, or all of them: each comes before those below it. */
export function below(parent: string | null, offices: Dependencia[], depth = 0): Placed[] {
  return offices
    .filter(({ padre, sucesora }) => padre === parent && !sucesora)
    .sort((one, other) => byCode(one.codigo, other.codigo))
    .flatMap((office) => [{ ...office, depth }, ...below(office.codigo, offices, depth + 1)]);
}
