import type { ExpedienteView } from "@schema";
import { useHas, useMe } from "../session/me";

export function useWorksIn(): (office: string) => boolean {
  const { trabaja_en } = useMe();
  return (office) => trabaja_en.includes(office);
}

/** Whether the user may change an office's records: an archivist may, and so may that office's officers. */
export function useKeeps(): (office: string | null) => boolean {
  const worksIn = useWorksIn();
  const archivist = useHas("ARCHIVISTA");
  const officer = useHas("FUNCIONARIO");
  return (office) => archivist || (officer && office !== null && worksIn(office));
}

/** The office in charge of an expediente. After a transfer the archive is, and there is none. */
export function holderOf(file: ExpedienteView): string | null {
  return file.fase === "gestion" ? file.dependencia : null;
}

/** What needs none of its content, such as a loan, is open to an archivist who is not among its readers. */
export function useMayHandle(file: ExpedienteView): boolean {
  return useKeeps()(holderOf(file)) && file.estado !== "en_eliminacion";
}

export function useMayChange(file: ExpedienteView): boolean {
  return useMayHandle(file) && !file.solo_numero;
}
