package co.legajo.correspondence.store;

import co.legajo.audit.store.AuditAction;
import co.legajo.content.store.FileId;
import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.DependenciaId;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Row;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;

/** The rows of trámites and of their answers. A trámite has none until its first step. */
@ApplicationScoped
public class TramiteStore {
  @Inject Sql sql;

  public TramiteRow of(RadicadoId radicado) {
    return sql.of(
            "SELECT * FROM radicados r LEFT JOIN tramites ON radicado_id = r.id WHERE r.id = :id")
        .bind("id", radicado)
        .one(row -> tramite(radicado, row));
  }

  public void save(TramiteRow tramite) {
    Optional<TramiteRow.Origin> origin = tramite.origin();
    Optional<TramiteRow.Answer> answer = tramite.answer();
    Optional<TramiteRow.Forwarding> forwarding = answer.map(TramiteRow.Answer::traslado);
    sql.of(
            """
            INSERT INTO tramites
              (radicado_id, responsable_id, left_by_id, origin_dependencia_id, origin_responsable_id,
               salida_id, traslado_dias, traslado_hasta, despachado_at, despacho_id)
            VALUES (:id, :responsable, :leftBy, :office, :previous, :salida, :dias, :hasta, :despachado, :despacho)
            ON CONFLICT (radicado_id) DO UPDATE
            SET (responsable_id, left_by_id, origin_dependencia_id, origin_responsable_id,
                 salida_id, traslado_dias, traslado_hasta, despachado_at, despacho_id) =
              (excluded.responsable_id, excluded.left_by_id, excluded.origin_dependencia_id, excluded.origin_responsable_id,
               excluded.salida_id, excluded.traslado_dias, excluded.traslado_hasta, excluded.despachado_at,
               excluded.despacho_id)
            """)
        .bind("id", tramite.radicado())
        .bind("responsable", tramite.responsable())
        .bind("leftBy", tramite.leftBy())
        .bind("office", origin.map(TramiteRow.Origin::office).orElse(null))
        .bind("previous", origin.map(TramiteRow.Origin::responsable).orElse(null))
        .bind("salida", answer.map(TramiteRow.Answer::salida).orElse(null))
        .bind("dias", forwarding.map(TramiteRow.Forwarding::dias).orElse(null))
        .bind("hasta", forwarding.map(TramiteRow.Forwarding::hasta).orElse(null))
        .bind("despachado", answer.map(TramiteRow.Answer::despachadoAt).orElse(null))
        .bind("despacho", answer.map(TramiteRow.Answer::despacho).orElse(null))
        .update();
  }

  /** A later step of a concluded trámite, such as a comment, does not move its date. */
  public void markConcluded(RadicadoId id, boolean concluded, LocalDate day) {
    sql.of(
            "UPDATE radicados SET concluido_el = :day WHERE id = :id AND (concluido_el IS NULL) = :concluded")
        .bind("id", id)
        .bind("day", concluded ? day : null)
        .bind("concluded", concluded)
        .update();
  }

  /** Whether Legajo signed it as this petition's answer. Any other answer was associated. */
  public boolean signedFor(RadicadoId petition, RadicadoId salida) {
    return sql.of(
            "SELECT FROM audit_log WHERE objeto = :id AND accion = :signed AND payload ->> 'salida_id' = :salida::text")
        .bind("id", petition)
        .bind("signed", AuditAction.ANSWER_SIGNED)
        .bind("salida", salida)
        .any();
  }

  /** The petitions that a salida answers, in the order of their ids. */
  public List<RadicadoId> answeredBy(RadicadoId salida) {
    return sql.of("SELECT radicado_id FROM tramites WHERE salida_id = :id ORDER BY 1")
        .bind("id", salida)
        .ids("radicado_id", RadicadoId::new);
  }

  /** A page of the radicados whose term to forward includes a day, in the order of their ids. */
  public List<RadicadoId> forwardingOn(LocalDate day, RadicadoId after, int limit) {
    return forwarding(day, limit)
        .filter("t.radicado_id > :after", "after", after)
        .ids("radicado_id", RadicadoId::new);
  }

  /** Those of these whose term to forward includes a day. */
  public List<RadicadoId> forwardingOn(LocalDate day, List<RadicadoId> among) {
    return forwarding(day, among.size())
        .where("t.radicado_id = ANY (:ids::uuid[])")
        .bindAll("ids", among)
        .ids("radicado_id", RadicadoId::new);
  }

  public void moveForwarding(RadicadoId id, LocalDate lastDay) {
    sql.of("UPDATE tramites SET traslado_hasta = :day WHERE radicado_id = :id")
        .bind("id", id)
        .bind("day", lastDay)
        .update();
  }

  /** Marks as signed all the anexos that the salida has now. */
  public void markSigned(RadicadoId salida) {
    sql.of("UPDATE anexos SET signed = true WHERE radicado_id = :id").bind("id", salida).update();
  }

  /** Empty unless Legajo signed the salida. */
  public List<FileId> signedFiles(RadicadoId salida) {
    return sql.of("SELECT id FROM anexos WHERE radicado_id = :id AND signed")
        .bind("id", salida)
        .ids("id", FileId::new);
  }

  public void chooseFiles(RadicadoId petition, RadicadoId salida, List<FileId> files) {
    sql.of(
            """
            INSERT INTO answer_deliveries (radicado_id, salida_id, anexos) VALUES (:id, :salida, :files::uuid[])
            ON CONFLICT (radicado_id, salida_id) DO UPDATE SET anexos = excluded.anexos
            """)
        .bind("id", petition)
        .bind("salida", salida)
        .bindAll("files", files)
        .update();
  }

  public List<FileId> chosenFiles(RadicadoId petition, RadicadoId salida) {
    return sql.of(
            "SELECT unnest(anexos) AS id FROM answer_deliveries WHERE radicado_id = :id AND salida_id = :salida")
        .bind("id", petition)
        .bind("salida", salida)
        .ids("id", FileId::new);
  }

  /** True if this is the first reading. */
  public boolean noteReading(RadicadoId petition, RadicadoId salida, Instant now) {
    return sql.of(
                """
                INSERT INTO answer_deliveries AS d (radicado_id, salida_id, read_at) VALUES (:id, :salida, :now)
                ON CONFLICT (radicado_id, salida_id) DO UPDATE SET read_at = excluded.read_at WHERE d.read_at IS NULL
                """)
            .bind("id", petition)
            .bind("salida", salida)
            .bind("now", now)
            .update()
        == 1;
  }

  public Optional<OffsetDateTime> firstReading(RadicadoId petition, RadicadoId salida) {
    return sql.of(
            "SELECT read_at FROM answer_deliveries WHERE radicado_id = :id AND salida_id = :salida AND read_at IS NOT NULL")
        .bind("id", petition)
        .bind("salida", salida)
        .first(row -> row.time("read_at"));
  }

  private Query forwarding(LocalDate day, int limit) {
    return sql.of(
            """
            SELECT t.radicado_id
            FROM tramites t
            JOIN radicados r ON r.id = t.radicado_id
            WHERE t.traslado_hasta >= :day AND coalesce(r.recibido_el < :day, r.radicado_at < :start) AND {filters}
            ORDER BY t.radicado_id
            LIMIT :limit
            """)
        .bind("day", day)
        .bind("start", sql.startOf(day))
        .bind("limit", limit);
  }

  private static TramiteRow tramite(RadicadoId radicado, Row row) {
    DependenciaId office = row.optionalId("origin_dependencia_id", DependenciaId::new);
    RadicadoId salida = row.optionalId("salida_id", RadicadoId::new);
    LocalDate lastDay = row.optionalDate("traslado_hasta");
    return new TramiteRow(
        radicado,
        row.optionalId("responsable_id", AccountId::new),
        row.optionalId("left_by_id", AccountId::new),
        office == null
            ? null
            : new TramiteRow.Origin(
                office, row.optionalId("origin_responsable_id", AccountId::new)),
        salida == null
            ? null
            : new TramiteRow.Answer(
                salida,
                lastDay == null
                    ? null
                    : new TramiteRow.Forwarding(row.integer("traslado_dias"), lastDay),
                row.optionalInstant("despachado_at"),
                row.optionalUuid("despacho_id")),
        row.optionalDate("concluido_el"));
  }
}
