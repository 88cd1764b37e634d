import { NIVELES } from "@/text/labels";
import { Alert } from "@mantine/core";
import type { ExpedienteView } from "@schema";
import { Lock } from "lucide-react";

/** Warns that a radicado takes the level and the readers of the expediente that it is linked to. */
export function InheritedLevel({ file }: { file?: Pick<ExpedienteView, "numero" | "nivel_acceso" | "con_lectores"> }) {
  if (!file || (file.nivel_acceso === "publica" && !file.con_lectores)) {
    return null;
  }
  const level = `es información ${NIVELES[file.nivel_acceso].toLowerCase()}`;
  const what = [file.nivel_acceso !== "publica" && level, file.con_lectores && "tiene lectores designados"];
  const who = [file.nivel_acceso !== "publica" && "tenga ese nivel", file.con_lectores && "sea uno de ellos"];
  return (
    <Alert color="grape" role="note" icon={<Lock />}>
      El expediente {file.numero} {what.filter(Boolean).join(" y ")}. Solo quien {who.filter(Boolean).join(" y ")} verá
      el radicado, sus respuestas y sus complementos, también si luego sale del expediente. Si su responsable ya no
      puede verlo, el trámite vuelve a la dependencia.
    </Alert>
  );
}
