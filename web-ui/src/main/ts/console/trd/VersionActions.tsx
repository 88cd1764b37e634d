import { count, typed } from "@/text/format";
import * as most from "@generated/limits";
import { NativeSelect, SimpleGrid, TextInput } from "@mantine/core";
import type { OfficeTableView, Trd } from "@schema";
import { useNavigate } from "react-router";
import { api } from "../api";
import { FormButton } from "../parts/FormButton";
import { OfficesSelect, useOfficeNames } from "../parts/offices";
import { useToday } from "../session/me";
import { versionName } from "./labels";
import { addressOfVersion } from "./useVersions";

/** A version, and the tables of it that the page shows: all, or that of one office. */
export interface Selection {
  trd: Trd;
  dependencia?: string;
  tables: OfficeTableView[];
  /** Keeps the page on this version, which it may be showing only because it is in force. */
  stay: () => void;
}

/** As in "la tabla de Despacho". */
export function useTablesInWords(): (tables: OfficeTableView[]) => string {
  const officeName = useOfficeNames();
  return (tables) => {
    const names = tables.map(({ dependencia }) => officeName(dependencia) ?? "");
    const whose = names.length > 6 ? count(names.length, "dependencia") : new Intl.ListFormat("es").format(names);
    return `${names.length === 1 ? "la tabla" : "las tablas"} de ${whose}`;
  };
}

export function NewDraft({ versions, shown }: { versions: Trd[]; shown?: Trd }) {
  const navigate = useNavigate();
  return (
    <FormButton
      label="Nuevo borrador"
      submit="Crear borrador"
      explain="Un borrador se edita aquí mismo. Nada cambia para las dependencias hasta que usted lo ponga en vigencia."
      initial={{ version: "", copia_de: shown?.version ?? "", dependencias: [] as string[] }}
      onSubmit={({ version, copia_de, dependencias }) =>
        api.post("/trd-borradores", {
          body: {
            version: version.trim(),
            copia_de: copia_de || undefined,
            dependencias: copia_de && dependencias.length > 0 ? dependencias : undefined,
          },
        })
      }
      done="Borrador creado."
      onDone={({ version }) => void navigate(addressOfVersion(version))}
    >
      {(field, { values }) => (
        <>
          <TextInput
            label="Nombre de la versión"
            description="Como el año"
            required
            maxLength={60}
            {...field("version")}
          />
          <NativeSelect
            label="Partir de"
            data={[
              ...versions.map((trd) => ({ value: trd.version, label: `Una copia de ${versionName(trd)}` })),
              { value: "", label: "Una tabla en blanco" },
            ]}
            {...field("copia_de")}
          />
          {values.copia_de && (
            <OfficesSelect
              label="Solo estas dependencias"
              description="En blanco, se copian todas"
              {...field("dependencias")}
            />
          )}
        </>
      )}
    </FormButton>
  );
}

export function Acts({ trd }: { trd: Trd }) {
  const today = useToday();
  const initial = {
    acto_adopcion: trd.acto_adopcion ?? "",
    fecha_adopcion: trd.fecha_adopcion ?? "",
    acto_convalidacion: trd.acto_convalidacion ?? "",
    fecha_convalidacion: trd.fecha_convalidacion ?? "",
    vigente_desde: trd.vigente_desde ?? "",
    vigente_hasta: trd.vigente_hasta ?? "",
  };
  function send(values: typeof initial) {
    // A day that is sent replaces that of every office, and they may differ.
    const corrected = (day: "vigente_desde" | "vigente_hasta") =>
      values[day] === initial[day] ? undefined : typed(values[day]);
    return api.put("/trd/{version}", {
      path: { version: trd.version },
      body: {
        acto_adopcion: typed(values.acto_adopcion),
        fecha_adopcion: typed(values.fecha_adopcion),
        acto_convalidacion: typed(values.acto_convalidacion),
        fecha_convalidacion: typed(values.fecha_convalidacion),
        vigente_desde: corrected("vigente_desde"),
        vigente_hasta: corrected("vigente_hasta"),
      },
    });
  }
  const day = { type: "date", max: today };
  return (
    <FormButton
      label="Actos y fechas"
      title={`Actos y fechas de ${trd.version}`}
      submit="Guardar"
      explain="Valen para todas las dependencias de la versión, y salen en el formato oficial."
      initial={initial}
      onSubmit={send}
      done="Actos y fechas guardados."
    >
      {(field) => (
        <SimpleGrid cols={{ base: 1, sm: 2 }}>
          <TextInput
            label="Acto de adopción"
            placeholder="Resolución o decreto"
            maxLength={most.TrdDescription.acto_adopcion}
            {...field("acto_adopcion")}
          />
          <TextInput label="Fecha de adopción" {...day} {...field("fecha_adopcion")} />
          <TextInput
            label="Acto de convalidación"
            placeholder="Acta del consejo de archivos"
            maxLength={most.TrdDescription.acto_convalidacion}
            {...field("acto_convalidacion")}
          />
          <TextInput label="Fecha de convalidación" {...day} {...field("fecha_convalidacion")} />
          {trd.tablas_vigentes + trd.tablas_derogadas > 0 && (
            <TextInput label="Vigente desde" required={!!trd.vigente_desde} {...day} {...field("vigente_desde")} />
          )}
          {trd.estado === "derogada" && (
            <TextInput label="Vigente hasta" required={!!trd.vigente_hasta} {...day} {...field("vigente_hasta")} />
          )}
        </SimpleGrid>
      )}
    </FormButton>
  );
}

export function Repeal({ trd, dependencia, tables, stay }: Selection) {
  const inWords = useTablesInWords();
  const ruling = tables.filter(({ estado }) => estado === "vigente");
  const affected = tables.filter(({ estado }) => estado !== "derogada");
  return (
    <FormButton
      offered={affected.length > 0}
      label={ruling.length > 0 ? "Derogar" : "Dejar para expedientes antiguos"}
      danger={ruling.length > 0}
      explain={
        <>
          En la versión «{trd.version}» deja {inWords(affected)} solo para expedientes antiguos. No se puede deshacer.{" "}
          {ruling.length > 0 && (
            <strong>
              {count(ruling.length, "dependencia no podrá", "dependencias no podrán")} abrir expedientes hasta tener
              otra tabla. Para reemplazar una tabla no hace falta derogarla: ponga en vigencia la nueva.
            </strong>
          )}
        </>
      }
      onSubmit={() => {
        stay();
        return api.post("/trd/{version}/derogacion", { path: { version: trd.version }, query: { dependencia } });
      }}
      done="Ahora sirve solo para expedientes antiguos."
    />
  );
}

export function DeleteDrafts({ trd, dependencia, tables }: Selection) {
  const inWords = useTablesInWords();
  const drafts = tables.filter(({ estado }) => estado === "borrador");
  const rules = drafts.reduce((sum, { subseries }) => sum + subseries, 0);
  return (
    <FormButton
      offered={drafts.length > 0 || (!dependencia && trd.subseries === 0)}
      label="Borrar borrador"
      danger
      explain={
        drafts.length > 0
          ? `Borra de la versión «${trd.version}» ${inWords(drafts)}, con ${count(rules, "subserie")}. No se puede deshacer.`
          : `Borra la versión «${trd.version}», que está vacía.`
      }
      onSubmit={() => api.delete("/trd/{version}", { path: { version: trd.version }, query: { dependencia } })}
      done="Borrador borrado."
    />
  );
}
