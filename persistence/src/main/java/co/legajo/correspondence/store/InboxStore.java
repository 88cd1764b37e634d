package co.legajo.correspondence.store;

import static java.util.Objects.requireNonNullElse;

import co.legajo.content.store.RadicadoId;
import co.legajo.filing.store.Party;
import co.legajo.filing.store.RequestId;
import co.legajo.filing.store.TipoPeticion;
import co.legajo.filing.store.Visibility;
import co.legajo.flow.store.RequestStore;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Caller;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Row;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Open work, the nearest deadline first. */
@ApplicationScoped
public class InboxStore {
  @Inject Sql sql;

  /**
   * A deadline is near if it is no later than {@code horizon}. {@code forwardings} has the last day
   * of each forwarding that has not left.
   */
  public record Outlook(
      LocalDate today, LocalDate horizon, ZoneId zone, Map<RadicadoId, LocalDate> forwardings) {
    public Semaforo semaforo(@Nullable LocalDate due) {
      return Semaforo.of(due, today, horizon);
    }
  }

  /** One that is still a draft has no stored {@code hasta}. */
  public record UnsentForwarding(
      RadicadoId radicado, LocalDate received, @Nullable LocalDate hasta) {}

  private record Position(LocalDate due, UUID id) {
    static Position parse(String text) {
      if (!text.matches("\\d{4}-\\d\\d-\\d\\d .*")) {
        throw new IllegalArgumentException();
      }
      return new Position(
          LocalDate.parse(text.substring(0, 10)), UUID.fromString(text.substring(11)));
    }
  }

  public Page<Task> page(
      Bandeja bandeja, Caller caller, Visibility visibility, PageRequest page, Outlook outlook) {
    String whose =
        switch (bandeja) {
          case PROPIA -> "q.owner_id = :user";
          case SIN_ASIGNAR -> "q.dependencia_id = :office AND q.owner_id IS NULL";
          case DEPENDENCIA -> "q.dependencia_id = :office";
          case TODAS -> "q.dependencia_id IS NOT NULL";
        };
    Position after =
        requireNonNullElse(
            page.after(Position::parse), new Position(LocalDate.of(1, 1, 1), new UUID(0, 0)));
    // Only one's own work may lack a radicado. With no OR, the planner can start from the custody.
    String lines =
        """
            SELECT q.*, %3$s AS soonest, to_char(%3$s, 'YYYY-MM-DD ') || q.id AS position, a.nombre AS usuario,
              r.numero, r.tipo_peticion, r.vence_sin_aviso, (secrecy_on(r.id, :today)).nivel AS nivel_acceso,
              c.asunto, c.remitente ->> 'nombre' AS remitente, d.codigo AS dependencia
            FROM requests q
            LEFT JOIN accounts a ON a.id = q.owner_id
            LEFT JOIN radicados r ON r.id = q.radicado_id
            LEFT JOIN radicado_contents c ON c.id = r.id
            LEFT JOIN dependencias d ON d.id = r.dependencia_id
            WHERE NOT q.finished AND %1$s AND %4$s AND (%3$s, q.id) > (:due, :id) AND (%2$s {filters})
            ORDER BY %3$s, q.id
            LIMIT :limit
            """;
    String unfiled = bandeja == Bandeja.PROPIA ? "r.id IS NULL OR" : "";
    // The few forwardings are sorted apart, so that the rest remain one walk of an index.
    String forwarded = "q.dependencia_id IS NOT NULL AND q.radicado_id = ANY (:forwarded::uuid[])";
    String soonest =
        "least(q.due, (:lastDays::date[])[array_position(:forwarded::uuid[], q.radicado_id)])";
    Query query =
        sql.of(
            "(%s) UNION ALL (%s) ORDER BY soonest, id LIMIT :limit"
                .formatted(
                    lines.formatted(whose, unfiled, "q.due", "(" + forwarded + ") IS NOT TRUE"),
                    lines.formatted(whose, unfiled, soonest, forwarded)));
    return visibility
        .restrict(query, "r")
        .bindAll("forwarded", outlook.forwardings().keySet())
        .bindAll("lastDays", outlook.forwardings().values())
        .bind("user", caller.id())
        .bind("office", caller.dependencia())
        .bind("due", after.due())
        .bind("id", after.id())
        .page(page, "position", row -> task(row, outlook));
  }

  /**
   * The open petitions whose deadline is near, and of which their present colour has not been told.
   */
  public List<RadicadoId> unwarned(Outlook outlook) {
    return sql.of(
            """
            SELECT q.radicado_id
            FROM requests q
            WHERE NOT q.finished AND q.due <= :horizon
              AND NOT EXISTS (SELECT FROM deadline_alerts
                              WHERE radicado_id = q.radicado_id AND vence = q.due
                                AND semaforo = CASE WHEN q.due < :today THEN 'vencido'
                                                    WHEN q.due = :today THEN 'vence_hoy'
                                                    ELSE 'por_vencer' END)
            ORDER BY q.due, q.id
            """)
        .bind("today", outlook.today())
        .bind("horizon", outlook.horizon())
        .list(row -> new RadicadoId(row.uuid("radicado_id")));
  }

  /** The open petitions that are judged by a deadline without a step, which is near. */
  public List<RadicadoId> unnotified(Outlook outlook) {
    return sql.of(
            """
            SELECT r.id
            FROM radicados r
            JOIN requests q ON q.id = r.request_id
            WHERE r.vence_sin_aviso <= :horizon AND NOT q.finished
            """)
        .bind("horizon", outlook.horizon())
        .list(row -> new RadicadoId(row.uuid("id")));
  }

  public List<UnsentForwarding> unsentForwardings(ZoneId zone) {
    return sql.of(
            """
            SELECT r.id, r.recibido_el, r.radicado_at, f.hasta
            FROM (SELECT radicado_id, NULL::date AS hasta, '{en_tramite,en_aprobacion,por_firmar}'::text[] AS states
                  FROM drafts
                  WHERE traslado
                  UNION ALL
                  SELECT radicado_id, traslado_hasta, '{por_despachar,en_despacho}'
                  FROM tramites
                  WHERE traslado_hasta IS NOT NULL AND concluido_el IS NULL) f
            JOIN radicados r ON r.id = f.radicado_id
            JOIN requests q ON q.id = r.request_id AND q.state = ANY (f.states)
            """)
        .list(
            row ->
                new UnsentForwarding(
                    new RadicadoId(row.uuid("id")),
                    requireNonNullElse(
                        row.optionalDate("recibido_el"),
                        row.time("radicado_at", zone).toLocalDate()),
                    row.optionalDate("hasta")));
  }

  /** The senders of the petitions that are open. */
  public List<Party> waitingPetitioners() {
    return sql.of(
            """
            SELECT DISTINCT c.remitente
            FROM requests q
            JOIN radicados r ON r.id = q.radicado_id
            JOIN radicado_contents c ON c.id = r.id
            WHERE NOT q.finished AND r.tipo_peticion IS NOT NULL AND c.remitente IS NOT NULL
            """)
        .list(row -> row.json("remitente", Party.class));
  }

  /** Tells whether the warning is new. */
  public boolean noteWarning(RadicadoId radicado, LocalDate due, Semaforo semaforo) {
    return sql.of(
                "INSERT INTO deadline_alerts VALUES (:id, :due, :semaforo) ON CONFLICT DO NOTHING")
            .bind("id", radicado)
            .bind("due", due)
            .bind("semaforo", semaforo)
            .update()
        == 1;
  }

  private static Task task(Row row, Outlook outlook) {
    RadicadoId radicado = row.optionalId("radicado_id", RadicadoId::new);
    boolean ownFlow = row.optionalUuid("dependencia_id") == null;
    return new Task(
        new RequestId(row.uuid("id")),
        row.text("flow_id"),
        row.text("state"),
        row.integer("revision"),
        row.optionalId("owner_id", AccountId::new),
        row.optionalText("usuario"),
        radicado,
        row.optionalText("numero"),
        row.optionalText("asunto"),
        row.optionalText("remitente"),
        row.optionalText("dependencia"),
        row.optionalCoded("tipo_peticion", TipoPeticion.class),
        row.coded("nivel_acceso", NivelAcceso.class),
        row.time("created_at", outlook.zone()),
        deadline(row, "due"),
        ownFlow ? null : row.optionalDate("vence_sin_aviso"),
        ownFlow ? null : outlook.forwardings().get(radicado),
        outlook.semaforo(deadline(row, "soonest")));
  }

  private static @Nullable LocalDate deadline(Row row, String column) {
    return row.date(column).equals(RequestStore.NO_DEADLINE) ? null : row.date(column);
  }
}
