import { ROLES } from "@/text/labels";
import { Group, List, Text, ThemeIcon, VisuallyHidden } from "@mantine/core";
import type { PasoInicial, SetupStep } from "@schema";
import { Check } from "lucide-react";
import { useRead } from "../api";
import { Failure } from "../parts/Failure";
import { Go } from "../parts/Go";
import { Section } from "../parts/Page";
import { useMe } from "../session/me";

const STEPS: Record<PasoInicial, [title: string, to: string, why: string]> = {
  dependencias: ["Crear las dependencias", "/dependencias", "Una por una, o todas desde un archivo."],
  radicador: ["Dar cuenta a quien radica", "/usuarios", `Un usuario con el rol «${ROLES.RADICADOR}».`],
  funcionario: [
    "Dar cuenta a quienes responden",
    "/usuarios",
    `Usuarios con el rol «${ROLES.FUNCIONARIO}», cada uno en su dependencia.`,
  ],
  archivista: ["Dar cuenta a quien lleva el archivo", "/usuarios", `Un usuario con el rol «${ROLES.ARCHIVISTA}».`],
  jefes: [
    "Nombrar a los jefes",
    "/dependencias",
    "Un jefe ve y reparte lo de su dependencia y las que dependen de ella.",
  ],
  firmante: [
    "Tener quien firme las respuestas",
    "/usuarios",
    `Un usuario con el rol «${ROLES.FUNCIONARIO}» que sea jefe, o al que usted permita firmar.`,
  ],
  trd: ["Importar la tabla de retención (TRD)", "/trd/importar", "Sin ella no se pueden abrir expedientes."],
  ventanilla: [
    "Elegir quién recibe lo del portal",
    "/configuracion",
    "Si no elige una dependencia, llega a «Ventanilla única», que se crea sola.",
  ],
  aviso_de_datos: [
    "Publicar su aviso de tratamiento de datos",
    "/configuracion",
    "Mientras tanto, el portal muestra un texto general.",
  ],
  primer_radicado: ["Radicar el primer documento", "/radicar", "Su número es oficial: use un documento real."],
};

/** What a new entity still needs. It is gone once the entity is at work. */
export function FirstSteps() {
  const { data, error, refetch } = useRead("/puesta-en-marcha");
  if (!data || data.terminada) {
    return <Failure error={error} retry={() => void refetch()} />;
  }
  const needed = data.pasos.filter((step) => !step.opcional);
  return (
    <Section
      title="Primeros pasos"
      lead={`Lleva ${needed.filter((step) => step.hecho).length} de los ${needed.length} pasos necesarios. La lista desaparece al completarlos.`}
    >
      <List type="ordered" listStyleType="none" spacing="xs" p={0}>
        {data.pasos.map((step, place) => (
          <List.Item key={step.paso}>
            <Group gap="sm" wrap="nowrap" align="flex-start">
              <ThemeIcon
                aria-hidden
                radius="xl"
                size={24}
                fz="xs"
                variant="light"
                color={step.hecho ? "green" : "blue"}
              >
                {step.hecho ? <Check size={14} /> : place + 1}
              </ThemeIcon>
              <Step step={step} />
            </Group>
          </List.Item>
        ))}
      </List>
    </Section>
  );
}

function Step({ step: { paso, hecho, opcional, rol, responsables, faltan } }: { step: SetupStep }) {
  const [title, to, why] = STEPS[paso];
  const mine = useMe().roles.includes(rol);
  if (hecho) {
    return (
      <Text c="dimmed">
        <VisuallyHidden>Hecho: </VisuallyHidden>
        {title}
      </Text>
    );
  }
  return (
    <div>
      <Text fw={600}>
        {mine ? <Go to={to}>{title}</Go> : title}
        {opcional && " (recomendado)"}
      </Text>
      <Text size="sm" c="dimmed" className="written">
        {why}
        {faltan.length > 0 && ` Falta en: ${some(faltan)}.`}
        {!mine && responsables.length > 0 && ` Pídaselo a ${some(responsables)} (rol «${ROLES[rol]}»).`}
        {!mine && responsables.length === 0 && (
          <>
            {" "}
            Lo hace alguien con el rol «{ROLES[rol]}», que nadie tiene aún: <Go to="/usuarios">asígnelo</Go>.
          </>
        )}
      </Text>
    </div>
  );
}

function some(names: string[]): string {
  return names.slice(0, 3).join(", ") + (names.length > 3 ? ` y ${names.length - 3} más` : "");
}
