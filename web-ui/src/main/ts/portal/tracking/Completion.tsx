import { queries } from "@/api/reading";
import { dateTime, typed } from "@/text/format";
import type { Channel, CompletionReceipt } from "@schema";
import { useState } from "react";
import { api, slug } from "../api";
import { Link } from "../navigation";
import { Field } from "../parts/Field";
import { Files, useFiles } from "../parts/Files";
import { Form } from "../parts/Form";
import { type Missing, Undelivered } from "../parts/Undelivered";
import { useDraft } from "../parts/useDraft";

type Receipt = CompletionReceipt & { missing: Missing[] };

interface Props {
  code: string;
  numero: string;
  limits: Channel;
}

/** More papers for an open petition; `awaited` if the entity asked for them. */
export function Completion({ awaited, ...petition }: Props & { awaited: boolean }) {
  const [receipt, setReceipt] = useState<Receipt>();
  return (
    <>
      {receipt && (
        <p key={receipt.id} ref={focus} tabIndex={-1} className="note good">
          Recibimos su complemento el {dateTime(receipt.radicado_at)}, con el radicado{" "}
          <Link to={`verificar/${receipt.codigo_verificacion}`}>{receipt.numero}</Link>.
        </p>
      )}
      <Undelivered files={receipt?.missing ?? []} numero={petition.numero}>
        Más tarde, vuelva a esta página con su código de seguimiento y envíe otro complemento.
      </Undelivered>
      <details key={`after ${receipt?.id}`} open={awaited}>
        <summary>{awaited ? "Completar la solicitud" : "Agregar información o documentos"}</summary>
        <Papers {...petition} onSent={setReceipt} />
      </details>
    </>
  );
}

function Papers({ code, numero, limits, onSent }: Props & { onSent: (receipt: Receipt) => void }) {
  const draft = useDraft({ descripcion: "" }, numero);
  const files = useFiles(numero);
  const empty = files.going.length === 0 && !draft.values.descripcion.trim();

  async function send() {
    const receipt = await files.send((archivos) =>
      api.post("/public/{slug}/ventanilla/complementos", {
        path: { slug },
        body: { codigo_seguimiento: code, descripcion: typed(draft.values.descripcion), archivos },
      }),
    );
    draft.discard();
    await queries.invalidateQueries();
    onSent({ ...receipt, missing: files.missing });
  }

  return (
    <Form submit={empty ? "Enviar complemento" : files.label("Enviar complemento")} send={send}>
      <Field
        name="descripcion"
        label="Mensaje"
        hint="Escriba un mensaje, adjunte archivos o haga ambas cosas."
        rows={4}
        required={files.going.length === 0}
        value={draft.values.descripcion}
        onChange={(value) => draft.set("descripcion", value)}
      />
      <Files limits={limits} value={files.value} onChange={files.onChange} alone={empty} />
    </Form>
  );
}

function focus(element: HTMLElement | null): void {
  element?.focus();
}
