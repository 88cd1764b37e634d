import { typed } from "@/text/format";
import * as most from "@generated/limits";
import { type MultiSelectProps, Textarea } from "@mantine/core";
import { useMe } from "../session/me";
import { MultiPicker } from "../parts/MultiPicker";
import { useOfficers } from "./pickers";
import { NEXT, Remark, Step } from "./Step";
import type { Matter } from "./useTramite";

/** The steps that send a draft to be approved and signed, or send it back. */
export function Signing({ matter }: { matter: Matter }) {
  const common = { matter, offered: !!matter.tramite.borrador };
  const turn = matter.tramite.a_cargo;
  const asStandIn = useMe().id === turn?.id ? "" : `, con «(E)», por ausencia de ${turn?.nombre}`;
  return (
    <>
      <Step
        {...common}
        evento="someter"
        label="Enviar a firma"
        explain="Pasará por cada persona en el orden en que las elija. Mientras tanto no se puede editar."
        button={NEXT}
        initial={{ aprobadores: [] as string[], firmantes: [] as string[], comentario: "" }}
        validate={{ firmantes: (chosen) => chosen.length === 0 && "Elija al menos a una persona" }}
        datos={(values) => ({ ...values, comentario: typed(values.comentario) })}
      >
        {(field) => (
          <>
            <Officers label="Aprueban" maxValues={most.Paso.aprobadores} {...field("aprobadores")} />
            <Officers label="Firman" signersOnly withAsterisk maxValues={most.Paso.firmantes} {...field("firmantes")} />
            <Textarea label="Comentario" {...field("comentario")} />
          </>
        )}
      </Step>
      <Remark
        {...common}
        evento="aprobar"
        label="Aprobar"
        explain="El borrador pasa a la siguiente persona."
        button={NEXT}
      />
      <Remark
        {...common}
        evento="firmar"
        label="Firmar"
        explain={`Autoriza que este borrador se firme electrónicamente a su nombre${asStandIn}. Con la última firma se radica como salida, y ya no cambia.`}
        button={NEXT}
      />
      <Remark
        {...common}
        evento="rechazar"
        label="Devolver borrador"
        explain="Vuelve a quien lo redactó, y pierde las aprobaciones y firmas que tenga."
        asks="Motivo"
      />
    </>
  );
}

function Officers({ signersOnly, ...props }: MultiSelectProps & { signersOnly?: boolean }) {
  return <MultiPicker {...useOfficers(signersOnly)} {...props} />;
}
