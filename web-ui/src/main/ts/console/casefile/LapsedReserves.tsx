import { date } from "@/text/format";
import { Group } from "@mantine/core";
import type { LapsedReserve, NivelAcceso, Reason } from "@schema";
import { api, useList } from "../api";
import { IN_ROW } from "../parts/FormButton";
import { NumberLink } from "../parts/Go";
import { DataTable } from "../parts/Listing";
import { OfficeName } from "../parts/offices";
import { Page } from "../parts/Page";
import { ReasonButton } from "../parts/ReasonButton";
import { useHas } from "../session/me";

const KINDS = { radicado: "Radicado", documento: "Documento del expediente", expediente: "Expediente" } as const;

export function LapsedReserves() {
  return (
    <Page
      title="Reservas vencidas"
      lead="Una reserva que termina no abre nada: el documento queda como clasificado hasta que el archivo lo revise. Los datos de salud, laborales o íntimos siguen protegidos sin límite de tiempo."
    >
      <DataTable
        label="Reservas vencidas"
        of={useList("/reservas-vencidas")}
        empty="No hay reservas vencidas por revisar."
        columns={{
          Número: ({ clase, id, numero, solo_numero }) =>
            solo_numero && clase !== "expediente" ? numero : <NumberLink kind={clase} of={{ id, numero }} />,
          Clase: ({ clase }) => KINDS[clase],
          "Asunto o nombre": ({ titulo }) => <span className="written">{titulo}</span>,
          Dependencia: ({ dependencia }) => <OfficeName code={dependencia} />,
          Fundamento: ({ fundamento }) => <span className="written">{fundamento}</span>,
          Terminó: ({ reserva_hasta }) => date(reserva_hasta),
          Acciones: useHas("ARCHIVISTA") && ((reserve) => <Decision reserve={reserve} />),
        }}
      />
    </Page>
  );
}

function Decision({ reserve: { clase, id, numero, solo_numero } }: { reserve: LapsedReserve }) {
  if (solo_numero) {
    return "Para decidir, pida a sus lectores que agreguen a un archivista.";
  }
  const settle = (nivel_acceso: NivelAcceso) => (reason: Reason) => {
    const change = { path: { id }, body: { nivel_acceso, ...reason } };
    return api.patch(`/${clase}s/{id}`, change);
  };
  const named = clase === "documento" ? `este documento de ${numero}` : numero;
  const opened =
    clase !== "expediente"
      ? "Lo verá cualquier funcionario de las dependencias que lo han tenido, salvo que esté en un expediente restringido."
      : "Lo verá cualquier funcionario de su dependencia, con los documentos y radicados que no tengan una restricción propia.";
  return (
    <Group gap={4} justify="flex-end">
      <ReasonButton
        label="Mantener protegido"
        title={`Dejar ${named} como información clasificada`}
        button={IN_ROW}
        explain="Sigue clasificado, sin fecha de fin, y sale de esta lista."
        act={settle("clasificada")}
        done="Queda como información clasificada."
      />
      <ReasonButton
        label="Hacer público"
        title={`Pasar ${named} a información pública`}
        button={IN_ROW}
        explain={`${opened} No se publica en internet hasta que el archivo lo publique.`}
        act={settle("publica")}
        done="Queda como información pública."
      />
    </Group>
  );
}
