package co.legajo.publication.store;

import co.legajo.audit.store.AuditAction;
import co.legajo.audit.store.AuditId;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Row;
import co.legajo.kernel.store.Sql;
import co.legajo.records.store.Clase;
import co.legajo.records.store.Secrecy;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The restricted records, each with its effective secrecy and the act that set it. */
@ApplicationScoped
public class RestrictedIndexStore {
  private static final String INDEX =
      """
      SELECT i.*, act.id AS acto, act.ts AS calificado_at,
        EXISTS (SELECT FROM open_documents WHERE radicado_id = i.id) AS version_publica
      FROM (
        (SELECT page.*, s.nivel AS nivel_acceso, s.reserva_hasta, s.fundamento, s.source_id FROM (SELECT * FROM (
           SELECT r.id, 'radicado' AS clase, r.numero, o.nombre AS dependencia,
             CASE r.tipo WHEN 'entrada' THEN 'Comunicación recibida' WHEN 'salida' THEN 'Comunicación enviada'
               ELSE 'Comunicación interna' END AS denominacion,
             (r.radicado_at AT TIME ZONE :zone)::date AS fecha
           FROM radicados r
           JOIN radicado_contents c USING (id)
           JOIN dependencias o ON o.id = r.dependencia_id
           WHERE r.id IN (SELECT radicado_id FROM restrictions)) record
         WHERE {filters} ORDER BY id LIMIT :limit) page, secrecy_on(page.id, :today) s)
        UNION ALL
        (SELECT * FROM (
           SELECT e.id, 'expediente', e.numero, s.dependencia, s.serie || ' / ' || s.subserie,
             e.fecha_apertura AS fecha, e.nivel_acceso, e.reserva_hasta, c.fundamento, e.id AS source_id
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
      """;

  @Inject Sql sql;

  /** An entry, and the record that it is about. */
  public record Line(UUID record, RestrictedEntry entry) {}

  public Page<Line> page(@Nullable Integer year, PageRequest page, ZonedDateTime now) {
    return restricted(INDEX, year, now)
        .filter("id > :after", "after", page.afterId())
        .page(page, "id", row -> new Line(row.uuid("id"), entry(row, now)));
  }

  /** How many entries there are, up to a limit. */
  public int count(int limit, @Nullable Integer year, ZonedDateTime now) {
    return restricted("SELECT count(*) FROM (" + INDEX + ") entry", year, now)
        .bind("limit", limit)
        .one(row -> row.integer("count"));
  }

  private Query restricted(String text, @Nullable Integer year, ZonedDateTime now) {
    return sql.of(text)
        .filter("extract(year FROM fecha) = :year", "year", year)
        .bindAll("creations", List.of(AuditAction.RADICADO_FILED, AuditAction.EXPEDIENTE_OPENED))
        .bind("today", now.toLocalDate());
  }

  private static RestrictedEntry entry(Row row, ZonedDateTime now) {
    Secrecy secrecy = Secrecy.from(row).on(now.toLocalDate());
    UUID act = row.optionalUuid("acto");
    return new RestrictedEntry(
        row.coded("clase", Clase.class),
        row.text("numero"),
        row.text("denominacion"),
        row.text("dependencia"),
        row.optionalDate("fecha"),
        secrecy.nivel(),
        secrecy.fundamento(),
        secrecy.reservaHasta(),
        act == null ? null : new AuditId(act),
        act == null ? null : row.time("calificado_at").toLocalDate(),
        row.flag("version_publica"));
  }
}
