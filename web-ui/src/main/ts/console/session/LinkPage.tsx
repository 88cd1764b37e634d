import { hasCode } from "@/api/problem";
import { Alert, Anchor, Text, TextInput } from "@mantine/core";
import type { LinkView } from "@schema";
import { useQuery } from "@tanstack/react-query";
import { Form } from "../parts/Form";
import { Loaded } from "../parts/Loaded";
import { anonymous } from "./credentials";
import { CHOICE_RULES, ChosenPassword, NO_CHOICE } from "./PasswordFields";
import { switchTo } from "./session";
import { SignedOutPage } from "./SignedOutPage";

/** Where an invitation or a recovery link leads. */
export function LinkPage({ token }: { token: string }) {
  const read = useQuery({
    queryKey: ["/auth/enlace/consulta", token],
    queryFn: () => anonymous.post("/auth/enlace/consulta", { body: { token } }),
  });
  return hasCode(read.error, "enlace_invalido", "validacion") ? (
    <SignedOutPage title="Este enlace ya no sirve">
      <Alert color="yellow">
        Ya se usó, venció, está incompleto o fue reemplazado por uno más reciente. Pida otro con «Olvidé mi contraseña»,
        o a quien administra Legajo en su entidad.
      </Alert>
      <Anchor href="/">Ir a iniciar sesión</Anchor>
    </SignedOutPage>
  ) : (
    <SignedOutPage title="Elija su contraseña">
      <Loaded read={read}>{(owner) => <Choice owner={owner} token={token} />}</Loaded>
    </SignedOutPage>
  );
}

function Choice({ owner: { tenant, entidad, username, nombre }, token }: { owner: LinkView; token: string }) {
  return (
    <Form
      initial={NO_CHOICE}
      validate={CHOICE_RULES}
      submit="Guardar y entrar"
      onSubmit={async ({ password_nueva: password }) => {
        await anonymous.post("/auth/enlace/uso", { body: { token, password } });
        await switchTo({ tenant, username, password });
      }}
    >
      {(field) => (
        <>
          <Text className="written">
            Esta es la cuenta de {nombre} en {entidad}. Para entrar le pediremos estos datos:
          </Text>
          <TextInput label="Entidad" variant="filled" readOnly value={tenant} />
          <TextInput label="Usuario" variant="filled" readOnly autoComplete="username" value={username} />
          <ChosenPassword field={field} autoFocus />
        </>
      )}
    </Form>
  );
}
