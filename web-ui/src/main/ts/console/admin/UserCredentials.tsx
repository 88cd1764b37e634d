import { dateTime } from "@/text/format";
import { Badge, Button, CopyButton, Group, Radio, Stack, Text, TextInput } from "@mantine/core";
import type { AccountView, EstadoEnlace, HandedLink } from "@schema";
import { useState } from "react";
import { api, useRead } from "../api";
import { Dialog } from "../parts/Dialog";
import { FormButton, IN_ROW } from "../parts/FormButton";
import { Hint } from "../parts/Hint";
import { useMe } from "../session/me";

const LINKS: Record<EstadoEnlace, string> = {
  sin_enlace: "Falta darle su enlace",
  en_cola: "Correo por salir",
  enviado: "Enlace enviado",
  entregado: "Enlace para entregar",
  rechazado: "Su correo lo rechazó",
  vencido: "Su enlace venció",
};

function useCredentials(user: AccountView) {
  const all = useRead("/credenciales").data;
  return { mailServer: all?.por_correo, ...all?.usuarios.find(({ id }) => id === user.id) };
}

/** The ids of those who have not accepted their invitation. */
export function useInvited(): Set<string> {
  return new Set(useRead("/credenciales").data?.usuarios.flatMap(({ id, invitado }) => (invitado ? [id] : [])));
}

export function UserState({ user }: { user: AccountView }) {
  const { invitado, enlace = "sin_enlace", clave_provisional, segundo_factor } = useCredentials(user);
  if (!user.activo) {
    return <Badge color="gray">Inactivo</Badge>;
  }
  return (
    <>
      <Badge color={invitado ? "yellow" : "green"}>{invitado ? "Sin aceptar" : "Activo"}</Badge>
      {(invitado || enlace !== "sin_enlace") && <Hint>{LINKS[enlace]}</Hint>}
      {clave_provisional && <Hint>Contraseña provisional</Hint>}
      {segundo_factor && <Hint>Con segundo factor</Hint>}
    </>
  );
}

/** A row's buttons for a user who cannot get in. */
export function CredentialActions({ user }: { user: AccountView }) {
  const { segundo_factor } = useCredentials(user);
  return (
    useMe().id !== user.id &&
    user.activo && (
      <>
        {!user.username.startsWith("oidc:") && <NewLink user={user} />}
        {segundo_factor && (
          <FormButton
            label="Segundo factor"
            title={`Retirar el segundo factor de ${user.nombre}`}
            submit="Retirar"
            explain="Hágalo solo si perdió su teléfono y sus códigos de respaldo, y tras comprobar que es quien lo pide. Se le avisará, y podrá activarlo de nuevo."
            button={IN_ROW}
            onSubmit={() => api.delete("/credenciales/{id}/segundo-factor", { path: { id: user.id } })}
            done="Segundo factor retirado."
          />
        )}
      </>
    )
  );
}

function NewLink({ user }: { user: AccountView }) {
  const { invitado, mailServer } = useCredentials(user);
  const [handed, setHanded] = useState<HandedLink>();
  const mailable = mailServer && !!user.email;
  const path = { id: user.id };
  return (
    <>
      <FormButton
        label="Enlace"
        title={`${invitado ? "Invitar a" : "Recuperar la cuenta de"} ${user.nombre}`}
        submit={mailable ? "Continuar" : "Mostrar el enlace"}
        explain={`Con el enlace elegirá su contraseña, y cualquier enlace anterior dejará de servir. ${
          mailable ? "" : `Deberá entregárselo usted: ${mailServer ? "no tiene" : "Legajo no envía"} correo.`
        }`}
        button={IN_ROW}
        initial={{ medio: mailable ? "correo" : "mano" }}
        onSubmit={({ medio }): Promise<HandedLink | undefined> =>
          medio === "correo"
            ? api.post("/credenciales/{id}/correo", { path })
            : api.post("/credenciales/{id}/enlace", { path })
        }
        done={(link) => (link ? "Enlace creado." : `El enlace va en camino a ${user.email}.`)}
        onDone={setHanded}
      >
        {(field) =>
          mailable && (
            <Radio.Group label="Cómo lo recibe" {...field("medio")}>
              <Stack gap="xs" mt="xs">
                <Radio value="correo" label={`Por correo, en ${user.email}`} />
                <Radio value="mano" label="Se lo entrego yo" />
              </Stack>
            </Radio.Group>
          )
        }
      </FormButton>
      {handed && <LinkToCopy user={user} link={handed} onClose={() => setHanded(undefined)} />}
    </>
  );
}

function LinkToCopy({ user, link, onClose }: { user: AccountView; link: HandedLink; onClose: () => void }) {
  return (
    <Dialog title={`Enlace de ${user.nombre}`} size="xl" onClose={onClose}>
      <Stack>
        <Text size="sm">
          Quien lo abra podrá elegir la contraseña de esta cuenta, así que entréguelo solo a esa persona. No se volverá
          a mostrar.
        </Text>
        <TextInput
          label="Enlace"
          description={`Sirve una vez, hasta el ${dateTime(link.vence)}`}
          readOnly
          data-autofocus
          value={link.enlace}
          onFocus={(event) => event.target.select()}
        />
        <Group justify="flex-end">
          {isSecureContext && (
            <CopyButton value={link.enlace}>
              {({ copied, copy }) => <Button onClick={copy}>{copied ? "Copiado" : "Copiar"}</Button>}
            </CopyButton>
          )}
          <Button variant="default" onClick={onClose}>
            Listo
          </Button>
        </Group>
      </Stack>
    </Dialog>
  );
}
