import { date } from "@/text/format";
import { options, TIPOS_DE_PETICION } from "@/text/labels";
import { Text, TextInput, type TextInputProps } from "@mantine/core";
import { useRead } from "../api";
import { Failure } from "../parts/Failure";
import { Section } from "../parts/Page";

const SETTINGS: Record<string, string> = {
  ...Object.fromEntries(options(TIPOS_DE_PETICION).map(({ value, label }) => [`terminos.${value}`, label])),
  dias_requerimiento: "Pedir documentos",
  dias_traslado: "Trasladar",
  dias_oposicion: "Oposición a una eliminación",
};

export function RuleField({ needed, shown = "", ...input }: TextInputProps & { needed: string; shown?: string }) {
  return (
    <TextInput
      label="Norma que permite apartarse de la ley"
      description={`Solo hace falta para ${needed}. Cite su número, año y artículo. ${shown}`}
      {...input}
      value={input.value ?? ""}
    />
  );
}

/** Every time that the settings departed from the law, newest first. */
export function TermRules() {
  const { data, error, refetch } = useRead("/configuracion/normas");
  return (
    (!!data?.items.length || error) && (
      <Section title="Plazos distintos de los legales" lead="Cada cambio queda aquí, aunque ya no rija.">
        {data?.items.map(({ id, plazos, norma, registrada_at }) => (
          <div key={id}>
            <Text size="sm" fw={600} c={norma ? undefined : "red.9"} className="written">
              {date(registrada_at)}: {norma ?? "no tenían norma, y volvieron al plazo legal al actualizar Legajo"}
            </Text>
            {plazos.map(({ campo, dias, dias_legales }) => (
              <Text key={campo} size="sm">
                {SETTINGS[campo]}: {dias} en vez de {dias_legales} días hábiles
              </Text>
            ))}
          </div>
        ))}
        <Failure error={error} retry={() => void refetch()} />
      </Section>
    )
  );
}
