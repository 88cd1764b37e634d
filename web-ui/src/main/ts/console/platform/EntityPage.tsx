import { date, typed } from "@/text/format";
import { Anchor, Checkbox, Textarea, TextInput } from "@mantine/core";
import type { TenantStatus, TenantView } from "@schema";
import { useParams } from "react-router";
import { api, useRead } from "../api";
import { ActButton } from "../parts/ActButton";
import { Facts } from "../parts/Facts";
import { FormButton } from "../parts/FormButton";
import { GoButton } from "../parts/Go";
import { Loaded } from "../parts/Loaded";
import { NewPassword } from "../parts/NewPassword";
import { Page, Section } from "../parts/Page";
import { EntityStatus, unprovisioned } from "./EntityStatus";

const MOVES: { to: TenantStatus; label: string; explain: string; done: string }[] = [
  {
    to: "active",
    label: "Reactivar",
    explain: "Su personal y el público podrán usarla de nuevo.",
    done: "Entidad reactivada.",
  },
  {
    to: "suspended",
    label: "Suspender",
    explain:
      "Su personal no podrá trabajar ni el público radicar. Siguen la verificación, los avisos de eliminación y la preservación. Los días suspendidos no cuentan para oponerse a una eliminación.",
    done: "Entidad suspendida.",
  },
  {
    to: "inactive",
    label: "Desactivar",
    explain: "Se detiene todo, incluidos el portal, la verificación y la preservación. No se borra nada.",
    done: "Entidad desactivada.",
  },
];

export default function EntityPage() {
  const { slug = "" } = useParams();
  const read = useRead("/tenants/{slug}", { path: { slug } });
  return (
    <Page title={read.data?.nombre ?? "Entidad"} actions={read.data && <StatusChanges entity={read.data} />}>
      <Loaded read={read}>
        {(entity) => (
          <Section
            title="Datos"
            actions={
              <>
                <GoButton variant="default" to={`/auditoria?objeto=${entity.id}`}>
                  Ver su historial
                </GoButton>
                <Rename entity={entity} />
                <ResetAdmin slug={slug} />
              </>
            }
          >
            <Facts
              of={{
                Estado: <EntityStatus of={entity} />,
                Identificador: slug,
                "Zona horaria": entity.zona,
                Creada: date(entity.creado_at),
                "Portal ciudadano": <Anchor href={`/portal/${slug}`}>/portal/{slug}</Anchor>,
                Motivo: entity.motivo,
              }}
            />
          </Section>
        )}
      </Loaded>
    </Page>
  );
}

function StatusChanges({ entity }: { entity: TenantView }) {
  const path = { slug: entity.slug };
  return (
    <>
      {unprovisioned(entity) && (
        <ActButton
          variant="filled"
          act={() => api.post("/tenants/{slug}/aprovisionamiento", { path })}
          done="Entidad aprovisionada."
        >
          Aprovisionar de nuevo
        </ActButton>
      )}
      {MOVES.filter(({ to }) => to !== entity.status).map(({ to, ...move }) => (
        <FormButton
          key={to}
          {...move}
          title={`${move.label} ${entity.nombre}`}
          danger={to !== "active"}
          initial={{ motivo: "" }}
          onSubmit={({ motivo }) => api.patch("/tenants/{slug}", { path, body: { status: to, motivo: typed(motivo) } })}
        >
          {(field) => <Textarea label="Motivo" required={to !== "active"} {...field("motivo")} />}
        </FormButton>
      ))}
    </>
  );
}

function Rename({ entity: { slug, nombre } }: { entity: TenantView }) {
  return (
    <FormButton
      label="Renombrar"
      initial={{ nombre }}
      onSubmit={(body) => api.patch("/tenants/{slug}", { path: { slug }, body })}
      done="Entidad renombrada."
    >
      {(field) => <TextInput label="Nombre" required {...field("nombre")} />}
    </FormButton>
  );
}

function ResetAdmin({ slug }: { slug: string }) {
  return (
    <FormButton
      label="Restablecer un administrador"
      submit="Restablecer"
      explain="Sus sesiones se cerrarán, al entrar deberá cambiar la contraseña, y la entidad verá el cambio en su auditoría."
      initial={{ username: "", password: "", retirar_segundo_factor: false }}
      onSubmit={(body) => api.post("/tenants/{slug}/restablecimiento", { path: { slug }, body })}
      done="Contraseña restablecida."
    >
      {(field) => (
        <>
          <TextInput label="Usuario administrador" required autoComplete="off" {...field("username")} />
          <NewPassword label="Contraseña nueva" {...field("password")} />
          <Checkbox
            label="Retirar también su segundo factor, que perdió"
            {...field("retirar_segundo_factor", { type: "checkbox" })}
          />
        </>
      )}
    </FormButton>
  );
}
