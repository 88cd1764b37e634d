import { hasCode } from "@/api/problem";
import { count, date } from "@/text/format";
import { Badge, Button, Group, Text, TextInput } from "@mantine/core";
import type { Chequeo, ExpedienteDetail, Pieza } from "@schema";
import { useState } from "react";
import { api, useList } from "../api";
import { useKeeps, useMayChange } from "../casefile/custody";
import { Linking, Unlinking } from "../casefile/Linking";
import { ExtractedText } from "../filing/ExtractedText";
import { FormatButtons } from "../paper/FormatButtons";
import { IN_BAR, SelectionBar, useSelection } from "../paper/Selection";
import { DownloadButton } from "../parts/ActButton";
import { FormButton, IN_ROW } from "../parts/FormButton";
import { Go, GoButton, NumberLink } from "../parts/Go";
import { Hint } from "../parts/Hint";
import { DataTable } from "../parts/Listing";
import { Section } from "../parts/Page";
import { PreviewButton } from "../parts/Preview";
import { ReasonButton } from "../parts/ReasonButton";
import { SecrecyBadge } from "../parts/secrecy";
import { rereadChanged } from "../rereading";
import { EXCLUSION } from "./DocumentActions";
import { TypeInput, useChecklist } from "./fields";
import { ORIGENES, valuesInWords } from "./labels";

const ANEXOS_SHOWN = 5;

/** An expediente's documents and radicados, as one list in their original order. */
export function Contents({ file }: { file: ExpedienteDetail }) {
  const [q, setQ] = useState("");
  const pieces = useList("/expedientes/{id}/documentos", { path: { id: file.id }, query: { q } });
  const list = useChecklist(file.id).data;
  const editable = useMayChange(file) && file.estado === "abierto";
  const removable = editable && file.holds.length === 0;
  const keeps = useKeeps();
  const selection = useSelection(pieces.items?.filter((one) => removable && one.clase === "documento" && !one.anulado));
  const any = !!q || !!pieces.items?.length;
  return (
    <Section
      title="Documentos y radicados"
      actions={
        editable && (
          <>
            <Linking file={file} />
            <GoButton to={`/expedientes/${file.id}/incorporar`}>Incorporar documentos</GoButton>
          </>
        )
      }
    >
      {any && <Downloads id={file.id} />}
      <Group justify="space-between" display={any ? undefined : "none"}>
        <SelectionBar of={selection} all="Elegir los documentos">
          <Exclusion chosen={selection.chosen} />
        </SelectionBar>
        <Finder onFind={setQ} />
      </Group>
      <DataTable
        label="Documentos y radicados del expediente"
        of={pieces}
        empty={
          q
            ? "Ninguno tiene esas palabras. Escríbalas completas."
            : "No tiene documentos ni radicados que usted pueda ver."
        }
        columns={{
          Elegir: selection.column((one) => one.nombre),
          Fecha: (one) => date(one.fecha),
          Documento: (one) => <Description of={one} file={file} />,
          "Tipo documental": (one) => (
            <div className="written">
              {one.tipo_documental}
              {editable && one.clase === "radicado" && !!list?.tipos_documentales.length && (
                <Typing id={file.id} of={one} list={list} />
              )}
            </div>
          ),
          Origen: (one) => ORIGENES[one.origen],
          Folios: (one) => one.folios,
          Acciones: (one) =>
            one.numero === null ? (
              <Previews of={one} />
            ) : (
              removable &&
              keeps(one.dependencia) && <Unlinking file={file} radicado={{ id: one.id, numero: one.numero }} />
            ),
        }}
      />
    </Section>
  );
}

/** On submit and not at each keystroke, since every restricted record that is listed is audited. */
function Finder({ onFind }: { onFind: (words: string) => void }) {
  const [words, setWords] = useState("");
  return (
    <Group
      component="form"
      role="search"
      aria-label="En el expediente"
      gap="xs"
      onSubmit={(event) => {
        event.preventDefault();
        onFind(words.trim());
      }}
    >
      <TextInput
        type="search"
        size="xs"
        aria-label="Buscar en el expediente"
        placeholder="Nombre, tipo o texto"
        maxLength={200}
        value={words}
        onChange={({ target }) => {
          setWords(target.value);
          if (!target.value) {
            onFind("");
          }
        }}
      />
      <Button type="submit" variant="default" size="xs">
        Buscar
      </Button>
    </Group>
  );
}

function Description({ of, file }: { of: Pieza; file: ExpedienteDetail }) {
  const { id, numero, nombre, anulado, version, campos } = of;
  return (
    <div className="written">
      <Group gap="xs">
        {numero === null ? (
          <Go to={`/documentos/${id}`}>{anulado ? <s>{nombre}</s> : nombre}</Go>
        ) : (
          <span>
            Radicado <NumberLink kind="radicado" of={{ id, numero }} />
          </span>
        )}
        {anulado && <Badge color="red">{numero === null ? "Excluido" : "Anulado"}</Badge>}
        {(version ?? 1) > 1 && <Badge color="gray">Versión {version}</Badge>}
        {(numero !== null || of.nivel_acceso !== file.nivel_acceso) && <SecrecyBadge level={of.nivel_acceso} />}
      </Group>
      {numero !== null && (
        <Text lineClamp={3} inherit>
          {nombre}
        </Text>
      )}
      <Hint>{anulado ? of.motivo_anulacion : valuesInWords(campos)}</Hint>
      {numero !== null && <Previews of={of} />}
    </div>
  );
}

function Previews({ of: { id, numero, nombre, archivos } }: { of: Pieza }) {
  const more = archivos.length - ANEXOS_SHOWN;
  return (
    <Group gap={0} justify={numero === null ? "flex-end" : undefined}>
      {archivos.slice(0, ANEXOS_SHOWN).map(({ id: anexo, ...stored }, at) => (
        <PreviewButton
          key={anexo}
          button={IN_ROW}
          formato={stored.formato}
          {...(numero === null
            ? {
                nombre,
                file: () => api.file("/documentos/{id}/archivo", { path: { id } }),
                text: <ExtractedText id={id} />,
              }
            : {
                label: `Anexo ${at + 1}`,
                nombre: stored.nombre,
                file: () => api.file("/radicados/{id}/anexos/{anexo}", { path: { id, anexo } }),
                text: <ExtractedText id={id} anexo={anexo} />,
              })}
        />
      ))}
      {more > 0 && <Hint>y {more} más en el radicado</Hint>}
    </Group>
  );
}

function Typing({ id, of, list }: { id: string; of: Pieza; list: Chequeo }) {
  const present = list.tipos_documentales.find((type) => type === of.tipo_documental) ?? "";
  return (
    <FormButton
      label={of.tipo_documental ? "Cambiar" : "Dar tipo"}
      title={`Tipo documental del radicado ${of.numero}`}
      submit="Guardar"
      explain="Vale solo en este expediente, para su lista de chequeo y su índice."
      button={{ ...IN_ROW, "aria-label": `${of.tipo_documental ? "Cambiar el tipo de" : "Dar tipo a"} ${of.numero}` }}
      initial={{ tipo_documental: present }}
      onSubmit={(body) =>
        api.put("/expedientes/{id}/chequeo/radicados/{radicado}", { path: { id, radicado: of.id }, body })
      }
      done="Tipo documental guardado."
    >
      {(field) => <TypeInput of={list} label="Tipo documental" {...field("tipo_documental")} />}
    </FormButton>
  );
}

function Exclusion({ chosen }: { chosen: Pieza[] }) {
  return (
    <ReasonButton
      label="Excluir"
      title={`Excluir ${count(chosen.length, "documento")}`}
      button={{ ...IN_BAR, disabled: chosen.length === 0 }}
      danger
      explain={`Cada uno: ${EXCLUSION.replace(/^./, (letter) => letter.toLowerCase())}`}
      act={async (body) => {
        for (const { id, nombre } of chosen) {
          await api.post("/documentos/{id}/exclusion", { path: { id }, body }).catch(async (error: Error) => {
            await rereadChanged();
            throw new Error(`Se detuvo en «${nombre}». ${error.message}`);
          });
        }
      }}
      done="Exclusión registrada."
    />
  );
}

function Downloads({ id }: { id: string }) {
  const whole = (formato: "zip" | "pdf") => () =>
    api.file("/expedientes/{id}/descarga", { path: { id }, query: { formato } }).catch(explain);
  return (
    <Group gap="xs">
      <DownloadButton file={whole("pdf")}>PDF foliado</DownloadButton>
      <DownloadButton file={whole("zip")}>Todos los archivos (ZIP)</DownloadButton>
      <FormatButtons
        name="Hoja de control"
        file={(formato) =>
          api.file("/expedientes/{id}/hoja-de-control", { path: { id }, query: { formato } }).catch(explain)
        }
      />
    </Group>
  );
}

function explain(error: unknown): never {
  throw hasCode(error, "not_found")
    ? new Error("Esta descarga incluye todos los documentos, y usted no tiene acceso a alguno de ellos.")
    : error;
}
