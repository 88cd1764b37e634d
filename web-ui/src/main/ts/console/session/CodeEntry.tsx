import type { Login } from "@schema";
import { Form } from "../parts/Form";
import { Hint } from "../parts/Hint";
import { CodeInput } from "./CodeInput";
import { resume, signIn } from "./session";
import { SignedOutPage } from "./SignedOutPage";

export function CodeEntry({ login }: { login: Login }) {
  return (
    <SignedOutPage title="Segundo factor">
      <Form
        initial={{ codigo: "" }}
        submit="Entrar"
        onSubmit={({ codigo }) => signIn({ ...login, codigo })}
        onCancel={() => void resume()}
      >
        {(field) => <CodeInput {...field("codigo")} />}
      </Form>
      <Hint>Si perdió el teléfono y los códigos de respaldo, pida a quien administra Legajo que lo retire.</Hint>
    </SignedOutPage>
  );
}
