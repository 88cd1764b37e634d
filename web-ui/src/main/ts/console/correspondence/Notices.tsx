import { date, dayOf } from "@/text/format";
import { options } from "@/text/labels";
import { Alert, Radio, Stack, Text, Textarea, TextInput } from "@mantine/core";
import type { ResultadoAviso, TermNotice } from "@schema";
import { partyText } from "../filing/party";
import { Facts } from "../parts/Facts";
import { IN_ROW } from "../parts/FormButton";
import { useToday } from "../session/me";
import { CAUSAS, RESULTADOS } from "./labels";
import { NEXT, Step } from "./Step";
import type { Matter } from "./useTramite";

const subject = ({ tipo }: TermNotice) => (tipo === "prorroga" ? "de la prórroga" : "de los documentos que faltan");

/** Whether the petitioner was told of each extension and request for papers. */
export function Notices({ matter }: { matter: Matter }) {
  const { estado, avisos, plazo } = matter.tramite;
  const today = useToday();
  const limit = plazo?.vence_sin_aviso;
  return avisos.map((notice) => {
    const { id, pendiente, resultado, notificado_el } = notice;
    const open = !!pendiente && estado !== "anulado";
    return (
      <Alert
        key={id}
        role="note"
        color={open ? "yellow" : "gray"}
        title={`${open ? "Falta el aviso" : "Aviso"} ${subject(notice)}`}
      >
        <Stack gap="xs" align="flex-start">
          <Text size="sm">
            {pendiente ? CAUSAS[pendiente] : resultado ? RESULTADOS[resultado] : "No consta que se diera."}
            {notificado_el && `, el ${date(notificado_el)}`}
            {open &&
              limit &&
              (limit < today
                ? ` Debía saberlo a más tardar el ${date(limit)}.`
                : ` Avísele a más tardar el ${date(limit)}.`)}
          </Text>
          <Outcome matter={matter} notice={notice} />
        </Stack>
      </Alert>
    );
  });
}

function Outcome({ matter, notice }: { matter: Matter; notice: TermNotice }) {
  const today = useToday();
  return (
    <Step
      matter={matter}
      evento="notificar"
      label={notice.pendiente ? "Registrar aviso" : "Corregir aviso"}
      title={`Aviso ${subject(notice)}`}
      submit="Registrar"
      explain="Legajo no envía nada con este paso: registra cómo se le avisó al peticionario. Si se enteró después del plazo que regía, la petición se juzga con ese plazo."
      button={notice.pendiente ? NEXT : IN_ROW}
      initial={{ resultado: null as ResultadoAviso | null, fecha: today, comentario: "" }}
      validate={{ resultado: (chosen) => !chosen && "Elija una opción" }}
      datos={(values) => ({ ...values, aviso_id: notice.id })}
    >
      {(field, { values }) => (
        <>
          <Facts
            columns={1}
            of={{
              Peticionario: partyText(matter.radicado.remitente, " · ") || "Sin identificar",
              "Lo que debe saber": notice.texto,
            }}
          />
          <Radio.Group label="Cómo se le avisó" withAsterisk {...field("resultado")}>
            <Stack gap="xs" my="xs">
              {options(RESULTADOS).map((option) => (
                <Radio key={option.value} {...option} />
              ))}
            </Stack>
          </Radio.Group>
          <TextInput
            type="date"
            label={values.resultado === "no_entregado" ? "Fecha del último intento" : "Fecha en que lo recibió"}
            required
            min={dayOf(notice.emitido_at)}
            max={today}
            {...field("fecha")}
          />
          <Textarea
            label="Constancia"
            description="La guía, quién lo recibió o qué se intentó. Queda en el historial, y el peticionario no la ve."
            required
            {...field("comentario")}
          />
        </>
      )}
    </Step>
  );
}
