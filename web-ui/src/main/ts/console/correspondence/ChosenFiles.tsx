import { Checkbox, type CheckboxGroupProps, Stack } from "@mantine/core";
import type { Radicado } from "@schema";

/** Which anexos of a salida on paper reach the petitioner. */
export function ChosenFiles({ salida, ...group }: { salida: Radicado } & Omit<CheckboxGroupProps, "children">) {
  return (
    <Checkbox.Group
      label="Archivos que recibirá"
      description={
        salida.anexos.length === 0
          ? "La salida no tiene anexos: agréguele el oficio firmado."
          : "No verá los demás, ni el asunto ni la descripción de la salida."
      }
      {...group}
    >
      <Stack gap="xs" my="xs">
        {salida.anexos.map(({ id, nombre }) => (
          <Checkbox key={id} value={id} label={nombre} className="written" />
        ))}
      </Stack>
    </Checkbox.Group>
  );
}
