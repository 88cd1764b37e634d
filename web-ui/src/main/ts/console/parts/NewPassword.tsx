import { PasswordInput, type PasswordInputProps } from "@mantine/core";

/** A password that is set for someone else, and so can be shown before it is handed over. */
export function NewPassword(props: PasswordInputProps) {
  return (
    <PasswordInput
      label="Contraseña"
      description="Ocho caracteres o más. Deberá cambiarla al entrar"
      required
      autoComplete="new-password"
      visibilityToggleButtonProps={{ "aria-label": "Mostrar lo escrito", tabIndex: 0 }}
      {...props}
    />
  );
}
