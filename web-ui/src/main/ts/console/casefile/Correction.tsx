import { count } from "@/text/format";
import { Alert } from "@mantine/core";
import type { ExpedienteChange, ExpedienteDetail } from "@schema";
import { api } from "../api";
import { FormButton } from "../parts/FormButton";
import { lowers, LoweringReason, secrecyOf, secrecyValues } from "../parts/secrecy";
import { type Description, DescriptionFields } from "./DescriptionFields";

export function Correction({ file }: { file: ExpedienteDetail }) {
  const closed = file.estado !== "abierto";
  const before: Description = {
    nombre: file.nombre,
    descripcion: file.descripcion ?? "",
    soporte: file.soporte,
    caja: file.caja ?? "",
    carpeta: file.carpeta ?? "",
    ubicacion: file.ubicacion ?? "",
    folios: file.folios ?? "",
    ...secrecyValues(file),
  };
  return (
    <FormButton
      label="Editar"
      title="Editar el expediente"
      submit="Guardar"
      explain={`${closed ? "De un expediente cerrado solo cambian la ubicación del papel y el nivel de acceso. " : ""}Su nivel de acceso cubre todos los documentos y radicados que contiene.`}
      initial={{ ...before, motivo: "" }}
      onSubmit={(after) => api.patch("/expedientes/{id}", { path: { id: file.id }, body: changes(before, after) })}
      done="Cambios guardados."
    >
      {(field, { values }) => (
        <>
          <DescriptionFields
            field={field}
            values={values}
            closed={closed}
            shelved={!!file.ubicacion_id && values.caja === before.caja}
          />
          {lowers(before, values) && (
            <Alert color="yellow" role="note">
              También baja el nivel de lo que contiene:{" "}
              {file.radicados.length > 0 && `${count(file.radicados.length, "radicado")} y `}sus documentos. Solo sigue
              protegido el que tenga una restricción propia, o esté en otro expediente restringido.
            </Alert>
          )}
          {lowers(before, values) && <LoweringReason {...field("motivo")} />}
        </>
      )}
    </FormButton>
  );
}

/** Only what was edited, so that nobody else's change is undone. */
function changes(before: Description, after: Description & { motivo: string }): ExpedienteChange {
  const edited = <Name extends keyof Description>(name: Name) =>
    after[name] === before[name] ? undefined : after[name];
  const secrecy = secrecyOf(after);
  return {
    nombre: edited("nombre"),
    descripcion: edited("descripcion"),
    soporte: edited("soporte"),
    caja: edited("caja"),
    carpeta: edited("carpeta"),
    ubicacion: edited("ubicacion"),
    folios: edited("folios") === undefined ? undefined : Number(after.folios),
    nivel_acceso: edited("nivel_acceso"),
    fundamento: edited("nivel_acceso") || edited("fundamento") ? secrecy.fundamento : undefined,
    reserva_hasta: edited("reserva_hasta") ? secrecy.reserva_hasta : undefined,
    motivo: lowers(before, after) ? after.motivo : undefined,
  };
}
