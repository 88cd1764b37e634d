import { options } from "@/text/labels";
import * as most from "@generated/limits";
import { ActionIcon, Button, Checkbox, Fieldset, Group, NativeSelect, Stack, Textarea, TextInput } from "@mantine/core";
import type { UseFormReturnType } from "@mantine/form";
import type { Subserie } from "@schema";
import { Plus, Trash2 } from "lucide-react";
import { api } from "../api";
import { FormButton, IN_ROW } from "../parts/FormButton";
import { Hint } from "../parts/Hint";
import { type Contenido, contenidoOf, newField, requestOf, withPasted } from "./contenido";
import { ruleName, TIPOS_DE_CAMPO } from "./labels";

type Form = UseFormReturnType<Contenido>;

/** Edits what the expedientes of a subseries hold: its document types, the required ones, and its fields. */
export function ContenidoButton({ rule }: { rule: Subserie }) {
  const draft = rule.estado === "borrador";
  return (
    <FormButton
      label="Tipos y campos"
      title={`Tipos y campos de ${ruleName(rule)}`}
      submit="Guardar"
      button={{ ...IN_ROW, "aria-label": `Tipos y campos: ${ruleName(rule)}` }}
      explain={
        draft
          ? "Valdrán cuando el borrador entre en vigencia."
          : "Valen desde ahora para sus expedientes, y no cambian sus plazos. Si renombra o quita un tipo, los documentos que ya lo tienen conservan el nombre anterior."
      }
      wide
      initial={contenidoOf(rule)}
      onSubmit={(values) => api.put("/subseries/{id}/contenido", { path: { id: rule.id }, body: requestOf(values) })}
      done="Tipos y campos guardados."
    >
      {(_, form) => (
        <>
          <Types form={form} />
          <Fields form={form} draft={draft} />
        </>
      )}
    </FormButton>
  );
}

function Types({ form }: { form: Form }) {
  const { types, pasted, fields } = form.values;
  return (
    <Fieldset legend="Tipos documentales">
      <Stack gap="xs">
        {types.map((type, at) => {
          const inUse = fields.some(({ de }) => de === type.key);
          return (
            <Group key={type.key} gap="sm" wrap="nowrap">
              <TextInput
                aria-label={`Tipo documental ${at + 1}`}
                flex={1}
                required
                {...form.getInputProps(`types.${at}.nombre`)}
              />
              <Checkbox
                label="Obligatorio"
                aria-label={`Obligatorio: ${type.nombre}`}
                {...form.getInputProps(`types.${at}.obligatorio`, { type: "checkbox" })}
              />
              <Remove
                label={inUse ? `Para quitar ${type.nombre}, quite antes sus campos` : `Quitar ${type.nombre}`}
                disabled={inUse}
                onClick={() => form.removeListItem("types", at)}
              />
            </Group>
          );
        })}
        <Group gap="sm" align="flex-end" wrap="nowrap">
          <Textarea
            label="Tipos nuevos"
            description="Escriba o pegue uno por línea"
            flex={1}
            minRows={1}
            {...form.getInputProps("pasted")}
          />
          <Button
            variant="default"
            leftSection={<Plus size={16} />}
            onClick={() => form.setValues({ types: withPasted({ types, pasted }), pasted: "" })}
          >
            Añadir tipos
          </Button>
        </Group>
      </Stack>
    </Fieldset>
  );
}

function Fields({ form, draft }: { form: Form; draft: boolean }) {
  const { types, fields } = form.values;
  const owners = [
    { value: "", label: "El expediente" },
    ...types.map(({ key, nombre }) => ({ value: key, label: `Cada ${nombre}` })),
  ];
  return (
    <Fieldset legend="Campos">
      <Stack gap="xs">
        <Hint>
          Datos como el número del contrato o su valor.
          {!draft && " Un campo guardado puede cambiar de nombre, pero no de tipo de dato."}
        </Hint>
        {fields.map((field, at) => (
          <Group key={field.key} role="group" aria-label={`Campo ${at + 1}`} gap="sm" align="flex-end">
            <TextInput
              label="Nombre"
              flex="2 1 10rem"
              required
              maxLength={most.NewCampo.nombre}
              {...form.getInputProps(`fields.${at}.nombre`)}
            />
            <NativeSelect
              label="Tipo de dato"
              data={options(TIPOS_DE_CAMPO)}
              disabled={!draft && field.clave !== undefined}
              {...form.getInputProps(`fields.${at}.tipo`)}
            />
            <NativeSelect label="Lo lleva" w={170} data={owners} {...form.getInputProps(`fields.${at}.de`)} />
            <Group gap="sm" h={36}>
              <Checkbox label="Obligatorio" {...form.getInputProps(`fields.${at}.obligatorio`, { type: "checkbox" })} />
              <Remove label={`Quitar el campo ${field.nombre}`} onClick={() => form.removeListItem("fields", at)} />
            </Group>
          </Group>
        ))}
        <Button
          variant="default"
          mr="auto"
          leftSection={<Plus size={16} />}
          disabled={fields.length >= most.NewContenido.campos}
          onClick={() => form.insertListItem("fields", newField())}
        >
          Añadir campo
        </Button>
      </Stack>
    </Fieldset>
  );
}

function Remove({ label, ...props }: { label: string; disabled?: boolean; onClick: () => void }) {
  return (
    <ActionIcon variant="subtle" color="red" aria-label={label} title={label} {...props}>
      <Trash2 size={16} />
    </ActionIcon>
  );
}
