import { count, date } from "@/text/format";
import { SOPORTES } from "@/text/labels";
import type { FormatoExportacion, NoticeDetail, PublicLine, Resultado } from "@schema";
import { api, slug, useRead } from "../api";
import { useEntity } from "../entity";
import { Link } from "../navigation";
import { Download } from "../parts/Download";
import { Facts } from "../parts/Facts";
import { Loaded } from "../parts/Loaded";
import { Page } from "../parts/Page";
import { Inventory } from "./Inventory";
import { standing } from "./Notices";

const FATES: Record<Resultado, string> = {
  pendiente: "Propuesto para eliminar",
  fallido: "Eliminación en curso",
  eliminado: "Eliminado",
  omitido: "Se conserva",
  cancelado: "Se conserva",
};

export function NoticePage({ lote }: { lote: string }) {
  const read = useRead("/public/{slug}/eliminacion/{lote}", { path: { slug, lote } });
  return (
    <Page title={`Aviso de eliminación ${read.data?.numero ?? ""}`}>
      <Loaded read={read} missing="Este aviso no existe.">
        {(notice) => <Notice notice={notice} />}
      </Loaded>
      <Link to="eliminacion">Ver todos los avisos</Link>
    </Page>
  );
}

function Notice({ notice }: { notice: NoticeDetail }) {
  const { hoy, canal_abierto } = useEntity();
  const { id: lote, estado, dias_suspendidos } = notice;
  const fuid = (formato: FormatoExportacion) => () =>
    api.file("/public/{slug}/eliminacion/{lote}/fuid", { path: { slug, lote }, query: { formato } });
  return (
    <>
      <div className="note">
        <p>
          Publicado el {date(notice.publicado_at)}. <strong>{standing(notice, hoy)}.</strong>
        </p>
        {notice.norma_plazo && (
          <p className="written">El plazo es más corto que el general, según: {notice.norma_plazo}</p>
        )}
        {dias_suspendidos > 0 && (
          <p>
            El plazo, que iba hasta el {date(notice.publicado_hasta)}, se amplió{" "}
            {count(dias_suspendidos, "día hábil", "días hábiles")} porque el canal estuvo cerrado.
          </p>
        )}
        {estado === "publicado" &&
          (canal_abierto ? (
            <Link to={`eliminacion/${lote}/oposicion`} className="button primary">
              Presentar una oposición
            </Link>
          ) : (
            <p>El canal para oponerse está cerrado por ahora. Los días de cierre no cuentan en el plazo.</p>
          ))}
      </div>
      <h2>Inventario</h2>
      <div className="actions">
        <Download file={fuid("pdf")}>Descargar en PDF</Download>
        <Download file={fuid("xlsx")}>Descargar en Excel</Download>
      </div>
      <Inventory lines={notice.inventario}>{(line) => <Line key={line.id} line={line} />}</Inventory>
    </>
  );
}

function Line({ line }: { line: PublicLine }) {
  return (
    <li className="card">
      <h3>{line.nombre}</h3>
      <Facts
        of={{
          Expediente: line.numero,
          Dependencia: line.nombre_dependencia,
          Serie: line.serie,
          Subserie: line.subserie,
          Fechas:
            [...new Set([date(line.fecha_inicial), date(line.fecha_final)])].filter(Boolean).join(" a ") || "Sin fecha",
          Soporte: SOPORTES[line.soporte],
          Folios: line.folios,
          Estado: FATES[line.resultado],
        }}
      />
    </li>
  );
}
