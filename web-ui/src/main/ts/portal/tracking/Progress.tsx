import { date, dateTime, size } from "@/text/format";
import { TIPOS_DE_PETICION } from "@/text/labels";
import type { Channel, Etapa, Respuesta, TipoNotificacion, Tracked } from "@schema";
import { api, slug } from "../api";
import { useEntity } from "../entity";
import { Link } from "../navigation";
import { Download } from "../parts/Download";
import { Facts } from "../parts/Facts";
import { Completion } from "./Completion";

const STAGES: Record<Etapa, [tone: string, name: string, meaning: string]> = {
  en_tramite: ["", "En trámite", "La entidad recibió su solicitud y la está atendiendo."],
  en_espera: ["warning", "Falta algo de su parte", "Lea el aviso y complete su solicitud en esta página."],
  respondido: ["good", "Respondida", "La entidad dio respuesta a su solicitud."],
  trasladado: ["good", "Trasladada", "Su solicitud se envió a la autoridad competente, que debe responderle."],
  desistido: ["", "Desistida", "El trámite terminó por desistimiento. Puede presentar una nueva solicitud."],
  archivado: ["", "Archivada", "La entidad dio por terminado el trámite."],
  anulado: ["bad", "Anulada", "La entidad anuló este radicado."],
};

const NOTICES: Partial<Record<TipoNotificacion, string>> = {
  prorroga: "Se amplió el plazo",
  requerimiento: "Complete su solicitud",
  reanudacion: "Se reanudó el plazo",
  desistimiento: "Desistimiento",
  segundo_mes: "Tiene un mes más",
  revocacion: "Su solicitud sigue en trámite",
  traslado: "Traslado",
};

export function Progress({ code, filing, limits }: { code: string; filing: Tracked; limits: Channel }) {
  const { hoy } = useEntity();
  const { etapa, vence, avisos, respuesta } = filing;
  const [tone, name, meaning] = STAGES[etapa];
  const open = etapa === "en_tramite" || etapa === "en_espera";
  const deadline = vence && `${vence < hoy ? "Venció" : "Hasta"} el ${date(vence)}`;
  return (
    <>
      <div role="status" className={`note ${tone}`}>
        <h2>{name}</h2>
        <p>{meaning}</p>
      </div>
      <Facts
        of={{
          Radicado: filing.numero,
          Tipo: filing.tipo_peticion && TIPOS_DE_PETICION[filing.tipo_peticion],
          Fecha: dateTime(filing.radicado_at),
          Dependencia: filing.nombre_dependencia,
          "Plazo de respuesta": etapa === "en_espera" ? "Detenido hasta que usted complete" : open && deadline,
        }}
      />
      {respuesta && (
        <Answer
          code={code}
          answer={respuesta}
          title={etapa === "desistido" || etapa === "en_espera" ? "Acto de desistimiento" : "Respuesta"}
        />
      )}
      {avisos.length > 0 && (
        <>
          <h2>Avisos</h2>
          <ul className="cards">
            {[...avisos].reverse().map(({ tipo, avisado_at, texto }, position) => (
              <li key={position} className="card">
                <h3>{NOTICES[tipo] ?? "Aviso"}</h3>
                <p className="hint">{dateTime(avisado_at)}</p>
                <p className="written">{texto}</p>
              </li>
            ))}
          </ul>
        </>
      )}
      {open && <Completion code={code} numero={filing.numero} limits={limits} awaited={etapa === "en_espera"} />}
      <Link to="seguimiento">Consultar otra solicitud</Link>
    </>
  );
}

function Answer({
  code,
  title,
  answer: { numero, respondida_at, texto, anexos },
}: {
  code: string;
  title: string;
  answer: Respuesta;
}) {
  return (
    <section className="card" aria-labelledby="answer">
      <h2 id="answer">
        {title} {numero}
      </h2>
      <p className="hint">{dateTime(respondida_at)}</p>
      <p className="written">{texto}</p>
      <div className="actions">
        {anexos.map(({ id, nombre, tamano }) => (
          <Download
            key={id}
            file={() =>
              api.file("/public/{slug}/ventanilla/respuesta/{anexo}", {
                path: { slug, anexo: id },
                query: { codigo_seguimiento: code },
              })
            }
          >
            Descargar {nombre} ({size(tamano)})
          </Download>
        ))}
      </div>
    </section>
  );
}
