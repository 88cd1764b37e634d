import { date } from "@/text/format";
import { Textarea } from "@mantine/core";
import { LaterRadicado } from "./pickers";
import { Step } from "./Step";
import type { Matter } from "./useTramite";

/** The act that declares a tacit withdrawal, which is all that can be written while papers are awaited. */
export function WithdrawalAct({ matter }: { matter: Matter }) {
  const { radicado, tramite } = matter;
  const { borrador, espera, avisos, estado } = tramite;
  const act = borrador?.desistimiento && borrador;
  const request = avisos.findLast(({ tipo }) => tipo === "requerimiento");
  const offered = estado === "en_espera" && !espera?.posteriores.length && !espera?.otros_posteriores;
  const facts = `El ${date(request?.notificado_el)} se le comunicó al peticionario lo que faltaba para resolver su petición. El plazo para entregarlo venció el ${date(espera?.hasta)} sin que lo hiciera.`;
  return (
    <>
      <Step
        offered={offered}
        matter={matter}
        evento="redactar"
        label={act ? "Editar el acto" : "Redactar desistimiento tácito"}
        submit="Guardar borrador"
        explain={`La petición solo termina cuando el acto se firme y se despache al peticionario. Al texto se añaden la decisión y el recurso que procede.${borrador && !act ? " El borrador de respuesta que hay se pierde." : ""}`}
        wide
        initial={{ cuerpo: act ? act.cuerpo : facts }}
        datos={({ cuerpo }) => ({ cuerpo, desistimiento: true })}
      >
        {(field) => <Textarea label="Motivación" required minRows={8} data-autofocus {...field("cuerpo")} />}
      </Step>
      <Step
        offered={offered}
        matter={matter}
        evento="asociar"
        label="Asociar acto en papel"
        explain="Toma como acto de desistimiento uno firmado a mano, que ya se radicó como salida. La petición termina cuando se despache."
        initial={{ radicado_id: null as string | null }}
        datos={(values) => ({ ...values, desistimiento: true })}
      >
        {(field) => (
          <LaterRadicado label="Radicado de salida" required than={radicado} tipo="salida" {...field("radicado_id")} />
        )}
      </Step>
    </>
  );
}
