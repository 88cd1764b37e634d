import { options, TIPOS_DE_PETICION } from "@/text/labels";
import { Checkbox, NativeSelect, NumberInput, SimpleGrid, TextInput } from "@mantine/core";
import type { Buzon, Seguridad } from "@schema";
import { api } from "../api";
import { FormButton, IN_ROW } from "../parts/FormButton";
import { NewPassword } from "../parts/NewPassword";
import { OfficeSelect } from "../parts/offices";

const SECURITY: Record<Seguridad, string> = { tls: "TLS", starttls: "STARTTLS", ninguna: "Sin cifrar" };

/** Adds a mailbox, or replaces the given one. */
export function MailboxForm({ box }: { box?: Buzon }) {
  return (
    <FormButton
      label={box ? "Editar" : "Nuevo buzón"}
      title={box && `Editar el buzón ${box.usuario}`}
      submit="Guardar"
      explain="Se radica todo lo que llegue desde que se añade el buzón, y lo que entonces esté sin leer."
      button={box ? IN_ROW : { variant: "filled" }}
      wide
      initial={{
        servidor: box?.servidor ?? "",
        puerto: box?.puerto ?? "",
        seguridad: box?.seguridad ?? "tls",
        usuario: box?.usuario ?? "",
        password: "",
        carpeta: box?.carpeta ?? "INBOX",
        dependencia: box?.dependencia ?? null,
        tipo_peticion: box?.tipo_peticion ?? "peticion",
        borrar: box?.borrar ?? false,
      }}
      onSubmit={(values) => {
        const body = { ...values, puerto: values.puerto === "" ? undefined : Number(values.puerto) };
        return box ? api.put("/buzones/{id}", { path: { id: box.id }, body }) : api.post("/buzones", { body });
      }}
      done="Buzón guardado."
    >
      {(field) => (
        <>
          <SimpleGrid cols={{ sm: 2 }}>
            <TextInput
              label="Servidor IMAP"
              description="Uno de los que admite la instalación"
              required
              {...field("servidor")}
            />
            <NumberInput label="Puerto" description="En blanco, 993 con TLS y 143 sin él" {...field("puerto")} />
            <NativeSelect label="Cifrado" data={options(SECURITY)} {...field("seguridad")} />
            <TextInput label="Carpeta" required {...field("carpeta")} />
            <TextInput
              label="Usuario"
              description="El de la cuenta de correo"
              required
              autoComplete="off"
              {...field("usuario")}
            />
            <NewPassword description="Se guarda cifrada, y se pide en cada cambio" {...field("password")} />
            <OfficeSelect
              label="Dependencia que recibe"
              placeholder="La del canal ciudadano"
              clearable
              {...field("dependencia")}
            />
            <NativeSelect
              label="Tipo de petición"
              description="Da su plazo a todo mensaje de una persona. Quien radica puede cambiarlo o quitarlo"
              data={options(TIPOS_DE_PETICION)}
              {...field("tipo_peticion")}
            />
          </SimpleGrid>
          <Checkbox
            label="Borrar cada mensaje una vez radicado"
            description="Si no, queda en el buzón, y ninguna eliminación alcanza esa copia"
            {...field("borrar", { type: "checkbox" })}
          />
        </>
      )}
    </FormButton>
  );
}
