package co.legajo.records.store;

import static java.util.Objects.requireNonNull;

import co.legajo.audit.store.AuditAction;
import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.RadicadoId;
import co.legajo.content.store.RecordId;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A radicado's own and inherited secrecy as they were set, even if a reserve has since run out. */
@ApplicationScoped
public class SecrecyStore {
  /** The acts that give a record its first secrecy. */
  public static final List<AuditAction> CREATIONS =
      List.of(
          AuditAction.RADICADO_FILED, AuditAction.DOCUMENT_ADDED, AuditAction.EXPEDIENTE_OPENED);

  @Inject Sql sql;

  /** The secrecy of a restricted expediente that holds a radicado. */
  public record Inherited(ExpedienteId expediente, String numero, Secrecy secrecy) {}

  /**
   * An act that set a record's secrecy. It has no author if a rule made it. {@code nivel} is the
   * level before it, if it changed that, and {@code reservaHasta} the reserve's end before it.
   */
  public record Act(
      @Nullable AccountId author, @Nullable NivelAcceso nivel, @Nullable LocalDate reservaHasta) {}

  public Secrecy own(RadicadoId id) {
    return requireNonNull(own(List.of(id)).get(id));
  }

  public Map<RadicadoId, Secrecy> own(List<RadicadoId> ids) {
    return sql.of(
            """
            SELECT id, r.nivel_acceso AS nivel, r.reserva_hasta, c.fundamento
            FROM radicados r LEFT JOIN radicado_contents c USING (id)
            WHERE id = ANY (:ids::uuid[])
            """)
        .bindAll("ids", ids)
        .map(row -> Map.entry(new RadicadoId(row.uuid("id")), row.as(Secrecy.class)));
  }

  /** Empty if there is no such record, or it was destroyed. */
  public Optional<Secrecy> effective(RadicadoId id) {
    return sql.of(
            "SELECT s.* FROM radicados r, secrecy_on(r.id, :today) s WHERE r.id = :id AND r.estado <> 'eliminado'")
        .bind("id", id)
        .bind("today", sql.today())
        .first(Secrecy.class);
  }

  public List<Inherited> inherited(RadicadoId id) {
    return sql.of(
            "SELECT *, nivel_acceso AS nivel FROM inherited_restrictions WHERE radicado_id = :id ORDER BY numero")
        .bind("id", id)
        .list(
            row ->
                new Inherited(
                    new ExpedienteId(row.uuid("source_id")),
                    row.text("numero"),
                    row.as(Secrecy.class)));
  }

  public void setOwn(List<RadicadoId> ids, Secrecy secrecy) {
    sql.of(
            """
            WITH ground AS (UPDATE radicado_contents SET fundamento = :fundamento WHERE id = ANY (:ids::uuid[]))
            UPDATE radicados SET nivel_acceso = :nivel, reserva_hasta = :reservaHasta WHERE id = ANY (:ids::uuid[])
            """)
        .bindFields(secrecy)
        .bindAll("ids", ids)
        .update();
  }

  /** Newest first. A record's creation counts as an act that raised it from {@code publica}. */
  public List<Act> actsSince(Instant time, RecordId record) {
    return sql.of(
            """
            SELECT CASE WHEN a.payload -> 'origen_id' IS NULL THEN a.actor_id END AS author_id,
              CASE WHEN a.accion = ANY (:creations::text[]) THEN 'publica' ELSE level.antes END AS nivel,
              reserve.antes::date AS reserva_hasta
            FROM audit_log a
            LEFT JOIN record_notes level ON level.audit_id = a.id AND level.campo = 'nivel_acceso'
            LEFT JOIN record_notes reserve ON reserve.audit_id = a.id AND reserve.campo = 'reserva_hasta'
            WHERE a.objeto = :record AND a.ts >= :time
              AND (a.accion = ANY (:creations::text[]) OR a.payload -> 'origen_id' IS NOT NULL
                OR level.campo IS NOT NULL OR reserve.campo IS NOT NULL)
            ORDER BY a.seq DESC
            """)
        .bindAll("creations", CREATIONS)
        .bind("record", record)
        .bind("time", time)
        .list(Act.class);
  }

  /** The reserves that have run out and that no archivist has reviewed, the oldest record first. */
  public Page<LapsedReserve> lapsed(Visibility visibility, PageRequest page) {
    return visibility
        .restrict(
            sql.of(
                """
      SELECT record.clase, record.id, record.numero, record.reserva_hasta, d.codigo AS dependencia, solo_numero,
        CASE WHEN solo_numero THEN :mask::text ELSE record.titulo END AS titulo,
        CASE WHEN NOT solo_numero THEN record.fundamento END AS fundamento
      FROM (SELECT CASE WHEN r.numero IS NULL THEN 'documento' ELSE 'radicado' END AS clase, id,
                             coalesce(r.numero, (SELECT e.numero FROM documentos d JOIN expedientes e ON e.id = d.expediente_id
                                                 WHERE d.id = r.id)) AS numero, c.asunto AS titulo, r.dependencia_id,
              r.nivel_acceso, r.reserva_hasta, c.fundamento
            FROM radicados r
            JOIN radicado_contents c USING (id)
            UNION ALL
            SELECT 'expediente', e.id, e.numero, c.nombre, s.dependencia_id, e.nivel_acceso, e.reserva_hasta, c.fundamento
            FROM expedientes e
            JOIN expediente_contents c USING (id)
            JOIN subseries s ON s.id = e.subserie_id) record
      JOIN dependencias d ON d.id = record.dependencia_id
      CROSS JOIN LATERAL (SELECT %s AS solo_numero) listed
      WHERE record.reserva_hasta < :today AND {filters}
      ORDER BY record.id
      LIMIT :limit
      """
                    .formatted(visibility.masked("record.id"))),
            "record")
        .bind("mask", ExpedienteView.MASK)
        .filter("record.id > :after", "after", page.afterId())
        .page(page, "id", LapsedReserve.class);
  }
}
