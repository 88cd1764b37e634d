package co.legajo.records.store;

import static java.util.Objects.requireNonNullElse;

import co.legajo.audit.store.AuditId;
import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.CounterStore;
import co.legajo.kernel.store.DependenciaId;
import co.legajo.kernel.store.Json;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes the register. The database refuses to delete or renumber a line of it. */
@ApplicationScoped
public class RegisterStore {
  /**
   * A {@link Plazo}'s columns. Its {@code tipo} comes first, and so is read instead of the
   * radicado's.
   */
  private static final String TERMS =
      """
      SELECT coalesce(tipo_peticion, tipo_retirado) AS tipo, dias_termino AS dias, dias_prorroga AS prorroga, *
      FROM radicados
      """;

  @Inject Sql sql;
  @Inject CustodyStore custody;

  /** A petition's term as it stands. */
  public record Running(RadicadoId id, LocalDate from, Plazo plazo) {}

  /** The number that a line was given, and when. */
  public record Numbered(String numero, int consecutivo, OffsetDateTime at) {}

  /** Takes the next number. Others wait for it until the commit, so call this last. */
  public Numbered append(RegisterEntry entry, @Nullable RequestId request) {
    Query query =
        sql.of(
                "WITH next AS ("
                    + CounterStore.NEXT
                    + """
                    )
                    INSERT INTO radicados
                      (id, tipo, anio, consecutivo, numero, radicado_at, recibido_el, radicado_por, codigo_verificacion, estado,
                       dependencia_id, nivel_acceso, reserva_hasta, tipo_peticion, dias_termino, vence, request_id)
                    SELECT :id, :serie::text, :anio, last_value,
                      :prefix::text || lpad(last_value::text, greatest(:digits, length(last_value::text)), '0'),
                      last_at, :arrived::date, :filedBy::uuid, :verificationCode::text, 'radicado',
                      :office, :nivel::text, :reservaHasta::date, :tipoPeticion::text, :dias::int4, :vence::date, :request::uuid
                    FROM next
                    RETURNING numero, consecutivo, radicado_at AS at
                    """)
            .bindFields(entry)
            .bind("request", request)
            .bind("serie", entry.tipo())
            .bind("count", 1)
            .bind("anio", entry.now().getYear())
            .bindFields(entry.secrecy());
    return bind(query, entry.plazo()).one(Numbered.class);
  }

  /** Whether a line of another type is numbered with this prefix and then digits. */
  public boolean anyOfOtherType(TipoRadicado tipo, String prefix) {
    return sql.of(
            "SELECT FROM radicados WHERE tipo <> :tipo AND numero ^@ :prefix AND substr(numero, length(:prefix) + 1) ~ '^[0-9]+$' LIMIT 1")
        .bind("tipo", tipo)
        .bind("prefix", prefix)
        .any();
  }

  /** The office that had it keeps its custody too, and so can still read it. */
  public void reassign(RadicadoId id, DependenciaId office) {
    sql.of("UPDATE radicados SET dependencia_id = :office WHERE id = :id")
        .bind("id", id)
        .bind("office", office)
        .update();
    custody.give(id, office);
  }

  public void setTerm(RadicadoId id, Plazo plazo) {
    sql.of(
            """
            UPDATE radicados
            SET tipo_peticion = :tipo, dias_termino = :dias, dias_prorroga = :prorroga, pausas = :pausas,
              vence = :vence, vence_sin_aviso = :venceSinAviso, tipo_retirado = NULL
            WHERE id = :id
            """)
        .bindFields(plazo)
        .bind("pausas", Json.write(plazo.pausas()))
        .bind("id", id)
        .update();
  }

  /** The type and the days are remembered, for {@link #lastTermOf}. */
  public void dropTerm(RadicadoId id) {
    sql.of(
            """
            UPDATE radicados
            SET tipo_retirado = tipo_peticion, tipo_peticion = NULL, vence = NULL, vence_sin_aviso = NULL
            WHERE id = :id AND tipo_peticion IS NOT NULL
            """)
        .bind("id", id)
        .update();
  }

  public void mark(Collection<RadicadoId> ids, EstadoRadicado estado) {
    sql.of("UPDATE radicados SET estado = :estado WHERE id = ANY (:ids::uuid[])")
        .bindAll("ids", ids)
        .bind("estado", estado)
        .update();
  }

  /** The first petitions after one, in the order of their ids, whose term includes a day. */
  public List<RadicadoId> runningOn(LocalDate day, RadicadoId after, int limit) {
    return including(
            day,
            "SELECT id FROM radicados WHERE {filters} AND id > :after ORDER BY id LIMIT :limit")
        .bind("after", after)
        .bind("limit", limit)
        .ids("id", RadicadoId::new);
  }

  /** The terms of these radicados that include a day. */
  public List<Running> runningOn(LocalDate day, Collection<RadicadoId> among) {
    return including(day, TERMS + "WHERE {filters} AND id = ANY (:ids::uuid[]) ORDER BY id")
        .bindAll("ids", among)
        .list(
            row ->
                new Running(
                    new RadicadoId(row.uuid("id")),
                    requireNonNullElse(
                        row.optionalDate("recibido_el"), row.time("radicado_at").toLocalDate()),
                    row.as(Plazo.class)));
  }

  public Optional<Plazo> termOf(RadicadoId id) {
    return sql.of(TERMS + "WHERE id = :id AND tipo_peticion IS NOT NULL")
        .bind("id", id)
        .first(Plazo.class);
  }

  /** A radicado's term or, with no deadline, the term that was removed from it. */
  public Optional<Plazo> lastTermOf(RadicadoId id) {
    return sql.of(TERMS + "WHERE id = :id AND dias_termino IS NOT NULL")
        .bind("id", id)
        .first(Plazo.class);
  }

  /** With no {@code after}, the term was taken away. */
  public void noteLengthening(AuditId entry, RadicadoId id, Plazo before, @Nullable Plazo after) {
    bind(
            sql.of(
                "INSERT INTO term_corrections VALUES (:entry, :id, :formerTipo, :tipoPeticion, :formerDue, :vence)"),
            after)
        .bind("entry", entry)
        .bind("id", id)
        .bind("formerTipo", before.tipo())
        .bind("formerDue", before.vence())
        .update();
  }

  private Query including(LocalDate day, String statement) {
    return sql.of(statement)
        .where(
            "(vence >= :day OR vence_sin_aviso >= :day) AND coalesce(recibido_el < :day, radicado_at < :start) AND estado = 'radicado'")
        .bind("day", day)
        .bind("start", sql.startOf(day));
  }

  private static Query bind(Query query, @Nullable Plazo plazo) {
    return query
        .bind("tipoPeticion", plazo == null ? null : plazo.tipo())
        .bind("dias", plazo == null ? null : plazo.dias())
        .bind("vence", plazo == null ? null : plazo.vence());
  }
}
