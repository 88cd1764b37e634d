import { date } from "@/text/format";
import { Alert, Badge } from "@mantine/core";
import type { DestinoFinal, Situation } from "@schema";
import { useQueries } from "@tanstack/react-query";
import { Handshake, Shredder, Truck } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "../api";
import { ESTADOS as LOTES, LOTE_READERS } from "../disposal/labels";
import { NumberLink } from "../parts/Go";
import { useHas, useToday } from "../session/me";

/** The size of a list's page, so that showing more asks only about the new rows. */
const AT_ONCE = 50;

/** Each fate in a list, and on the expediente's page. */
export const DESTINOS: Record<DestinoFinal, [short: string, long: string]> = {
  derechos_humanos: ["Se conserva: derechos humanos", "Se conserva para siempre: es un archivo de derechos humanos"],
  archivo_historico: ["Se conserva: archivo histórico", "Se conserva para siempre en el archivo histórico"],
  conservacion_total: ["Conservación total", "Conservación total"],
  muestra: ["Conservado en la muestra", "Se conserva para siempre: quedó en la muestra"],
  duplicado_conservado: [
    "Se conserva con su duplicado",
    "No se elimina: se importó dos veces, y su duplicado se conserva para siempre",
  ],
  seleccion: ["Selección", "Selección: se conserva si sale en la muestra; si no, se puede eliminar"],
  eliminacion: ["Eliminación", "Eliminación, en un lote publicado y avalado por el comité"],
};

export function useSituations(files: { id: string }[] = []) {
  const parts = Array.from({ length: Math.ceil(files.length / AT_ONCE) }, (_, part) => ({
    query: { id: files.slice(part * AT_ONCE, (part + 1) * AT_ONCE).map(({ id }) => id) },
  }));
  const reads = useQueries({
    queries: parts.map((request) => ({
      queryKey: ["/situaciones", request],
      queryFn: () => api.get("/situaciones", request),
    })),
  });
  const known = new Map(reads.flatMap(({ data }) => data?.items ?? []).map((one) => [one.id, one]));
  const failed = reads.find(({ error }) => error);
  return {
    of: (file: { id: string }) => known.get(file.id),
    failure: { error: failed?.error, retry: () => void failed?.refetch() },
  };
}

export function SituationBadges({ of }: { of?: Situation }) {
  const today = useToday();
  return (
    of && (
      <>
        {of.prestado_hasta &&
          (today > of.prestado_hasta ? <Badge color="red">Préstamo vencido</Badge> : <Badge>Prestado</Badge>)}
        {of.bloqueado && <Badge color="yellow">Bloqueo legal</Badge>}
        {of.transferencia &&
          (of.transferencia.devuelto ? (
            <Badge color="red">Devuelto por el archivo</Badge>
          ) : (
            <Badge>En transferencia</Badge>
          ))}
        {of.lote && <Badge color="red">En lote de eliminación</Badge>}
      </>
    )
  );
}

/** All but the holds, which have their own reasons and acts. */
export function SituationNotes({ of }: { of?: Situation }) {
  const today = useToday();
  const opensTransfers = useHas("FUNCIONARIO", "ARCHIVISTA", "AUDITOR");
  const opensLotes = useHas(...LOTE_READERS);
  if (!of) {
    return null;
  }
  const { prestado_hasta: due, transferencia: transfer, lote } = of;
  const late = due !== null && today > due;
  return (
    <>
      {due && (
        <Note
          color={late ? "red" : "blue"}
          icon={<Handshake />}
          title={late ? `Préstamo vencido: debía volver el ${date(due)}` : `Prestado hasta el ${date(due)}`}
        >
          Mientras su papel esté fuera no se transfiere ni se elimina.
        </Note>
      )}
      {transfer && (
        <Note
          color={transfer.devuelto ? "red" : "blue"}
          icon={<Truck />}
          title={transfer.devuelto ? "El archivo lo devolvió" : "En transferencia"}
        >
          Transferencia {opensTransfers ? <NumberLink kind="transferencia" of={transfer} /> : transfer.numero}:{" "}
          {transfer.devuelto
            ? "quien lo envió debe recogerlo."
            : transfer.estado === "enviada"
              ? "no se presta hasta que el archivo lo reciba o lo devuelva."
              : "está preparada, y aún no se envía."}
        </Note>
      )}
      {lote && (
        <Note color="red" icon={<Shredder />} title="Propuesto para eliminación">
          Lote {opensLotes ? <NumberLink kind="lote" of={lote} /> : lote.numero}: {LOTES[lote.estado][0].toLowerCase()}.
        </Note>
      )}
    </>
  );
}

function Note(props: { color: string; icon: ReactNode; title: string; children: ReactNode }) {
  return <Alert role="note" {...props} />;
}
