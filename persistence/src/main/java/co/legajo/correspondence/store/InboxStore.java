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
import java.util.UUID;

/** Open work, the nearest deadline first. */
@ApplicationScoped
public class InboxStore {
  @Inject Sql sql;

  /** A deadline is near if it is no later than {@code horizon}. */
  public record Outlook(LocalDate today, LocalDate horizon, ZoneId zone) {}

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
    Query query =
        sql.of(
            """
            SELECT q.*, to_char(q.due, 'YYYY-MM-DD ') || q.id AS position, a.nombre AS usuario,
              r.numero, r.tipo_peticion, (secrecy_on(r.id, :today)).nivel AS nivel_acceso,
              c.asunto, c.remitente ->> 'nombre' AS remitente, d.codigo AS dependencia
            FROM requests q
            LEFT JOIN accounts a ON a.id = q.owner_id
            LEFT JOIN radicados r ON r.id = q.radicado_id
            LEFT JOIN radicado_contents c ON c.id = r.id
            LEFT JOIN dependencias d ON d.id = r.dependencia_id
            WHERE NOT q.finished AND %s AND (q.due, q.id) > (:due, :id) AND (%s {filters})
            ORDER BY q.due, q.id
            LIMIT :limit
            """
                .formatted(whose, bandeja == Bandeja.PROPIA ? "r.id IS NULL OR" : ""));
    return visibility
        .restrict(query, "r")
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
    LocalDate due = row.date("due").equals(RequestStore.NO_DEADLINE) ? null : row.date("due");
    return new Task(
        new RequestId(row.uuid("id")),
        row.text("flow_id"),
        row.text("state"),
        row.integer("revision"),
        row.optionalId("owner_id", AccountId::new),
        row.optionalText("usuario"),
        row.optionalId("radicado_id", RadicadoId::new),
        row.optionalText("numero"),
        row.optionalText("asunto"),
        row.optionalText("remitente"),
        row.optionalText("dependencia"),
        row.optionalCoded("tipo_peticion", TipoPeticion.class),
        row.coded("nivel_acceso", NivelAcceso.class),
        row.time("created_at", outlook.zone()),
        due,
        Semaforo.of(due, outlook.today(), outlook.horizon()));
  }
}
