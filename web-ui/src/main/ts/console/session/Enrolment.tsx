import { Code, Group, Stack, Text } from "@mantine/core";
import type { Enrolment as Secret, RecoveryCodes } from "@schema";
import { useState } from "react";
import { api } from "../api";
import { Dialog } from "../parts/Dialog";
import { Form } from "../parts/Form";
import { CodeInput } from "./CodeInput";
import { useMe } from "./me";
import { CurrentPassword } from "./PasswordFields";
import { RecoveryCodesDialog } from "./RecoveryCodesDialog";

interface Props {
  reason?: string;
  /** It is given a confirmation if the second factor was activated. */
  onClose: (confirmation?: string) => void;
}

/** The three steps of activating a second factor: the password, the app's first code, and the recovery codes. */
export function Enrolment({ reason, onClose }: Props) {
  const builtIn = !useMe().username.startsWith("oidc:");
  const [secret, setSecret] = useState<Secret>();
  const [codes, setCodes] = useState<RecoveryCodes>();
  const cancel = () => onClose();
  if (codes) {
    return <RecoveryCodesDialog codes={codes.codigos} onClose={() => onClose(codes.confirmacion)} />;
  }
  return (
    <Dialog title="Activar el segundo factor" size="lg" held={!!secret} onClose={cancel}>
      {secret ? (
        <FirstCode secret={secret} onDone={setCodes} onCancel={cancel} />
      ) : (
        <Form
          initial={{ password_actual: "" }}
          submit="Continuar"
          onSubmit={(body) => api.post("/auth/segundo-factor", { body })}
          onDone={setSecret}
          onCancel={cancel}
        >
          {(field) => (
            <>
              <Text size="sm">
                {reason} Necesita en su teléfono una aplicación de autenticación, como Microsoft Authenticator, Google
                Authenticator o FreeOTP.{builtIn && " Desde entonces, Legajo le pedirá su código al entrar."}
              </Text>
              {builtIn && <CurrentPassword data-autofocus {...field("password_actual")} />}
            </>
          )}
        </Form>
      )}
    </Dialog>
  );
}

interface FirstCodeProps {
  secret: Secret;
  onDone: (codes: RecoveryCodes) => void;
  onCancel: () => void;
}

function FirstCode({ secret, ...ends }: FirstCodeProps) {
  return (
    <Form
      initial={{ codigo: "" }}
      submit="Activar"
      onSubmit={(body) => api.post("/auth/segundo-factor/activacion", { body })}
      {...ends}
    >
      {(field) => (
        <>
          <Group>
            <img src={`data:image/png;base64,${secret.qr}`} alt="QR para la aplicación" width={200} height={200} />
            <Stack gap="xs" flex="1 1 14rem">
              <Text size="sm">En la aplicación, añada una cuenta y lea este QR. Si no puede, escriba esta clave:</Text>
              <Code fz="md">{secret.clave.replace(/(.{4})(?!$)/g, "$1 ")}</Code>
            </Stack>
          </Group>
          <CodeInput description="Las seis cifras que muestra la aplicación" inputMode="numeric" {...field("codigo")} />
        </>
      )}
    </Form>
  );
}
