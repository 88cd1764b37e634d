import { Text } from "@mantine/core";
import { api } from "../api";
import { Form } from "../parts/Form";
import { keep } from "./credentials";
import { CHOICE_RULES, ChosenPassword, CurrentPassword, NO_CHOICE } from "./PasswordFields";
import { resume, signOut } from "./session";
import { SignedOutPage } from "./SignedOutPage";

/** `typed` is the provisional password, unless the page has been reloaded since it was typed. */
export function ForcedChange({ typed }: { typed?: string }) {
  return (
    <SignedOutPage title="Elija su contraseña">
      <Text>La que tiene la escribió quien administra Legajo. Cámbiela por una que solo usted conozca.</Text>
      <Form
        initial={{ password_actual: typed ?? "", ...NO_CHOICE }}
        validate={{
          ...CHOICE_RULES,
          password_nueva: (value, all) =>
            value === all.password_actual ? "Debe ser distinta de la que recibió" : CHOICE_RULES.password_nueva(value),
        }}
        submit="Guardar y entrar"
        onSubmit={async ({ password_actual, password_nueva }) => {
          keep(await api.post("/auth/password", { body: { password_actual, password_nueva } }));
          await resume();
        }}
        onCancel={() => void signOut()}
      >
        {(field) => (
          <>
            {!typed && <CurrentPassword autoFocus {...field("password_actual")} />}
            <ChosenPassword field={field} autoFocus={!!typed} />
          </>
        )}
      </Form>
    </SignedOutPage>
  );
}
