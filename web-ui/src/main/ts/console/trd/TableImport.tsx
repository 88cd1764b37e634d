import { Problem } from "@/api/problem";
import { Alert, Button } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { FocusedResult } from "../parts/FocusedResult";
import { type Field, Form } from "../parts/Form";
import { DataTable } from "../parts/Listing";
import { Section } from "../parts/Page";
import type { Outcome } from "../parts/useAct";
import { FileField } from "./FileField";

type Issue = Problem["errores"][number];

type Review<Values> =
  | { errors: Issue[] }
  | { values: Values; file: File; summary: string; warnings: Issue[]; details: ReactNode; empty: boolean };

interface Props<Values, Result> extends Outcome<Result> {
  title: string;
  lead: ReactNode;
  /** Beside the title, such as a button for a template. */
  actions?: ReactNode;
  initial: Values;
  send: (values: Values, file: File, simular: boolean) => Promise<Result>;
  /** What a preview says would be imported. */
  summary: (preview: Result, values: Values) => string;
  /** More about a preview, and whether it leaves nothing to import. */
  details?: (preview: Result) => ReactNode;
  empty?: (preview: Result) => boolean;
  children?: (field: Field<Values & { archivo: File | null }>, values: Values) => ReactNode;
}

/** Imports a spreadsheet in two steps: a preview that stores nothing, and then the import of what was previewed. */
export function TableImport<Values extends Record<string, unknown>, Result extends { advertencias: Issue[] }>(
  props: Props<Values, Result>,
) {
  const { title, lead, actions, initial, send, summary, details, empty, children, ...outcome } = props;
  const [review, setReview] = useState<Review<Values>>();

  async function preview(values: Values & { archivo: File | null }): Promise<Review<Values>> {
    setReview(undefined);
    const file = values.archivo!;
    try {
      const result = await send(values, file, true);
      return {
        values,
        file,
        summary: summary(result, values),
        warnings: result.advertencias,
        details: details?.(result),
        empty: empty?.(result) ?? false,
      };
    } catch (error) {
      if (error instanceof Problem && error.errores.some((issue) => issue.fila !== undefined)) {
        return { errors: error.errores };
      }
      throw error;
    }
  }

  const accepted = review && "file" in review ? review : undefined;
  return (
    <>
      <div hidden={!!accepted}>
        <Section title={title} lead={lead} actions={actions}>
          <Form<Values & { archivo: File | null }, Review<Values>>
            initial={{ ...initial, archivo: null }}
            validate={({ archivo }) => ({ archivo: archivo ? null : "Elija el archivo" })}
            submit="Revisar sin importar"
            onSubmit={preview}
            onDone={setReview}
          >
            {(field, { values }) => (
              <>
                <FileField description="CSV, XLSX o XLS" accept=".csv,.txt,.xlsx,.xls" {...field("archivo")} />
                {children?.(field, values)}
              </>
            )}
          </Form>
        </Section>
      </div>
      {review && "errors" in review && (
        <FocusedResult>
          <Errors of={review.errors} />
        </FocusedResult>
      )}
      {accepted && (
        <FocusedResult>
          <Section title="Vista previa" lead={accepted.file.name}>
            <Alert color="green" title="El archivo no tiene errores">
              {accepted.summary} Aún no se ha guardado nada.
            </Alert>
            {accepted.warnings.length > 0 && (
              <>
                <Alert color="yellow">Lea estas advertencias antes de importar.</Alert>
                <Issues label="Advertencias" of={accepted.warnings} />
              </>
            )}
            {accepted.details}
            {accepted.empty ? (
              <Button variant="default" ml="auto" onClick={() => setReview(undefined)}>
                Volver
              </Button>
            ) : (
              <Form
                submit="Importar"
                onSubmit={() => send(accepted.values, accepted.file, false)}
                onCancel={() => setReview(undefined)}
                {...outcome}
              />
            )}
          </Section>
        </FocusedResult>
      )}
    </>
  );
}

/** The API gives a fault of the whole file as one of row 1, in the column `archivo`. */
function Errors({ of }: { of: Issue[] }) {
  const [first] = of;
  if (of.length === 1 && first?.columna === "archivo" && first.fila === 1 && !first.hoja) {
    return (
      <Alert color="red" title="No se pudo leer el archivo">
        No se importó nada. {first.motivo}
      </Alert>
    );
  }
  return (
    <>
      <Alert color="red" title="El archivo tiene errores">
        No se importó nada. Corrija estas filas, guarde el archivo y elíjalo de nuevo.
        {of.length >= 100 && " Se muestran los primeros cien errores."}
      </Alert>
      <Issues label="Errores" of={of} />
    </>
  );
}

function Issues({ label, of }: { label: string; of: Issue[] }) {
  return (
    <DataTable
      label={label}
      of={of}
      empty=""
      columns={{
        Hoja: of.some((issue) => issue.hoja) && ((issue) => issue.hoja),
        Fila: (issue) => issue.fila,
        Columna: (issue) => issue.columna,
        Motivo: (issue) => <span className="written">{issue.motivo}</span>,
      }}
    />
  );
}
