import { options, TIPOS_DE_PETICION } from "@/text/labels";
import { Checkbox, NumberInput, SimpleGrid, Stack, TextInput } from "@mantine/core";
import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, useRead } from "../api";
import { type Field, Form } from "../parts/Form";
import { Loaded } from "../parts/Loaded";
import { OfficeSelect } from "../parts/offices";
import { Page, Section } from "../parts/Page";
import { PrivacyNotice } from "./PrivacyNotice";
import { RuleField, TermRules } from "./TermRules";

export default function Settings() {
  return (
    <Page title="Configuración">
      <SimpleGrid cols={{ base: 1, md: 2 }}>
        <Stack miw={0}>
          <SettingsGroup
            title="Radicación"
            lead="Rige para lo que se radique desde ahora."
            read={useRead("/configuracion/radicacion")}
            save={(body) => api.put("/configuracion/radicacion", { body })}
          >
            {(field) => (
              <>
                <TextInput
                  label="Patrón de los números"
                  description="Lleva {anio} y {tipo}, y termina en {consecutivo}, o en {consecutivo:6} para seis cifras"
                  required
                  {...field("patron")}
                />
                <SimpleGrid cols={2}>
                  {options(TIPOS_DE_PETICION).map(({ value, label }) => (
                    <NumberInput
                      key={value}
                      label={label}
                      description="Días hábiles para responder"
                      required
                      {...field(`terminos.${value}`)}
                    />
                  ))}
                </SimpleGrid>
                <RuleField needed="un término más largo" {...field("norma")} />
              </>
            )}
          </SettingsGroup>
          <SettingsGroup
            title="Trámite de peticiones"
            lead="Rige también para las peticiones abiertas."
            read={useRead("/configuracion/correspondencia")}
            save={(body) => api.put("/configuracion/correspondencia", { body })}
          >
            {(field) => (
              <>
                <NumberInput label="Días hábiles para pedir documentos" required {...field("dias_requerimiento")} />
                <NumberInput label="Días hábiles para trasladar a otra entidad" required {...field("dias_traslado")} />
                <NumberInput label="Días hábiles de aviso antes del vencimiento" required {...field("dias_alerta")} />
                <RuleField needed="más días para pedir documentos o trasladar" {...field("norma")} />
              </>
            )}
          </SettingsGroup>
          <SettingsGroup
            title="Segundo factor"
            lead="Exige un código del teléfono, que vale 15 minutos. Quien aún no lo tenga lo activará en ese momento."
            read={useRead("/configuracion/seguridad")}
            save={(body) => api.put("/configuracion/seguridad", { body })}
          >
            {(field) => (
              <>
                <Checkbox label="Para firmar" {...field("segundo_factor_para_firmar", { type: "checkbox" })} />
                <Checkbox
                  label="Para ordenar una eliminación"
                  {...field("segundo_factor_para_eliminar", { type: "checkbox" })}
                />
              </>
            )}
          </SettingsGroup>
        </Stack>
        <Stack miw={0}>
          <SettingsGroup
            title="Canal ciudadano"
            lead="Si no elige una dependencia, lo que envía el público llega a una ventanilla propia."
            read={useRead("/configuracion/ventanilla")}
            save={(body) => api.put("/configuracion/ventanilla", { body })}
          >
            {(field) => <OfficeSelect label="Dependencia que recibe" clearable {...field("dependencia")} />}
          </SettingsGroup>
          <SettingsGroup
            title="Eliminación"
            lead="Rige para los lotes que se publiquen desde ahora."
            read={useRead("/configuracion/eliminacion")}
            save={(body) => api.put("/configuracion/eliminacion", { body })}
          >
            {(field) => (
              <>
                <NumberInput label="Días hábiles para oponerse" required {...field("dias_oposicion")} />
                <RuleField
                  needed="un plazo más corto"
                  shown="Aparecerá en el aviso público y en el acta."
                  {...field("norma")}
                />
              </>
            )}
          </SettingsGroup>
          <SettingsGroup
            title="Notificaciones"
            lead="Las más antiguas se borran cada día."
            read={useRead("/configuracion/notificaciones")}
            save={(body) => api.put("/configuracion/notificaciones", { body })}
          >
            {(field) => <NumberInput label="Días que se conservan" required {...field("dias_retencion")} />}
          </SettingsGroup>
          <PrivacyNotice />
          <TermRules />
        </Stack>
      </SimpleGrid>
    </Page>
  );
}

interface GroupProps<Values> {
  title: string;
  lead: string;
  read: UseQueryResult<Values>;
  save: (values: Values) => Promise<unknown>;
  children: (field: Field<Values>) => ReactNode;
}

function SettingsGroup<Values extends Record<string, unknown>>({
  title,
  lead,
  read,
  save,
  children,
}: GroupProps<Values>) {
  return (
    <Section title={title} lead={lead}>
      <Loaded read={read}>
        {(values) => (
          <Form initial={values} onSubmit={save} submit="Guardar" done={`${title}: cambios guardados.`}>
            {children}
          </Form>
        )}
      </Loaded>
    </Section>
  );
}
