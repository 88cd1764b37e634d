import { TextInput, type TextInputProps } from "@mantine/core";

export function CodeInput(props: TextInputProps) {
  return (
    <TextInput
      label="Código"
      description="Las seis cifras de su aplicación de autenticación, o un código de respaldo"
      required
      autoComplete="one-time-code"
      autoCapitalize="none"
      spellCheck={false}
      autoFocus
      data-autofocus
      {...props}
    />
  );
}
