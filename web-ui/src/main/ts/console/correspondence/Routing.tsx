import { typed } from "@/text/format";
import { Group, Radio, Textarea } from "@mantine/core";
import { OfficeSelect } from "../parts/offices";

import { OfficerSelect } from "./pickers";
import { NEXT, Remark, Step } from "./Step";
import type { Matter } from "./useTramite";

/** The steps that move a radicado between people, and never its deadline. */
export function Routing({ matter }: { matter: Matter }) {
  return (
    <>
      <Hand
        matter={matter}
        evento="asignar"
        label="Asignar"
        explain="Pasa a cargo de quien elija, y a su dependencia. El plazo no cambia."
        next={!matter.tramite.responsable}
      />
      <Remark
        matter={matter}
        evento="devolver"
        label="Devolver"
        explain="Vuelve a quien lo asignó, o a la ventanilla. El plazo no cambia."
        asks="Motivo"
      />
      <Hand matter={matter} evento="informar" label="Enviar copia" explain="Su dependencia podrá leer el radicado." />
      <Remark
        matter={matter}
        evento="comentar"
        label="Comentar"
        explain="Queda en el historial. El remitente no lo ve."
        asks="Comentario"
      />
      <Remark matter={matter} evento="archivar" label="Archivar" explain="El trámite termina sin respuesta." />
    </>
  );
}

interface HandProps {
  matter: Matter;
  evento: "asignar" | "informar";
  label: string;
  explain: string;
  next?: boolean;
}

function Hand({ next, ...step }: HandProps) {
  const nobody = null as string | null;
  return (
    <Step
      {...step}
      button={next ? NEXT : undefined}
      initial={{ para: "usuario", usuario_id: nobody, dependencia: nobody, comentario: "" }}
      datos={({ para, usuario_id, dependencia, comentario }) => ({
        ...(para === "usuario" ? { usuario_id } : { dependencia }),
        comentario: typed(comentario),
      })}
    >
      {(field, { values }) => (
        <>
          <Radio.Group label="Para" {...field("para")}>
            <Group mt={4}>
              <Radio value="usuario" label="Una persona" />
              <Radio value="dependencia" label="Una oficina" />
            </Group>
          </Radio.Group>
          {values.para === "usuario" ? (
            <OfficerSelect data-autofocus {...field("usuario_id")} />
          ) : (
            <OfficeSelect required {...field("dependencia")} />
          )}
          <Textarea label="Comentario" {...field("comentario")} />
        </>
      )}
    </Step>
  );
}
