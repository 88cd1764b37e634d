package co.legajo.correspondence.store;

import static java.util.Objects.requireNonNullElse;

import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Caller;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Row;
import co.legajo.kernel.store.Sql;
import co.legajo.records.store.CustodyStore;
import co.legajo.records.store.RequestId;
import co.legajo.records.store.TipoPeticion;
import co.legajo.records.store.Visibility;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Open work, the nearest deadline first. */
@ApplicationScoped
public class InboxStore {
  /**
   * True if radicado {@code r} has an open trámite. It must match the predicate of the inboxes'
   * partial indexes.
   */
  static final String OPEN =
      "r.request_id IS NOT NULL AND r.concluido_el IS NULL AND r.estado <> 'eliminado'";

  /** Sorts after every deadline. */
  private static final LocalDate NO_DEADLINE = LocalDate.of(9999, 12, 31);

  private static final String DUE = "coalesce(r.vence, '9999-12-31')";
  private static final String UNOWNED =
      "(SELECT owner_id FROM requests WHERE id = r.request_id) IS NULL";
  private static final String FORWARDED = "r.id = ANY (:forwarded::uuid[])";
  private static final String SOONEST =
      "least(r.vence, (:lastDays::date[])[array_position(:forwarded::uuid[], r.id)])";

  @Inject Sql sql;
  @Inject CustodyStore custody;

  /**
   * A deadline is near if it is no later than {@code horizon}. {@code forwardings} has the last day
   * of each forwarding that has not left.
   */
  public record Forecast(
      LocalDate today, LocalDate horizon, Map<RadicadoId, LocalDate> forwardings) {
    public Semaforo semaforo(@Nullable LocalDate due) {
      return Semaforo.of(due, today, horizon);
    }
  }

  /** {@code hasta} is null while the forwarding is still a draft. */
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
      Bandeja bandeja, Caller caller, Visibility visibility, PageRequest page, Forecast forecast) {
    String tasks =
        switch (bandeja) {
          case PROPIA -> ownTasks();
          case SIN_ASIGNAR -> tramites(inOffices(caller) + " AND " + UNOWNED);
          case DEPENDENCIA -> tramites(inOffices(caller));
          case TODAS -> tramites("true");
        };
    Position after =
        requireNonNullElse(
            page.after(Position::parse), new Position(LocalDate.of(1, 1, 1), new UUID(0, 0)));
    String text =
        """
        SELECT q.*, task.soonest, to_char(task.soonest, 'YYYY-MM-DD ') || q.id AS position, a.nombre AS usuario,
          r.request_id IS NOT DISTINCT FROM q.id AS tramite, r.numero, r.tipo_peticion, r.vence, r.vence_sin_aviso,
          (secrecy_on(r.id, :today)).nivel AS nivel_acceso, c.asunto, c.remitente ->> 'nombre' AS remitente, d.codigo AS dependencia
        FROM (SELECT * FROM (%s) tasks ORDER BY soonest, id LIMIT :limit) task
        JOIN requests q USING (id)
        LEFT JOIN accounts a ON a.id = q.owner_id
        LEFT JOIN radicados r ON r.id = q.radicado_id
        LEFT JOIN radicado_contents c ON c.id = r.id
        LEFT JOIN dependencias d ON d.id = r.dependencia_id
        ORDER BY task.soonest, q.id
        """
            .formatted(tasks);
    Query query = sql.of(text);
    return (bandeja == Bandeja.PROPIA
                || (bandeja != Bandeja.TODAS && caller.reach().offices().size() == 1)
            ? visibility.restrict(query, "r")
            : custody.restrictList(query, visibility, "r"))
        .bindAll("forwarded", forecast.forwardings().keySet())
        .bindAll("lastDays", forecast.forwardings().values())
        .bindAll("users", caller.actingAs())
        .bindAll("offices", caller.reach().offices())
        .bind("due", after.due())
        .bind("id", after.id())
        .page(page, "position", row -> task(row, forecast));
  }

  /** The open petitions whose deadline is near or past, and that have had no alert of that kind. */
  public List<RadicadoId> unwarned(Forecast forecast) {
    return sql.of(
            """
            SELECT r.id
            FROM radicados r
            WHERE %1$s AND %2$s <= :horizon
              AND NOT EXISTS (SELECT FROM deadline_alerts
                              WHERE radicado_id = r.id AND vence = r.vence
                                AND semaforo = CASE WHEN r.vence < :today THEN 'vencido'
                                                    WHEN r.vence = :today THEN 'vence_hoy'
                                                    ELSE 'por_vencer' END)
            ORDER BY %2$s, r.request_id
            """
                .formatted(OPEN, DUE))
        .bind("today", forecast.today())
        .bind("horizon", forecast.horizon())
        .ids("id", RadicadoId::new);
  }

  /** The open petitions that are near the deadline that applies while a notice is undelivered. */
  public List<RadicadoId> unnotified(Forecast forecast) {
    return sql.of("SELECT id FROM radicados r WHERE vence_sin_aviso <= :horizon AND " + OPEN)
        .bind("horizon", forecast.horizon())
        .ids("id", RadicadoId::new);
  }

  /** Of one radicado or, with none, of all. */
  public List<UnsentForwarding> unsentForwardings(@Nullable RadicadoId radicado) {
    return sql.of(
            """
            SELECT r.id, r.recibido_el, r.radicado_at, f.hasta
            FROM (SELECT q.id, q.radicado_id, NULL::date AS hasta
                  FROM drafts d
                  JOIN requests q USING (radicado_id)
                  WHERE d.traslado AND q.state IN ('en_tramite', 'en_aprobacion', 'por_firmar')
                  UNION ALL
                  SELECT q.id, q.radicado_id, t.traslado_hasta
                  FROM requests q
                  JOIN tramites t USING (radicado_id)
                  WHERE t.traslado_hasta IS NOT NULL AND q.state IN ('por_despachar', 'en_despacho')) f
            JOIN radicados r ON r.id = f.radicado_id
            WHERE r.request_id = f.id AND {filters}
            """)
        .filter("r.id = :id", "id", radicado)
        .list(
            row ->
                new UnsentForwarding(
                    new RadicadoId(row.uuid("id")),
                    requireNonNullElse(
                        row.optionalDate("recibido_el"), row.time("radicado_at").toLocalDate()),
                    row.optionalDate("hasta")));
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

  /**
   * Notices to send and messages to read, oldest first. A notice stays after its petition is
   * concluded. What has no responsable, or one who has left, is for everyone in its office.
   */
  public Page<Chore> chores(
      Bandeja bandeja, Caller caller, Visibility visibility, PageRequest page) {
    Query query =
        sql.of(
            """
            WITH chores AS (
              SELECT id, radicado_id, tipo, pendiente, emitido_at AS desde FROM term_notices WHERE pendiente IS NOT NULL
              UNION ALL
              SELECT l.id, r.id, 'mensaje', NULL, l.radicado_at
              FROM radicados r
              JOIN companions k ON k.radicado_id = r.id
              JOIN radicados l ON l.id = k.companion_id
              WHERE %s AND r.tipo_peticion IS NOT NULL AND r.vence IS NULL AND %s)
            SELECT h.*, h.pendiente AS causa, r.numero, (secrecy_on(r.id, :today)).nivel AS nivel_acceso, c.asunto, c.remitente ->> 'nombre' AS remitente,
              CASE WHEN h.pendiente IS NOT NULL THEN r.vence_sin_aviso END AS hasta
            FROM chores h
            JOIN radicados r ON r.id = h.radicado_id AND r.estado = 'radicado' AND r.tipo_peticion IS NOT NULL
            JOIN radicado_contents c ON c.id = r.id
            LEFT JOIN tramites t ON t.radicado_id = r.id
            LEFT JOIN accounts a ON a.id = t.responsable_id AND a.activo
              AND EXISTS (SELECT FROM memberships WHERE account_id = a.id AND dependencia_id = r.dependencia_id)
            WHERE {filters}
            ORDER BY h.id
            LIMIT :limit
            """
                .formatted(OPEN, SenderFilingStore.UNREVIEWED));
    return visibility
        .restrict(query, "r")
        .where(
            switch (bandeja) {
              case PROPIA ->
                  "a.id = ANY (:users::uuid[]) OR (a.id IS NULL AND r.dependencia_id = ANY (:own::uuid[]))";
              case SIN_ASIGNAR -> inOffices(caller) + " AND a.id IS NULL";
              case DEPENDENCIA -> inOffices(caller);
              case TODAS -> "true";
            })
        .filter("h.id > :after", "after", page.afterId())
        .bindAll("users", caller.actingAs())
        .bindAll("own", caller.reach().own())
        .bindAll("offices", caller.reach().offices())
        .page(page, "id", Chore.class);
  }

  /**
   * One office has its own run of an index. For several, all open work is walked in order and
   * tested.
   */
  private static String inOffices(Caller caller) {
    return caller.reach().offices().size() == 1
        ? "r.dependencia_id = (:offices::uuid[])[1]"
        : "array_position(:offices::uuid[], r.dependencia_id) IS NOT NULL";
  }

  /**
   * Includes the requests of the entity's own flows, which have no deadline and may have no
   * radicado.
   */
  private static String ownTasks() {
    return nextPage(
        """
        SELECT q.id, coalesce(CASE WHEN r.request_id = q.id THEN %s END, '9999-12-31') AS soonest
        FROM requests q
        LEFT JOIN radicados r ON r.id = q.radicado_id
        WHERE q.owner_id = ANY (:users::uuid[]) AND NOT q.finished AND (r.id IS NULL OR {filters})
        """
            .formatted(SOONEST));
  }

  /** The few forwardings are sorted apart, so that the rest remain one walk of an index. */
  private static String tramites(String whose) {
    String open =
        "SELECT r.request_id AS id, %s AS soonest FROM radicados r WHERE %s AND %s AND %s AND {filters}";
    return nextPage(open.formatted(DUE, OPEN, whose, "NOT " + FORWARDED))
        + " UNION ALL "
        + nextPage(open.formatted(SOONEST, OPEN, whose, FORWARDED));
  }

  private static String nextPage(String tasks) {
    return "(SELECT * FROM (%s) t WHERE (soonest, id) > (:due, :id) ORDER BY soonest, id LIMIT :limit)"
        .formatted(tasks);
  }

  private static Task task(Row row, Forecast forecast) {
    RadicadoId radicado = row.optionalId("radicado_id", RadicadoId::new);
    boolean ownFlow = !row.flag("tramite");
    LocalDate soonest = row.date("soonest");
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
        row.time("created_at"),
        ownFlow ? null : row.optionalDate("vence"),
        ownFlow ? null : row.optionalDate("vence_sin_aviso"),
        ownFlow ? null : forecast.forwardings().get(radicado),
        forecast.semaforo(soonest.equals(NO_DEADLINE) ? null : soonest));
  }
}
