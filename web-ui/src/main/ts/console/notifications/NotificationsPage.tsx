import { dateTime } from "@/text/format";
import { Anchor, Badge, Group, Switch, Text } from "@mantine/core";
import type { Notification, TipoNotificacion } from "@schema";
import { Link } from "react-router";
import { api, useList } from "../api";
import { ActButton } from "../parts/ActButton";
import { IN_ROW } from "../parts/FormButton";
import { DataTable } from "../parts/Listing";
import { Page } from "../parts/Page";
import { complain, useAct } from "../parts/useAct";
import { useFilters } from "../parts/useFilters";

/** The page that a notification links to in place of its radicado's. Its `objeto_id` completes the path. */
const PLACES: Partial<Record<TipoNotificacion, string>> = {
  sin_personal_habilitado: "/usuarios",
  encargo: "/bandeja",
  sin_reemplazo: "/ausencias",
  enlace_entregado: "/cuenta",
  segundo_factor: "/cuenta",
  copia_danada: "/preservacion",
  sin_copia_integra: "/preservacion",
  transferencia_por_recibir: "/transferencias/",
  expediente_devuelto: "/transferencias/",
  lote_por_ordenar: "/lotes/",
  version_por_aprobar: "/pendientes",
  prestamo_solicitado: "/prestamos",
  prestamo_entregado: "/prestamos?propios=true",
  prestamo_negado: "/prestamos",
  prestamo_vencido: "/prestamos?vencidos=true",
};

function markRead(id: string) {
  return api.post("/notificaciones/{id}/lectura", { path: { id } });
}

export default function NotificationsPage() {
  const [filters, setFilters] = useFilters<{ ver: "sin_leer" }>();
  const no_leidas = !!filters.ver;
  const list = useList("/notificaciones", { query: { no_leidas } });
  const unread = list.items?.filter(({ leida_at }) => !leida_at) ?? [];
  const opening = useAct((id: string) => markRead(id).catch(complain), {});
  return (
    <Page
      title="Notificaciones"
      actions={
        <>
          <Switch
            label="Solo las no leídas"
            checked={no_leidas}
            onChange={() => setFilters({ ver: no_leidas ? null : "sin_leer" })}
          />
          {unread.length > 0 && (
            <ActButton act={() => Promise.all(unread.map(({ id }) => markRead(id)))}>
              Marcar estas como leídas
            </ActButton>
          )}
        </>
      }
    >
      <DataTable
        label="Notificaciones"
        of={list}
        empty={no_leidas ? "No tiene notificaciones sin leer." : "No tiene notificaciones."}
        columns={{
          Notificación: (notice) => <Notice of={notice} onOpen={() => notice.leida_at || opening.run(notice.id)} />,
          Fecha: ({ creada_at }) => dateTime(creada_at),
          Acciones: ({ id, leida_at }) =>
            !leida_at && (
              <ActButton act={() => markRead(id)} {...IN_ROW}>
                Marcar como leída
              </ActButton>
            ),
        }}
      />
    </Page>
  );
}

function Notice({ of, onOpen }: { of: Notification; onOpen: () => void }) {
  const page = PLACES[of.tipo];
  const place = page ? page + (of.objeto_id ?? "") : of.radicado_id && `/radicados/${of.radicado_id}`;
  return (
    <>
      <Group gap="xs" fw={of.leida_at ? undefined : 700}>
        {place ? (
          <Anchor component={Link} to={place} fw="inherit" onClick={onOpen}>
            {of.asunto}
          </Anchor>
        ) : (
          of.asunto
        )}
        {!of.leida_at && <Badge size="md">Nueva</Badge>}
      </Group>
      <Text size="sm" className="written">
        {of.cuerpo}
      </Text>
    </>
  );
}
