package co.legajo.publication.store;

import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Sql;
import co.legajo.records.store.ExpedienteStore;
import co.legajo.records.store.SecrecyStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The restricted records, each with its effective secrecy and the act that set it. */
@ApplicationScoped
public class RestrictedIndexStore {
  private static final String INDEX =
      """
      SELECT i.*, act.id AS acto_id, (act.ts AT TIME ZONE :zone)::date AS fecha_calificacion,
        EXISTS (SELECT FROM open_documents WHERE radicado_id = i.id) AS version_publica
      FROM (
        (SELECT page.*, s.nivel AS nivel_acceso, s.reserva_hasta, s.fundamento, s.source_id FROM (SELECT * FROM (
           SELECT r.id, 'radicado' AS clase, r.numero, o.nombre AS nombre_dependencia,
             CASE r.tipo WHEN 'entrada' THEN 'Comunicación recibida' WHEN 'salida' THEN 'Comunicación enviada'
               ELSE 'Comunicación interna' END AS denominacion,
             (r.radicado_at AT TIME ZONE :zone)::date AS fecha
           FROM radicados r
           JOIN radicado_contents c USING (id)
           JOIN dependencias o ON o.id = r.dependencia_id
           WHERE r.numero IS NOT NULL AND r.id IN (SELECT radicado_id FROM restrictions)
          UNION ALL
          SELECT r.id, 'documento', s.expediente, s.dependencia, 'Documento de ' || s.serie || ' / ' || s.subserie, d.fecha_documento
          FROM radicados r
          JOIN documentos d USING (id)
          JOIN expediente_series s USING (expediente_id)
          WHERE r.nivel_acceso <> 'publica') record
         WHERE {filters} ORDER BY id LIMIT :limit) page, secrecy_on(page.id, :businessDay) s)
        UNION ALL
        (SELECT * FROM (
           SELECT e.id, 'expediente', e.numero, s.dependencia, s.serie || ' / ' || s.subserie,
             e.fecha_apertura AS fecha, %s, c.fundamento, e.id AS source_id
           FROM expedientes e
           JOIN expediente_contents c USING (id)
           JOIN expediente_series s ON s.expediente_id = e.id
           WHERE e.nivel_acceso <> 'publica') record
         WHERE {filters} ORDER BY id LIMIT :limit)
        ORDER BY id
        LIMIT :limit) i
      LEFT JOIN LATERAL (
        SELECT a.id, a.ts
        FROM audit_log a
        WHERE a.objeto = i.source_id
          AND (a.accion = ANY (:creations::text[])
            OR EXISTS (SELECT FROM record_notes WHERE audit_id = a.id AND campo = 'nivel_acceso'))
        ORDER BY a.seq DESC
        LIMIT 1) act ON true
      ORDER BY i.id
      """
          .formatted(ExpedienteStore.SECRECY_ON_BUSINESS_DAY);

  @Inject Sql sql;

  /** An entry, and the record that it is about. */
  public record Line(UUID record, RestrictedEntry entry) {}

  public Page<Line> page(@Nullable Integer year, PageRequest page, LocalDate today) {
    return restricted(INDEX, year, today)
        .filter("id > :after", "after", page.afterId())
        .page(page, "id", row -> new Line(row.uuid("id"), row.as(RestrictedEntry.class)));
  }

  /** How many entries there are, up to a limit. */
  public int count(int limit, @Nullable Integer year, LocalDate today) {
    return restricted("SELECT count(*) FROM (" + INDEX + ") entry", year, today)
        .bind("limit", limit)
        .one(row -> row.integer("count"));
  }

  private Query restricted(String text, @Nullable Integer year, LocalDate today) {
    return sql.of(text)
        .filter("extract(year FROM fecha) = :year", "year", year)
        .bindAll("creations", SecrecyStore.CREATIONS)
        .bind("businessDay", today);
  }
}
