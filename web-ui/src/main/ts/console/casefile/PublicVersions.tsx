import { type Attachment, uploaded } from "@/api/attachment";
import { date, typed } from "@/text/format";
import { options } from "@/text/labels";
import * as most from "@generated/limits";
import { Group, NativeSelect, Textarea, TextInput } from "@mantine/core";
import type { CausaRetiro, EstadoVersion, PublicVersion, Radicado } from "@schema";
import { api, useList } from "../api";
import { DownloadButton } from "../parts/ActButton";
import { Attachments } from "../parts/Attachments";
import { FormButton, IN_ROW } from "../parts/FormButton";
import { Hint } from "../parts/Hint";
import { DataTable } from "../parts/Listing";
import { Section } from "../parts/Page";
import { Status, type Statuses } from "../parts/Status";
import { useHas } from "../session/me";
import { useKeeps } from "./custody";

const ESTADOS: Statuses<EstadoVersion> = {
  propuesta: ["Propuesta", "yellow"],
  aprobada: ["Aprobada", "green"],
  retirada: ["Retirada", "gray"],
};

const CAUSAS: Record<CausaRetiro, string> = {
  datos_expuestos: "Expone datos protegidos",
  error: "Tiene un error",
  orden_de_autoridad: "Orden de una autoridad",
  reemplazada: "Reemplazada por otra",
};

type Kind = "radicado" | "documento";
type Original = Pick<Radicado, "id" | "dependencia" | "nivel_acceso">;

/** For a record's page. A public one has the section only if it once had a version. */
export function PublicVersions({ of: original, kind, inForce }: { of: Original; kind: Kind; inForce: boolean }) {
  const versions = useList(`/${kind}s/{id}/versiones-publicas`, { path: { id: original.id } });
  const keeps = useKeeps();
  const redactable = original.nivel_acceso !== "publica" && inForce;
  return (
    (redactable || !!versions.items?.length) && (
      <Section
        title="Versiones públicas"
        lead={`Una copia sin los datos protegidos, que el público ve en lugar de este ${kind} en los expedientes publicados.`}
        actions={redactable && keeps(original.dependencia) && <Proposal id={original.id} kind={kind} />}
      >
        <DataTable
          label="Versiones públicas"
          of={versions}
          empty="No tiene versión pública."
          columns={{
            Título: (version) => (
              <div className="written">
                {version.titulo}
                <Hint>{version.nombre}</Hint>
              </div>
            ),
            Estado: (version) => (
              <>
                <Status of={version.estado} in={ESTADOS} />
                <Hint>
                  {date(version.retirada_at ?? version.aprobada_at ?? version.propuesta_at)}
                  {version.causa && `. ${CAUSAS[version.causa]}`}
                  {outdated(version, original) && ". Cerrada al público hasta que se apruebe de nuevo"}
                </Hint>
              </>
            ),
            Acciones: (version) => (
              <Actions kind={kind} version={version} approvable={redactable && approvable(version, original)} />
            ),
          }}
        />
      </Section>
    )
  );
}

function outdated(version: PublicVersion, original: Original): boolean {
  return (
    version.estado === "aprobada" && version.nivel_acceso === "clasificada" && original.nivel_acceso === "reservada"
  );
}

function approvable(version: PublicVersion, original: Original): boolean {
  return version.estado === "propuesta" || outdated(version, original);
}

function Proposal({ id, kind }: { id: string; kind: Kind }) {
  return (
    <FormButton
      label="Proponer versión pública"
      submit="Proponer"
      button={IN_ROW}
      explain="Legajo no tacha nada: suba un archivo al que ya le haya quitado lo protegido. Su nombre también será público."
      initial={{ archivo: [] as Attachment[], titulo: "" }}
      onSubmit={async ({ archivo, titulo }) => {
        const [stored = ""] = await uploaded(archivo);
        return api.post(`/${kind}s/{id}/versiones-publicas`, { path: { id }, body: { archivo: stored, titulo } });
      }}
      done="Versión propuesta. Falta la aprobación del archivo."
    >
      {(field) => (
        <>
          <Attachments label="Archivo" single required {...field("archivo")} />
          <TextInput
            label="Título"
            description="Se muestra en lugar del asunto o el nombre"
            required
            maxLength={most.NewPublicVersion.titulo}
            {...field("titulo")}
          />
        </>
      )}
    </FormButton>
  );
}

function Actions({ kind, version, approvable }: { kind: Kind; version: PublicVersion; approvable: boolean }) {
  const archivist = useHas("ARCHIVISTA");
  const path = { id: version.radicado_id, version: version.id };
  return (
    <Group gap={4} justify="flex-end">
      <DownloadButton
        {...IN_ROW}
        file={() => api.file(`/${kind}s/{id}/versiones-publicas/{version}/archivo`, { path })}
      >
        Descargar
      </DownloadButton>
      {archivist && approvable && (
        <FormButton
          label="Aprobar"
          title="Aprobar la versión pública"
          button={IN_ROW}
          explain="Revise antes el archivo, su nombre y el título. Se abrirá de inmediato en los expedientes publicados que contienen el original, y reemplazará la versión aprobada antes."
          onSubmit={() => api.post(`/${kind}s/{id}/versiones-publicas/{version}/aprobacion`, { path })}
          done="Versión aprobada."
        />
      )}
      {archivist && version.estado !== "retirada" && (
        <FormButton
          label="Retirar"
          title="Retirar la versión pública"
          button={IN_ROW}
          danger
          initial={{ causa: "" as CausaRetiro, motivo: "" }}
          onSubmit={({ causa, motivo }) =>
            api.post(`/${kind}s/{id}/versiones-publicas/{version}/retiro`, {
              path,
              body: { causa, motivo: typed(motivo) },
            })
          }
          done="Versión retirada."
        >
          {(field) => (
            <>
              <NativeSelect
                label="Causa"
                required
                data={[{ value: "", label: "Elija una" }, ...options(CAUSAS)]}
                {...field("causa")}
              />
              <Textarea label="Explicación" maxLength={most.VersionWithdrawal.motivo} {...field("motivo")} />
            </>
          )}
        </FormButton>
      )}
    </Group>
  );
}
