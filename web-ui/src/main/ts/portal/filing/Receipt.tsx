import { save } from "@/api/save";
import { date, dateTime, size } from "@/text/format";
import type { Acknowledgement } from "@schema";
import { useState } from "react";
import { useEntity } from "../entity";
import { Link, pathOf } from "../navigation";
import { Code } from "../parts/Code";
import { Facts } from "../parts/Facts";
import { Page } from "../parts/Page";
import { type Missing, Undelivered } from "../parts/Undelivered";
import { remember } from "../tracking/remembered";

export function Receipt({ receipt, missing = [] }: { receipt: Acknowledgement; missing?: Missing[] }) {
  const { numero, codigo_seguimiento: code, codigo_verificacion, anexos, politica_version } = receipt;
  const [outcome, setOutcome] = useState("");
  const facts = {
    Entidad: useEntity().nombre,
    Fecha: dateTime(receipt.radicado_at),
    "Plazo de respuesta": receipt.vence && `Hasta el ${date(receipt.vence)}`,
    "Código de verificación": codigo_verificacion,
  };
  const trackingAddress = location.origin + pathOf("seguimiento");
  const verificationAddress = location.origin + pathOf(`verificar/${codigo_verificacion}`);

  function download() {
    const lines = [
      `Constancia de radicación ${numero}`,
      ...Object.entries(facts).flatMap(([name, value]) => (value ? `${name}: ${value}` : [])),
      `Código de seguimiento (no lo comparta): ${code}`,
      `Consulte su solicitud en ${trackingAddress}`,
      `Verifique el radicado en ${verificationAddress}`,
      ...anexos.map(({ nombre, sha256 }) => `Archivo: ${nombre} (SHA-256 ${sha256})`),
      ...missing.map(
        ({ nombre }) =>
          `Falta entregar: ${nombre}. Hágalo en ${trackingAddress} con su código, o en la entidad citando el radicado ${numero}.`,
      ),
    ];
    // Without the byte order mark, some phones show the accents as other letters.
    save(new File(["\uFEFF", lines.join("\r\n")], `constancia-${numero}.txt`, { type: "text/plain" }));
  }

  function keep() {
    const kept = remember({ numero, code });
    setOutcome(kept ? "Lo encontrará en «Consultar una solicitud»." : "Su navegador no permite guardarlo.");
  }

  return (
    <Page title="Constancia de radicación">
      <p className="note good">
        Recibimos su solicitud. Su número de radicado es <strong className="number">{numero}</strong>
      </p>
      <Undelivered files={missing} numero={numero}>
        Más tarde, mientras su solicitud siga en trámite, entre a{" "}
        <Link to="seguimiento" carried={{ code }}>
          Consultar una solicitud
        </Link>{" "}
        con su código de seguimiento y elija «Agregar información o documentos».
      </Undelivered>
      <section className="note warning" aria-labelledby="tracking-code">
        <h2 id="tracking-code">Guarde su código de seguimiento</h2>
        <Code>{code}</Code>
        <p>
          Lo necesita para leer la respuesta, y la entidad no puede recuperarlo. No lo comparta. Si dejó un correo,
          también le llegará allí.
        </p>
        <div className="actions">
          <button className="primary" onClick={download}>
            Descargar la constancia
          </button>
          {/* Only a page that came over HTTPS has a clipboard. */}
          {isSecureContext && (
            <button
              onClick={() =>
                void navigator.clipboard.writeText(code).then(
                  () => setOutcome("Código copiado."),
                  () => setOutcome("No se pudo copiar. Seleccione el código y cópielo."),
                )
              }
            >
              Copiar el código
            </button>
          )}
          <button onClick={() => print()}>Imprimir</button>
          <button onClick={keep}>Recordar en este dispositivo</button>
          <p role="status">{outcome}</p>
        </div>
      </section>
      <Facts
        of={{
          ...facts,
          Archivos: anexos.length > 0 && (
            <ul>
              {anexos.map(({ id, nombre, tamano }) => (
                <li key={id}>
                  {nombre} ({size(tamano)})
                </li>
              ))}
            </ul>
          ),
          "Aviso de datos": <Link to={`datos/${politica_version}`}>Versión {politica_version}</Link>,
          "Consulte su solicitud": (
            <Link to="seguimiento" carried={{ code }}>
              {trackingAddress}
            </Link>
          ),
          "Verifique el radicado": <Link to={`verificar/${codigo_verificacion}`}>{verificationAddress}</Link>,
        }}
      />
    </Page>
  );
}
