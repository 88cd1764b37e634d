import { count } from "@/text/format";
import { Alert, Button, Text } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { useState } from "react";
import { api, useRead } from "../api";
import { FormButton } from "../parts/FormButton";
import { Loaded } from "../parts/Loaded";
import { Section } from "../parts/Page";
import { CodeInput } from "./CodeInput";
import { Enrolment } from "./Enrolment";
import { RecoveryCodesDialog } from "./RecoveryCodesDialog";
import { keepConfirmation } from "./stepUp";

const FEW_CODES = 2;

export function SecondFactor() {
  const read = useRead("/auth/segundo-factor");
  const [enrolling, enrolment] = useDisclosure();
  return (
    <Section
      title="Segundo factor"
      lead="Un código de su teléfono, para que conocer su contraseña no baste para actuar en su nombre."
      actions={read.data && (read.data.activo ? <Upkeep /> : <Button onClick={enrolment.open}>Activar</Button>)}
    >
      <Loaded read={read}>
        {({ activo, codigos_de_respaldo: left }) => (
          <>
            <Text>{activo ? `Activo, con ${count(left, "código")} de respaldo sin usar.` : "No está activo."}</Text>
            {activo && left <= FEW_CODES && <Alert color="yellow">Renueve sus códigos de respaldo: se agotan.</Alert>}
          </>
        )}
      </Loaded>
      {enrolling && (
        <Enrolment
          onClose={(confirmation) => {
            keepConfirmation(confirmation);
            enrolment.close();
          }}
        />
      )}
    </Section>
  );
}

function Upkeep() {
  const [codes, setCodes] = useState<string[]>();
  return (
    <>
      <FormButton
        label="Renovar códigos de respaldo"
        submit="Renovar"
        explain="Los que tiene dejarán de servir."
        initial={{ codigo: "" }}
        onSubmit={(body) => api.post("/auth/segundo-factor/respaldo", { body })}
        onDone={({ codigos }) => setCodes(codigos)}
      >
        {(field) => <CodeInput {...field("codigo")} />}
      </FormButton>
      <FormButton
        label="Retirar"
        title="Retirar el segundo factor"
        explain="Si cambia de teléfono, retírelo y actívelo de nuevo. La entidad puede exigirlo para firmar o para ordenar una eliminación."
        danger
        initial={{ codigo: "" }}
        onSubmit={(body) => api.post("/auth/segundo-factor/retiro", { body })}
        done="Segundo factor retirado."
      >
        {(field) => <CodeInput {...field("codigo")} />}
      </FormButton>
      {codes && <RecoveryCodesDialog codes={codes} onClose={() => setCodes(undefined)} />}
    </>
  );
}
