import { count, dateTime } from "@/text/format";
import { Alert, Text } from "@mantine/core";
import type { Dano, EstadoFallo, FixityFailure, Lugar } from "@schema";
import { useList, useRead } from "../api";
import { Go } from "../parts/Go";
import { Hint } from "../parts/Hint";
import { DataTable } from "../parts/Listing";
import { Page } from "../parts/Page";
import { StateFilter } from "../parts/StateFilter";
import { Status, type Statuses } from "../parts/Status";
import { useFilters } from "../parts/useFilters";
import { useHas } from "../session/me";
import { Orphans } from "./Orphans";
import { COPIES } from "./labels";

const ESTADOS: Statuses<EstadoFallo> = {
  detectado: ["En reparación", "yellow"],
  sin_copia: ["Sin copia íntegra", "red"],
  reparado: ["Reparado", "green"],
  eliminado: ["Ya eliminado", "gray"],
};

export const DANOS: Record<Dano, string> = {
  ausente: "Falta",
  truncada: "Incompleta",
  alterada: "Alterada",
  ilegible: "Ilegible",
};

export const LUGARES: Record<Lugar, string> = {
  contenido: "Almacén de anexos",
  segunda_copia: "Segunda copia",
  worm: "Almacén inmutable",
  bloqueo: "Bloqueo del almacén inmutable",
  base_de_datos: "Base de datos",
};

export function Failures() {
  const [{ estado }, set] = useFilters<{ estado: EstadoFallo }>();
  const failures = useList("/preservacion/fallos", { query: { estado } });
  const health = useRead("/preservacion/resumen", {}, { enabled: !useHas("SUPERADMIN") });
  const single = health.data?.sin_segunda_copia ?? 0;
  return (
    <Page
      title="Preservación"
      lead="Legajo relee cada copia y la compara con su huella. Si falta o cambió, aparece aquí y se repara desde otra."
    >
      {failures.items?.some((failure) => failure.estado === "sin_copia") && (
        <Alert color="red" title="Hay copias que no se pudieron reparar">
          Pida a quien administra el servidor que las recupere de un respaldo, y dele su referencia técnica.
        </Alert>
      )}
      {single > 0 && (
        <Alert role="status" color="yellow" title={`${count(single, "archivo")} sin segunda copia`}>
          Legajo la hace en el minuto que sigue a la radicación. Si la cifra no baja, pida a quien administra el
          servidor que revise el espacio en disco.
        </Alert>
      )}
      <StateFilter of={ESTADOS} value={estado} onChange={(value) => set({ estado: value })} />
      <DataTable
        label="Fallos de integridad"
        of={failures}
        empty={estado ? "No hay fallos en ese estado." : "No se ha encontrado ninguna copia dañada."}
        columns={{
          Detectado: (failure) => dateTime(failure.detectado_at),
          Copia: (failure) => <Copy failure={failure} />,
          Lugar: (failure) => LUGARES[failure.lugar],
          Daño: (failure) => DANOS[failure.dano],
          Estado: (failure) => (
            <>
              <Status of={failure.estado} in={ESTADOS} />
              <Hint>{dateTime(failure.resuelto_at)}</Hint>
            </>
          ),
        }}
      />
      <Orphans />
    </Page>
  );
}

function Copy({ failure }: { failure: FixityFailure }) {
  const readsRecords = useHas("ARCHIVISTA", "AUDITOR");
  const { name = "Otra copia", folder, link } = COPIES[failure.tipo] ?? {};
  return (
    <>
      {name} {readsRecords && folder && <Go to={`/${folder}/${failure.pertenece_a}`}>{link}</Go>}
      <details>
        <summary>Referencia técnica</summary>
        <Text size="xs" ff="monospace">
          {failure.objeto_id}
        </Text>
      </details>
    </>
  );
}
