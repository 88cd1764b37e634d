import { uploaded } from "@/api/attachment";
import { complaints } from "@/api/problem";
import { count, typed } from "@/text/format";
import * as most from "@generated/limits";
import { Alert, Button, Group, Paper, Table, Text, VisuallyHidden } from "@mantine/core";
import type { Chequeo, ExpedienteDetail, NewDocumento } from "@schema";
import { useEffect, useRef, useState } from "react";
import { useNavigate, useParams } from "react-router";
import { persistentApi, useRead } from "../api";
import { useMayChange } from "../casefile/custody";
import { SelectionBar, useSelection } from "../paper/Selection";
import { DropZone } from "../parts/DropZone";
import { Failure } from "../parts/Failure";
import { GoButton, NumberLink } from "../parts/Go";
import { Loaded } from "../parts/Loaded";
import { Page } from "../parts/Page";
import { secrecyOf } from "../parts/secrecy";
import { useAct } from "../parts/useAct";
import { useToday } from "../session/me";
import { changedValues, fieldsOf, useChecklist } from "./fields";
import { GridRow } from "./GridRow";
import { paperRow, type Row, useRows, withFiles } from "./rows";
import { RowsChange } from "./RowsChange";

const MOST = most.NewDocumentos.documentos;

/** The server's complaints, by row and field. */
type Errors = Record<string, Record<string, string>>;

export default function AddDocuments() {
  const { id = "" } = useParams();
  const read = useRead("/expedientes/{id}", { path: { id } });
  const checklist = useChecklist(id);
  return (
    <Page
      title="Incorporar documentos"
      lead={
        read.data && (
          <span className="written">
            Al expediente <NumberLink kind="expediente" of={read.data} />: {read.data.nombre}
          </span>
        )
      }
    >
      <Loaded read={read}>
        {(file) => <Loaded read={checklist}>{(list) => <Grid key={id} file={file} list={list} />}</Loaded>}
      </Loaded>
    </Page>
  );
}

function Grid({ file, list }: { file: ExpedienteDetail; list: Chequeo }) {
  const today = useToday();
  const navigate = useNavigate();
  const { rows, setRows, discard } = useRows(file.id);
  const selection = useSelection(rows);
  const [errors, setErrors] = useState<Errors>({});
  const [notice, setNotice] = useState("");
  const form = useRef<HTMLFormElement>(null);
  const mayChange = useMayChange(file);
  const filing = useAct(send, {
    done: ({ documentos }) => `${count(documentos.length, "documento incorporado", "documentos incorporados")}.`,
    onDone: () => void navigate(`/expedientes/${file.id}`, { replace: true }),
  });

  useEffect(() => {
    const wrong = filing.error && form.current?.querySelector<HTMLElement>("[aria-invalid=true], [data-wrong] input");
    wrong?.focus({ preventScroll: true });
    wrong?.scrollIntoView({ block: "center" });
  }, [filing.error]);

  async function send(sent: Row[]) {
    setErrors({});
    const documentos = await Promise.all(sent.map((row) => requestOf(row, list)));
    try {
      const filed = await persistentApi.post("/expedientes/{id}/documentos/varios", {
        path: { id: file.id },
        body: { documentos },
      });
      discard();
      return filed;
    } catch (error) {
      const found = errorsByRow(error, sent);
      const wrong = Object.keys(found);
      setErrors(found);
      setRows((now) => now.map((row) => (found[row.id]?.archivo ? { ...row, upload: undefined } : row)));

      throw wrong.length === 0
        ? error
        : new Error(
            `No se incorporó ninguno. Corrija ${wrong.length > 1 ? `las ${wrong.length} filas marcadas` : "la fila marcada"} en rojo.`,
          );
    }
  }

  function drop(files: File[]) {
    if (rows.filter((row) => row.upload ?? !row.file).length + files.length > MOST) {
      setNotice(`Se incorporan hasta ${MOST} documentos a la vez. Suelte menos archivos, y los demás después.`);
      return;
    }
    const next = withFiles(rows, files, list.tipos_documentales, today);
    setRows(next.rows);
    setErrors({});
    setNotice(
      next.repeated > 0 ? `${count(next.repeated, "archivo ya estaba", "archivos ya estaban")} en la lista.` : "",
    );
  }

  function change(ids: string[], changeOf: (row: Row) => Partial<Row>) {
    setRows((now) => now.map((row) => (ids.includes(row.id) ? { ...row, ...changeOf(row) } : row)));
    setErrors((now) => Object.fromEntries(Object.entries(now).filter(([id]) => !ids.includes(id))));
  }

  function remove(gone: Row[]) {
    gone.forEach(({ upload }) => upload?.cancel());
    setRows((now) => now.filter((row) => !gone.some(({ id }) => id === row.id)));
  }

  const tick = selection.column((row) => `la fila ${rows.indexOf(row) + 1}`);
  const undated = rows.filter((row) => !row.fecha_documento).length;
  return (
    <>
      {(file.estado !== "abierto" || !mayChange) && (
        <Alert color="yellow" role="note">
          {mayChange
            ? "El expediente está cerrado. Reábralo para incorporar documentos."
            : "Usted no tiene a su cargo este expediente."}
        </Alert>
      )}
      <DropZone aria-label="Archivos" onFiles={drop} />
      <Group justify="space-between">
        <Text size="sm" c="dimmed" flex="1 1 20rem">
          Ponga la fecha que lleva cada documento: el expediente los ordena por ella, y los de un mismo día como estén
          aquí.
        </Text>
        <Button variant="default" disabled={rows.length >= MOST} onClick={() => setRows([...rows, paperRow()])}>
          Añadir uno que solo está en papel
        </Button>
      </Group>
      {notice && <Alert color="yellow">{notice}</Alert>}
      <SelectionBar of={selection} all="Elegir todas las filas">
        <RowsChange chosen={selection.chosen} list={list} onChange={(changeOf) => change(selection.ids, changeOf)} />
        <Button variant="default" size="xs" disabled={!selection.ids.length} onClick={() => remove(selection.chosen)}>
          Quitar de la lista
        </Button>
      </SelectionBar>
      <form
        ref={form}
        hidden={rows.length === 0}
        onSubmit={(event) => {
          event.preventDefault();
          filing.run(rows);
        }}
        // Enter in one of hundreds of cells must not file them all.
        onKeyDown={(event) =>
          event.key === "Enter" && event.target instanceof HTMLInputElement && event.preventDefault()
        }
      >
        <Paper withBorder pos="relative" style={{ overflowX: "auto" }} inert={filing.busy}>
          <Table aria-label="Documentos por incorporar" horizontalSpacing={6}>
            <Table.Thead>
              <Table.Tr>
                {["Elegir", "Nombre", "Fecha", "Tipo documental", "Origen", "Folios", "Quitar"].map((title, at) => (
                  <Table.Th key={title}>{at % 6 ? title : <VisuallyHidden>{title}</VisuallyHidden>}</Table.Th>
                ))}
              </Table.Tr>
            </Table.Thead>
            <Table.Tbody>
              {rows.map((row, at) => (
                <GridRow
                  key={row.id}
                  {...{ row, list, today }}
                  place={at + 1}
                  errors={errors[row.id] ?? {}}
                  tick={tick && tick(row)}
                  onChange={(fields) => change([row.id], () => fields)}
                  onRemove={() => remove([row])}
                />
              ))}
            </Table.Tbody>
          </Table>
        </Paper>
        <Paper withBorder p="xs" mt="sm" pos="sticky" bottom={0} style={{ zIndex: 2 }}>
          <Failure error={filing.error} />
          <Group justify="flex-end" gap="sm" mt={filing.error ? "xs" : 0}>
            <Text role="status" size="sm" flex={1}>
              {undated > 0 && `${count(undated, "fila")} sin fecha.`}
            </Text>
            <GoButton variant="default" to={`/expedientes/${file.id}`}>
              Volver al expediente
            </GoButton>
            <Button type="submit" loading={filing.busy}>
              Incorporar {count(rows.length, "documento")}
            </Button>
          </Group>
        </Paper>
      </form>
    </>
  );
}

async function requestOf(row: Row, list: Chequeo): Promise<NewDocumento> {
  if (row.file && !row.upload) {
    throw new Error(`Suelte de nuevo el archivo «${row.file.nombre}», o quite su fila.`);
  }
  const [archivo] = await uploaded(row.upload ? [row.upload] : []);
  return {
    archivo,
    nombre: row.nombre,
    fecha_documento: row.fecha_documento,
    tipo_documental: typed(row.tipo_documental),
    origen: row.origen,
    folios: row.folios ? Number(row.folios) : undefined,
    campos: changedValues(fieldsOf(list, row.tipo_documental), row.campos),
    ...secrecyOf(row.secrecy),
  };
}

function errorsByRow(error: unknown, sent: Row[]): Errors {
  const found: Errors = {};
  for (const [path, complaint] of Object.entries(complaints(error))) {
    const [, at, field = ""] = /^documentos\[(\d+)]\.(.+)/.exec(path) ?? [];
    const row = sent[Number(at)];
    if (row) {
      const named = { archivo: "El archivo", reserva_hasta: "La reserva" }[field];
      (found[row.id] ??= {})[field] = named ? `${named} ${complaint.toLowerCase()}` : complaint;
    }
  }
  return found;
}
