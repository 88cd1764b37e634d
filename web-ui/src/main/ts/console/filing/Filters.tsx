import { options, TIPOS_DE_RADICADO } from "@/text/labels";
import { Button, Group, NativeSelect, Paper, Stack, TextInput, type TextInputProps } from "@mantine/core";
import { useForm } from "@mantine/form";
import type { EstadoRadicado, TipoRadicado } from "@schema";
import { Search } from "lucide-react";
import { useEffect } from "react";
import { OfficeSelect } from "../parts/offices";
import { useFilters } from "../parts/useFilters";

export interface RadicadoFilters {
  q: string;
  clases: string;
  tipo: TipoRadicado;
  estado: EstadoRadicado;
  dependencia: string;
  desde: string;
  hasta: string;
}

const NONE = { q: "", clases: "", tipo: "", estado: "", dependencia: null as string | null, desde: "", hasta: "" };
const ALL = { value: "", label: "Todos" };

/** Filters apply on submit and not at each keystroke, since every restricted radicado that is listed is audited. */
export function Filters({ words, classes }: { words: TextInputProps; classes?: boolean }) {
  const [filters, setFilters] = useFilters<RadicadoFilters>();
  const { onSubmit, getInputProps: field, setValues } = useForm({ initialValues: { ...NONE, ...filters } });
  const applied = JSON.stringify(filters);
  useEffect(() => setValues({ ...NONE, ...(JSON.parse(applied) as object) }), [applied, setValues]);
  return (
    <Paper component="form" role="search" withBorder p="md" onSubmit={onSubmit((values) => setFilters(values))}>
      <Stack gap="xs">
        <TextInput type="search" autoComplete="off" leftSection={<Search size={16} />} {...words} {...field("q")} />
        <Group align="flex-end" gap="sm">
          {classes && (
            <NativeSelect
              label="Clase"
              data={[{ value: "", label: "Todas" }, ...options({ radicado: "Radicados", documento: "Documentos" })]}
              {...field("clases")}
            />
          )}
          <NativeSelect label="Tipo" data={[ALL, ...options(TIPOS_DE_RADICADO)]} {...field("tipo")} />
          <NativeSelect
            label="Estado"
            data={[ALL, ...options({ radicado: "Vigente", anulado: "Anulado" })]}
            {...field("estado")}
          />
          <OfficeSelect placeholder="Todas" clearable flex="1 1 11rem" {...field("dependencia")} />
          <TextInput type="date" label="Desde" {...field("desde")} />
          <TextInput type="date" label="Hasta" {...field("hasta")} />
          <Button type="submit">Buscar</Button>
          {applied !== "{}" && (
            <Button variant="subtle" px="xs" onClick={() => setFilters(NONE)}>
              Limpiar
            </Button>
          )}
        </Group>
      </Stack>
    </Paper>
  );
}
