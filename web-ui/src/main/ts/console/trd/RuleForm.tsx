import { typed } from "@/text/format";
import { options } from "@/text/labels";
import * as most from "@generated/limits";
import { Autocomplete, Checkbox, Grid, NativeSelect, SimpleGrid, Textarea, TextInput } from "@mantine/core";
import type { Disposicion, NewSubserie, Subserie } from "@schema";
import { Plus } from "lucide-react";
import { api } from "../api";
import type { Field } from "../parts/Form";
import { FormButton, IN_ROW } from "../parts/FormButton";
import { OfficeSelect } from "../parts/offices";
import { DISPOSICIONES, ruleName } from "./labels";

const BLANK = {
  dependencia: null as string | null,
  codigo_serie: "",
  serie: "",
  codigo_subserie: "",
  subserie: "",
  anios_gestion: "",
  anios_central: "",
  disposicion: "" as Disposicion | "",
  reproduccion: false,
  ddhh: false,
  soporte: "",
  procedimiento: "",
};

type Values = typeof BLANK;

export function AddRule(props: { version: string; dependencia?: string; rules: Subserie[] }) {
  const { version, dependencia, rules } = props;
  return (
    <FormButton
      label="Añadir subserie"
      button={{ leftSection: <Plus size={16} /> }}
      wide
      initial={{ ...BLANK, dependencia: dependencia ?? null }}
      onSubmit={(values) => api.post("/trd/{version}/subseries", { path: { version }, body: bodyOf(values) })}
      done={(rule) => `Se añadió ${ruleName(rule)}.`}
    >
      {(field, form) => (
        <RuleFields
          field={field}
          onSeriesCode={(code) => {
            const { dependencia: office, serie } = form.getValues();
            const known = rules.find((rule) => rule.dependencia === office && rule.codigo_serie === code.trim());
            if (known && !serie) {
              form.setFieldValue("serie", known.serie);
            }
          }}
        />
      )}
    </FormButton>
  );
}

export function EditRule({ rule }: { rule: Subserie }) {
  const own = rule.codigo.slice(rule.codigo_serie.length + 1);
  const initial: Values = {
    dependencia: rule.dependencia,
    codigo_serie: rule.codigo_serie,
    serie: rule.serie,
    codigo_subserie: own,
    subserie: own ? rule.subserie : "",
    anios_gestion: String(rule.anios_gestion),
    anios_central: String(rule.anios_central),
    disposicion: rule.disposicion,
    reproduccion: rule.reproduccion,
    ddhh: rule.ddhh,
    soporte: rule.soporte ?? "",
    procedimiento: rule.procedimiento ?? "",
  };
  return (
    <FormButton
      label="Editar"
      title={ruleName(rule)}
      submit="Guardar"
      button={{ ...IN_ROW, "aria-label": `Editar: ${ruleName(rule)}` }}
      explain="Si cambia el nombre de la serie y no su código, cambia en todas sus subseries."
      wide
      initial={initial}
      onSubmit={(values) => api.put("/subseries/{id}", { path: { id: rule.id }, body: bodyOf(values) })}
      done="Subserie guardada."
    >
      {(field) => <RuleFields field={field} />}
    </FormButton>
  );
}

export function DeleteRule({ rule }: { rule: Subserie }) {
  return (
    <FormButton
      label="Borrar"
      title={`Borrar ${ruleName(rule)}`}
      button={{ ...IN_ROW, "aria-label": `Borrar: ${ruleName(rule)}` }}
      danger
      explain={`Se quita del borrador «${rule.version}», con sus tipos documentales y sus campos. Las demás versiones no cambian.`}
      onSubmit={() => api.delete("/subseries/{id}", { path: { id: rule.id } })}
      done="Subserie borrada."
    />
  );
}

function RuleFields({ field, onSeriesCode }: { field: Field<Values>; onSeriesCode?: (code: string) => void }) {
  const limits = most.NewSubserie;
  const years = { type: "number", min: 0, max: 150, step: 1, required: true };
  return (
    <>
      <OfficeSelect required closedToo {...field("dependencia")} />
      <Grid gap="sm">
        <Grid.Col span={{ base: 12, sm: 3 }}>
          <TextInput
            label="Código de la serie"
            required
            maxLength={limits.codigo_serie}
            {...field("codigo_serie")}
            onBlur={(event) => onSeriesCode?.(event.target.value)}
          />
        </Grid.Col>
        <Grid.Col span={{ base: 12, sm: 9 }}>
          <TextInput label="Nombre de la serie" required maxLength={limits.serie} {...field("serie")} />
        </Grid.Col>
        <Grid.Col span={{ base: 12, sm: 3 }}>
          <TextInput
            label="Código de la subserie"
            description="Sin el de la serie"
            maxLength={limits.codigo_subserie}
            {...field("codigo_subserie")}
          />
        </Grid.Col>
        <Grid.Col span={{ base: 12, sm: 9 }}>
          <TextInput
            label="Nombre de la subserie"
            description="En blanco, con su código, si la serie no tiene subseries"
            maxLength={limits.subserie}
            {...field("subserie")}
          />
        </Grid.Col>
      </Grid>
      <SimpleGrid cols={{ base: 1, sm: 3 }}>
        <TextInput label="Años en gestión" {...years} {...field("anios_gestion")} />
        <TextInput label="Años en el archivo central" {...years} {...field("anios_central")} />
        <NativeSelect
          label="Disposición final"
          required
          data={[{ value: "", label: "Elija una" }, ...options(DISPOSICIONES)]}
          {...field("disposicion")}
        />
      </SimpleGrid>
      <Checkbox label="Derechos humanos o DIH: nunca se elimina" {...field("ddhh", { type: "checkbox" })} />
      <Checkbox label="Reproducción técnica del papel" {...field("reproduccion", { type: "checkbox" })} />
      <Autocomplete
        label="Soporte"
        data={["Papel", "Electrónico", "Papel, Electrónico"]}
        maxLength={limits.soporte}
        {...field("soporte")}
      />
      <Textarea label="Procedimiento" maxLength={limits.procedimiento} {...field("procedimiento")} />
    </>
  );
}

function bodyOf(values: Values): NewSubserie {
  return {
    ...values,
    dependencia: values.dependencia ?? "",
    codigo_subserie: typed(values.codigo_subserie),
    subserie: typed(values.subserie),
    anios_gestion: Number(values.anios_gestion),
    anios_central: Number(values.anios_central),
    disposicion: values.disposicion as Disposicion,
    soporte: typed(values.soporte),
    procedimiento: typed(values.procedimiento),
  };
}
