import { save } from "@/api/save";
import { count } from "@/text/format";
import { Alert, Group, Radio, Stack, Text } from "@mantine/core";
import type { EstadoEnlace } from "@schema";
import { api, useRead } from "../api";
import type { Field } from "../parts/Form";
import { FormButton } from "../parts/FormButton";

const LIVE: EstadoEnlace[] = ["en_cola", "enviado", "entregado"];

/** For an ADMIN: how many users have not accepted their invitation, and new links for them all. Nothing if none. */
export function PendingInvitations() {
  const summary = useRead("/credenciales").data;
  const invited = summary?.usuarios.filter((user) => user.invitado) ?? [];
  const lacking = invited.filter((user) => !LIVE.includes(user.enlace));
  if (invited.length === 0) {
    return null;
  }
  const mailable = invited.filter((user) => user.con_correo);
  const lackingMailable = lacking.filter((user) => user.con_correo);
  return (
    <Alert color={lacking.length > 0 ? "yellow" : "blue"} role="status">
      <Group justify="space-between">
        <Text size="sm" flex="1 1 16rem">
          {count(invited.length, "persona no ha", "personas no han")} elegido su contraseña.{" "}
          {lacking.length > 0 && `${count(lacking.length, "no tiene", "no tienen")} un enlace vigente. `}
          {!summary?.por_correo && "Esta instalación no envía correo, así que los enlaces los entrega usted."}
        </Text>
        <FormButton
          label="Descargar enlaces"
          submit="Descargar"
          explain="Una hoja de cálculo con el enlace de cada persona, que sirve una vez durante siete días. Quien tenga un enlace podrá elegir la contraseña de esa cuenta: no comparta la hoja entera."
          initial={firstChoice(lacking.length)}
          onSubmit={({ quienes }) =>
            api.postForFile("/credenciales/invitaciones/enlaces", { body: { todos: quienes === "todos" } }).then(save)
          }
          done="Enlaces descargados."
        >
          {(field) => <Who field={field} all={invited.length} lacking={lacking.length} />}
        </FormButton>
        {summary?.por_correo && mailable.length > 0 && (
          <FormButton
            label="Reenviar invitaciones"
            submit="Enviar"
            explain="Cada persona que tenga correo recibirá un enlace nuevo."
            initial={firstChoice(lackingMailable.length)}
            onSubmit={({ quienes }) =>
              api.post("/credenciales/invitaciones/correo", { body: { todos: quienes === "todos" } })
            }
            done={({ enviadas }) => `${count(enviadas, "invitación", "invitaciones")} en camino.`}
          >
            {(field) => <Who field={field} all={mailable.length} lacking={lackingMailable.length} />}
          </FormButton>
        )}
      </Group>
    </Alert>
  );
}

function firstChoice(lacking: number) {
  return { quienes: lacking > 0 ? "sin_enlace" : "todos" };
}

function Who({ field, all, lacking }: { field: Field<{ quienes: string }>; all: number; lacking: number }) {
  return (
    lacking < all && (
      <Radio.Group label="Para quiénes" {...field("quienes")}>
        <Stack gap="xs" mt="xs">
          {lacking > 0 && <Radio value="sin_enlace" label={`Solo quienes no tienen un enlace vigente (${lacking})`} />}
          <Radio
            value="todos"
            label={`Todos los que no han aceptado (${all})`}
            description="Los enlaces que ya recibieron dejarán de servir"
          />
        </Stack>
      </Radio.Group>
    )
  );
}
