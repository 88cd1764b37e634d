import { typed } from "@/text/format";
import type { Acknowledgement, Channel, Petition } from "@schema";
import type { ReactNode } from "react";
import { slug, useRead } from "../api";
import { go } from "../navigation";
import { Choice, Field } from "../parts/Field";
import { Files, useFiles } from "../parts/Files";
import { Form } from "../parts/Form";
import { Loaded } from "../parts/Loaded";
import { type Draft, useDraft } from "../parts/useDraft";
import { NOBODY, partyOf, Sender } from "./Sender";

interface Props<Own> {
  limits: Channel;
  /** The values of the page's own fields, which `children` draws. */
  own: Own;
  subject?: string;
  text: { label: string; hint: string; required?: boolean };
  submit: string;
  file: (common: Omit<Petition, "tipo_peticion">, own: Own) => Promise<Acknowledgement>;
  children?: (own: Draft<Own>) => ReactNode;
}

/** What a petition, a document and an objection have in common. It ends on the receipt. */
export function FilingForm<Own>({ limits, own: blank, subject = "", text, submit, file, children }: Props<Own>) {
  const notice = useRead("/public/{slug}/ventanilla/politica", { path: { slug } });
  const own = useDraft(blank, "propio");
  const letter = useDraft({ asunto: subject, descripcion: "" }, "texto");
  const sender = useDraft(NOBODY, "remitente");
  const files = useFiles("texto");
  const consent = useDraft({ version: null as number | null }, "autorizacion");

  async function send(version: number) {
    const common = {
      asunto: letter.values.asunto,
      descripcion: typed(letter.values.descripcion),
      anonimo: sender.values.anonimo,
      remitente: partyOf(sender.values),
      politica_version: version,
      acepta_politica: consent.values.version === version,
    };
    const receipt = await files.send((archivos) => file({ ...common, archivos }, own.values));
    [own, letter, sender, consent].forEach((draft) => draft.discard());
    go("constancia", { receipt, missing: files.missing }, "replaceState");
  }

  return (
    <Loaded read={notice}>
      {({ version, texto }) => (
        <Form submit={files.label(submit)} send={() => send(version)}>
          {children?.(own)}
          <fieldset>
            <legend>Su mensaje</legend>
            <Field
              name="asunto"
              label="Asunto"
              hint="Obligatorio. En una frase, de qué se trata."
              required
              autoComplete="off"
              value={letter.values.asunto}
              onChange={(value) => letter.set("asunto", value)}
            />
            <Field
              name="descripcion"
              rows={7}
              {...text}
              value={letter.values.descripcion}
              onChange={(value) => letter.set("descripcion", value)}
            />
            <Files limits={limits} value={files.value} onChange={files.onChange} />
          </fieldset>
          <Sender draft={sender} />
          <fieldset>
            <legend>Tratamiento de datos personales</legend>
            <details>
              <summary>Leer el aviso (versión {version})</summary>
              <p className="written">{texto}</p>
            </details>
            <Choice
              label="Autorizo el tratamiento de mis datos"
              checked={consent.values.version === version}
              onChange={(given) => consent.set("version", given ? version : null)}
            >
              Su solicitud se recibe aunque no marque esta casilla.
            </Choice>
          </fieldset>
        </Form>
      )}
    </Loaded>
  );
}
