import { readingWith } from "@/api/reading";
import { Alert, Button, Text, TextInput } from "@mantine/core";
import { useState } from "react";
import { Form } from "../parts/Form";
import { Loaded } from "../parts/Loaded";
import { anonymous } from "./credentials";
import { SignedOutPage } from "./SignedOutPage";

const { useRead } = readingWith(anonymous);

export interface Names extends Record<string, string> {
  tenant: string;
  username: string;
}

export function ForgottenPassword({ typed, onBack }: { typed: Names; onBack: (names: Names) => void }) {
  const [asked, setAsked] = useState<Names>();
  const back = () => onBack(asked ?? typed);
  const ending = (text: string) => (
    <>
      <Alert role="status">{text}</Alert>
      <Button variant="default" onClick={back}>
        Volver
      </Button>
    </>
  );
  const form = (
    <Form
      initial={typed}
      submit="Enviar enlace"
      onSubmit={(body) => anonymous.post("/auth/enlace", { body }).then(() => setAsked(body))}
      onCancel={back}
    >
      {(field) => (
        <>
          <Text>Le enviaremos por correo un enlace para elegir otra.</Text>
          <TextInput label="Entidad" description="Su identificador corto" required {...field("tenant")} />
          <TextInput label="Usuario o correo" autoComplete="username" autoFocus required {...field("username")} />
        </>
      )}
    </Form>
  );
  return (
    <SignedOutPage title="Recuperar la contraseña">
      <Loaded read={useRead("/auth/enlace")}>
        {({ por_correo }) => {
          if (!por_correo) {
            return ending("Esta instalación no envía correo. Pida un enlace a quien administra Legajo en su entidad.");
          }
          return asked
            ? ending(
                "Si la cuenta existe y tiene correo, recibirá un enlace en unos minutos. Solo sirve el más reciente, y enviamos hasta tres por hora. Si ya le entregaron uno que sigue vigente, use ese: no enviamos otro. Si no llega, pida uno a quien administra Legajo en su entidad.",
              )
            : form;
        }}
      </Loaded>
    </SignedOutPage>
  );
}
