import { attach, type Attachment, kept } from "@/api/attachment";
import type { Origen } from "@schema";
import { useEffect, useState } from "react";
import { v4 as uuid } from "uuid";
import { api } from "../api";
import { PUBLIC, type Secrecy } from "../parts/secrecy";
import { readDraft, writeDraft } from "../session/drafts";
import { useMe } from "../session/me";
import { dateIn, titleIn, typeIn } from "./fileNames";

/** A line of the grid. One with a `file` and no `upload` waits for that file to be dropped again. */
export interface Row {
  id: string;
  file?: { nombre: string; tamano: number; modified: number };
  upload?: Attachment;
  nombre: string;
  fecha_documento: string;
  tipo_documental: string;
  origen: Origen;
  folios: string;
  campos: Record<string, string>;
  secrecy: Secrecy;
}

type Saved = Omit<Row, "upload"> & { uploadId?: string };

const BY_NAME = new Intl.Collator("es", { numeric: true });

export function paperRow(): Row {
  const blank = { nombre: "", fecha_documento: "", tipo_documental: "", folios: "", campos: {} };
  return { id: uuid(), ...blank, origen: "papel", secrecy: PUBLIC };
}

/** The rows after a drop, and how many of its files were there already. */
export function withFiles(rows: Row[], files: File[], types: string[], today: string) {
  const next = [...rows];
  let repeated = 0;
  for (const file of files.toSorted((a, b) => BY_NAME.compare(a.name, b.name))) {
    const at = next.findIndex(
      ({ file: known }) =>
        known?.nombre === file.name && known.tamano === file.size && known.modified === file.lastModified,
    );
    const row = next[at] ?? rowOf(file, types, today);
    if (row.upload) {
      repeated++;
    } else {
      next[at < 0 ? next.length : at] = { ...row, upload: attach(file, (request) => api.upload("/archivos", request)) };
    }
  }
  return { rows: next, repeated };
}

function rowOf({ name, size, lastModified }: File, types: string[], today: string): Row {
  return {
    ...paperRow(),
    file: { nombre: name, tamano: size, modified: lastModified },
    nombre: titleIn(name),
    fecha_documento: dateIn(name, today),
    tipo_documental: typeIn(name, types),
    origen: /\.tiff?$/i.test(name) ? "digitalizado" : "electronico",
  };
}

/** An expediente's grid, which the tab keeps through Back and a reload until it is sent. */
export function useRows(expediente: string) {
  const key = `incorporar ${useMe().id} ${expediente}`;
  const [rows, setRows] = useState<Row[]>(() =>
    (readDraft<Saved[]>(key) ?? []).map(({ uploadId, ...row }) => ({
      ...row,
      upload: uploadId && row.file ? kept({ id: uploadId, ...row.file }) : undefined,
    })),
  );
  useEffect(() => {
    const save = () => {
      const saved = rows.map(({ upload, ...row }): Saved => ({ ...row, uploadId: upload?.transfer().id }));
      writeDraft(key, saved.length > 0 ? saved : undefined);
    };
    save();
    const stops = rows.map(({ upload }) => upload?.subscribe(save));
    return () => stops.forEach((stop) => stop?.());
  }, [key, rows]);
  return { rows, setRows, discard: () => writeDraft(key, undefined) };
}
