import { TextInput, type TextInputProps } from "@mantine/core";

const SHORTEST = 8;
const HIDDEN = { type: "password", required: true };

export const NO_CHOICE = { password_nueva: "", repetida: "" };

export const CHOICE_RULES = {
  password_nueva: (value: string) => value.length < SHORTEST && "Debe tener ocho caracteres o más",
  repetida: (value: string, all: typeof NO_CHOICE) =>
    value !== all.password_nueva && "No coincide con la contraseña nueva",
};

export function CurrentPassword(props: TextInputProps) {
  return <TextInput label="Contraseña actual" {...HIDDEN} autoComplete="current-password" {...props} />;
}

interface Props {
  field: (name: keyof typeof NO_CHOICE) => TextInputProps;
  autoFocus?: boolean;
}

/** A password that users choose for themselves, typed twice. */
export function ChosenPassword({ field, autoFocus }: Props) {
  const fresh = { ...HIDDEN, autoComplete: "new-password" };
  return (
    <>
      <TextInput
        label="Contraseña nueva"
        description="Ocho caracteres o más"
        autoFocus={autoFocus}
        {...fresh}
        {...field("password_nueva")}
      />
      <TextInput label="Repítala" {...fresh} {...field("repetida")} />
    </>
  );
}
