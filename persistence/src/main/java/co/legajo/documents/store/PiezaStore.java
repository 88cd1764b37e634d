package co.legajo.documents.store;

import static java.util.Objects.requireNonNullElse;

import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Sql;
import co.legajo.records.store.RadicadoTextStore;
import co.legajo.records.store.Visibility;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lists what an expediente holds. Neither a page nor a check reads all of its documentos. */
@ApplicationScoped
public class PiezaStore {
  private static final String PAGE =
      """
      SELECT page.place, r.id, r.numero, CASE WHEN r.numero IS NULL THEN 'documento' ELSE 'radicado' END AS clase,
        page.fecha, c.asunto AS nombre, r.estado = 'anulado' AS anulado, c.motivo_anulacion,
        coalesce(page.tipo, files.tipo) AS tipo_documental, coalesce(d.origen, 'electronico') AS origen,
        coalesce(files.paginas, d.folios) AS folios, CASE WHEN r.numero IS NULL THEN files.version END AS version,
        (SELECT codigo FROM dependencias WHERE id = r.dependencia_id) AS dependencia,
        (secrecy_on(r.id, :today)).nivel AS nivel_acceso, coalesce(d.campos, '[]') AS campos,
        coalesce(files.archivos, '[]') AS archivos
      FROM (
        (SELECT d.id, d.fecha_documento AS fecha, d.tipo_documental AS tipo, place_in_expediente(d.fecha_documento, d.link_seq) AS place
         FROM documentos d, LATERAL (SELECT FROM radicados r WHERE r.id = d.id AND {filters} OFFSET 0) permitted
         WHERE d.expediente_id = :id AND place_in_expediente(d.fecha_documento, d.link_seq) > :after
         ORDER BY place LIMIT :limit)
        UNION ALL
        SELECT id, fecha, l.tipo_documental, place_in_expediente(fecha, l.seq)
        FROM expediente_links l,
          LATERAL (SELECT r.id, (r.radicado_at AT TIME ZONE :zone)::date AS fecha
                   FROM radicados r WHERE r.id = l.radicado_id AND r.estado <> 'eliminado' AND {filters} OFFSET 0) permitted
        WHERE l.expediente_id = :id AND NOT l.documento AND l.unlinked_at IS NULL AND place_in_expediente(fecha, l.seq) > :after
        ORDER BY place LIMIT :limit) page
      CROSS JOIN LATERAL (SELECT * FROM radicados WHERE id = page.id OFFSET 0) r
      CROSS JOIN LATERAL (SELECT * FROM radicado_contents WHERE id = page.id OFFSET 0) c
      LEFT JOIN LATERAL (SELECT * FROM documentos WHERE id = page.id OFFSET 0) d ON true
      CROSS JOIN LATERAL (
        SELECT jsonb_agg(%s ORDER BY orden) AS archivos, max(orden) AS version, max(paginas) AS paginas,
          string_agg(DISTINCT tipo_documental, ', ') AS tipo
        FROM anexos WHERE radicado_id = page.id AND NOT replaced) files
      ORDER BY page.place
      """
          .formatted(RadicadoTextStore.FILE_AS_JSON);

  @Inject Sql sql;

  /** In the original order. {@code words} are looked for in the descriptions and in the files. */
  public Page<Pieza> page(
      ExpedienteId expediente, @Nullable String words, Visibility visibility, PageRequest page) {
    return visibility
        .restrict(sql.of(PAGE), "r")
        .filter(
            "EXISTS (SELECT FROM search_entries WHERE id = r.id AND words @@ (SELECT public.search_all(:words)) OFFSET 0)",
            "words",
            words == null || words.isBlank() ? null : words)
        .bind("id", expediente)
        .bind("after", requireNonNullElse(page.afterNumber(), 0L))
        .page(page, "place", Pieza.class);
  }

  /**
   * Those of the types that no documento or radicado in force has, whatever their case or accents.
   */
  public List<String> lacking(ExpedienteId expediente, List<String> types) {
    return sql.of(
            """
            WITH of_radicados AS MATERIALIZED (
              SELECT DISTINCT cells_digest(coalesce(l.tipo_documental, a.tipo_documental)) AS digest
              FROM expediente_links l
              JOIN radicados r ON r.id = l.radicado_id AND r.estado = 'radicado'
              LEFT JOIN anexos a ON a.radicado_id = r.id
              WHERE l.expediente_id = :id AND NOT l.documento AND l.unlinked_at IS NULL)
            SELECT tipo FROM unnest(:types::text[]) WITH ORDINALITY AS wanted (tipo, place)
            WHERE cells_digest(tipo) NOT IN (TABLE of_radicados)
              AND NOT EXISTS (
                SELECT FROM documentos d
                WHERE d.expediente_id = :id AND cells_digest(d.tipo_documental) = cells_digest(tipo)
                  AND (SELECT estado FROM radicados WHERE id = d.id) = 'radicado' OFFSET 0)
            ORDER BY place
            """)
        .bind("id", expediente)
        .bindAll("types", types)
        .list(row -> row.text("tipo"));
  }
}
