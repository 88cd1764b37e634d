import { Stack, Text } from "@mantine/core";
import { useSyncExternalStore } from "react";
import { api } from "../api";
import { Dialog } from "../parts/Dialog";
import { Form } from "../parts/Form";
import { CodeInput } from "./CodeInput";
import { Enrolment } from "./Enrolment";
import { answerDemand, demand } from "./stepUp";

/** Opens over any page when the server asks for the second factor. */
export function StepUpDialog() {
  const refusal = useSyncExternalStore(demand.subscribe, demand.get)?.refusal;
  const cancel = () => answerDemand();
  if (refusal?.code === "segundo_factor_sin_activar") {
    return <Enrolment reason={refusal.message} onClose={answerDemand} />;
  }
  return (
    refusal && (
      <Dialog title="Confirme que es usted" onClose={cancel}>
        <Stack>
          <Text size="sm">{refusal.message} No se le pedirá otro durante 15 minutos.</Text>
          <Form
            initial={{ codigo: "" }}
            submit="Confirmar"
            onSubmit={(body) => api.post("/auth/segundo-factor/confirmacion", { body })}
            onDone={({ confirmacion }) => answerDemand(confirmacion)}
            onCancel={cancel}
          >
            {(field) => <CodeInput {...field("codigo")} />}
          </Form>
        </Stack>
      </Dialog>
    )
  );
}
