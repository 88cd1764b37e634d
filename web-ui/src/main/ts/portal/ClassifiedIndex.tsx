import { date } from "@/text/format";
import { NIVELES } from "@/text/labels";
import type { RestrictedEntry } from "@schema";
import { useState } from "react";
import { api, slug, useList } from "./api";
import { useEntity } from "./entity";
import { Download } from "./parts/Download";
import { Facts } from "./parts/Facts";
import { Listing } from "./parts/Loaded";
import { Page } from "./parts/Page";

const YEARS_OFFERED = 30;

export function ClassifiedIndex() {
  const thisYear = parseInt(useEntity().hoy);
  const [anio, setAnio] = useState<number>();
  const request = { path: { slug }, query: { anio } };
  const list = useList("/public/{slug}/informacion-clasificada", request);
  return (
    <Page title="Índice de información clasificada y reservada">
      <p>Los documentos a los que la entidad restringe el acceso, con su fundamento (Ley 1712 de 2014, artículo 20).</p>
      <label className="field">
        Año
        <select onChange={({ currentTarget }) => setAnio(Number(currentTarget.value) || undefined)}>
          <option value="">Todos</option>
          {Array.from({ length: YEARS_OFFERED }, (_, back) => (
            <option key={back}>{thisYear - back}</option>
          ))}
        </select>
      </label>
      <Download file={() => api.file("/public/{slug}/informacion-clasificada/exportacion", request)}>
        Descargar en Excel
      </Download>
      <Listing list={list} empty={`No hay información clasificada ni reservada${anio ? ` de ${anio}` : ""}.`}>
        {(entry) => <Entry key={entry.numero} entry={entry} />}
      </Listing>
    </Page>
  );
}

function Entry({ entry }: { entry: RestrictedEntry }) {
  return (
    <li className="card">
      <h2>
        {{ radicado: "Radicado", documento: "Documento del expediente", expediente: "Expediente" }[entry.clase]}{" "}
        {entry.numero}
      </h2>
      <Facts
        of={{
          Denominación: entry.denominacion,
          Dependencia: entry.nombre_dependencia,
          Fecha: date(entry.fecha),
          Calificación: NIVELES[entry.nivel_acceso],
          "Calificada el": date(entry.fecha_calificacion),
          Fundamento: entry.fundamento,
          "Reserva hasta": date(entry.reserva_hasta),
          Excepción: entry.version_publica ? "Parcial: tiene versión pública" : "Total",
        }}
      />
    </li>
  );
}
