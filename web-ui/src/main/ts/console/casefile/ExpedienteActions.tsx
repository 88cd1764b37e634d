import { typed } from "@/text/format";
import * as most from "@generated/limits";
import { Textarea, TextInput } from "@mantine/core";
import type { ExpedienteDetail } from "@schema";
import { api } from "../api";
import { AskForLoan } from "../paper/LoanRequests";
import { MissingAtClosing } from "../documents/Requirements";
import { FormButton } from "../parts/FormButton";
import { ReasonButton } from "../parts/ReasonButton";
import { useHas, useToday } from "../session/me";
import { ruleName } from "../trd/labels";
import { SubserieSelect } from "../trd/SubserieSelect";
import { Correction } from "./Correction";
import { useMayChange } from "./custody";
import { NameReaders } from "./ExpedienteReaders";
import { PlaceHold } from "./Holds";

export function ExpedienteActions({ file }: { file: ExpedienteDetail }) {
  const archivist = useHas("ARCHIVISTA");
  const mayChange = useMayChange(file);
  return (
    <>
      {file.soporte !== "electronico" && !mayChange && <AskForLoan files={[file]} />}
      {mayChange && <Correction file={file} />}
      <NameReaders file={file} />

      {mayChange && archivist && <Rebinding file={file} />}
      {archivist && <PlaceHold id={file.id} />}
      {mayChange && (file.estado === "abierto" ? <Closing file={file} /> : <Reopening file={file} />)}
    </>
  );
}

function Closing({ file }: { file: ExpedienteDetail }) {
  const archivist = useHas("ARCHIVISTA");
  const today = useToday();
  return (
    <FormButton
      label="Cerrar expediente"
      button={{ variant: "filled" }}
      explain="Se sella su índice electrónico y empieza a correr la retención. Ni el expediente, ni sus documentos, ni sus radicados se podrán cambiar, salvo que se reabra."
      initial={{ fecha_inicio_retencion: "" }}
      onSubmit={({ fecha_inicio_retencion }) =>
        api.post("/expedientes/{id}/cierre", {
          path: { id: file.id },
          body: { fecha_inicio_retencion: typed(fecha_inicio_retencion) },
        })
      }
      done="Expediente cerrado."
    >
      {(field) => (
        <>
          <MissingAtClosing id={file.id} />
          {archivist && (
            <TextInput
              type="date"
              label="Inicio de la retención"
              description="Solo si debe empezar después del cierre, como al vencer una garantía"
              min={today}
              {...field("fecha_inicio_retencion")}
            />
          )}
        </>
      )}
    </FormButton>
  );
}

function Reopening({ file }: { file: ExpedienteDetail }) {
  return (
    <ReasonButton
      label="Reabrir"
      title="Reabrir el expediente"
      explain="Vuelve al archivo de gestión. Su índice se conserva, y la retención empezará de nuevo con el próximo cierre."
      act={(body) => api.post("/expedientes/{id}/reapertura", { path: { id: file.id }, body })}
      done="Expediente reabierto."
    />
  );
}

function Rebinding({ file }: { file: ExpedienteDetail }) {
  return (
    <FormButton
      label="Cambiar subserie"
      title="Pasar a otra subserie"
      explain={`Hoy está en ${ruleName(file)}. Tomará los plazos, la disposición final y la dependencia de la nueva subserie. ${file.con_lectores ? "Conserva sus lectores." : "Si esta tiene lectores designados, solo ellos lo verán."}`}
      initial={{ subserie_id: "", motivo: "" }}
      validate={{ subserie_id: (id) => !id && "Elija una de la lista" }}
      onSubmit={(body) => api.post("/expedientes/{id}/reasignacion", { path: { id: file.id }, body })}
      done="Subserie cambiada."
    >
      {(field) => (
        <>
          <SubserieSelect {...field("subserie_id")} />
          <Textarea label="Motivo" required maxLength={most.Rebinding.motivo} {...field("motivo")} />
        </>
      )}
    </FormButton>
  );
}
