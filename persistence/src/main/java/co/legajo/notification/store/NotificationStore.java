package co.legajo.notification.store;

import co.legajo.content.store.FileId;
import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Sql;
import co.legajo.kernel.store.Uuids;
import co.legajo.records.store.Visibility;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Notifications. The database removes each with its record's text. */
@ApplicationScoped
public class NotificationStore {
  @Inject Sql sql;

  /** A notification as a mail. */
  public record Mail(NotificationId id, String email, Message message, List<FileId> anexos) {}

  /** What became of a mail about a radicado. */
  public record MailStatus(RadicadoId radicado, EstadoCorreo correo) {}

  public NotificationId add(
      @Nullable AccountId account,
      @Nullable String email,
      Message message,
      List<FileId> anexos,
      Instant now) {
    NotificationId id = new NotificationId(Uuids.next());
    sql.of(
            """
            INSERT INTO notifications (id, tipo, account_id, email, radicado_id, expediente_id, objeto_id, asunto, cuerpo, anexos, created_at, correo)
            VALUES (:id, :tipo, :account, :email, :radicadoId, :expedienteId::uuid, :objetoId::uuid, :asunto, :cuerpo, :anexos::uuid[], :now, :correo)
            """)
        .bindFields(message)
        .bind("id", id)
        .bind("account", account)
        .bind("email", email)
        .bindAll("anexos", anexos)
        .bind("now", now)
        .bind("correo", email == null ? null : EstadoCorreo.PENDIENTE)
        .defer();
    return id;
  }

  /** Newest first, and none about a record that the user may not see now. */
  public Page<Notification> page(
      AccountId user,
      Visibility radicados,
      Visibility expedientes,
      boolean unreadOnly,
      PageRequest page) {
    Query query =
        sql.of(
            """
            SELECT n.*
            FROM notifications n
            LEFT JOIN radicados r ON r.id = n.radicado_id
            LEFT JOIN expedientes e ON e.id = n.expediente_id
            WHERE n.account_id = :user AND n.tipo <> 'enlace_de_acceso' AND (n.read_at IS NULL OR NOT :unreadOnly)
              AND (:after::uuid IS NULL OR n.id < :after) AND {filters}
            ORDER BY n.id DESC
            LIMIT :limit
            """);
    return query
        .where("r.id IS NULL OR " + radicados.condition(query, "r"))
        .where("e.id IS NULL OR " + expedientes.condition(query, "e"))
        .bind("user", user)
        .bind("unreadOnly", unreadOnly)
        .bind("after", page.afterId())
        .page(
            page,
            "id",
            row ->
                new Notification(
                    new NotificationId(row.uuid("id")),
                    row.as(Message.class),
                    row.time("created_at"),
                    row.optionalTime("read_at"),
                    row.optionalCoded("correo", EstadoCorreo.class)));
  }

  /** Tells whether the notification is the user's. */
  public boolean markRead(NotificationId id, AccountId user, Instant now) {
    return sql.of(
                "UPDATE notifications SET read_at = coalesce(read_at, :now) WHERE id = :id AND account_id = :user")
            .bind("id", id)
            .bind("user", user)
            .bind("now", now)
            .update()
        == 1;
  }

  public boolean anySince(TipoNotificacion tipo, Instant time) {
    return sql.of("SELECT FROM notifications WHERE created_at > :time AND tipo = :tipo LIMIT 1")
        .bind("time", time)
        .bind("tipo", tipo)
        .any();
  }

  public boolean isForStaff(NotificationId id) {
    return sql.of("SELECT FROM notifications WHERE id = :id AND account_id IS NOT NULL")
        .bind("id", id)
        .any();
  }

  /** The mail, if it is in one of these states. */
  public Optional<Mail> mail(NotificationId id, EstadoCorreo... states) {
    return sql.of("SELECT * FROM notifications WHERE id = :id AND correo = ANY (:states::text[])")
        .bind("id", id)
        .bindAll("states", List.of(states))
        .first(
            row ->
                new Mail(
                    id,
                    row.text("email"),
                    row.as(Message.class),
                    row.array("anexos", UUID.class).stream().map(FileId::new).toList()));
  }

  public Optional<MailStatus> statusOf(NotificationId id) {
    return sql.of(
            "SELECT * FROM notifications WHERE id = :id AND correo IS NOT NULL AND radicado_id IS NOT NULL")
        .bind("id", id)
        .first(MailStatus.class);
  }

  /** When the server was handed a mail that it accepted, unless it has bounced since. */
  public Optional<Instant> sentAt(NotificationId id) {
    return sql.of(
            "SELECT settled_at FROM notifications WHERE id = :id AND correo = 'enviado' AND settled_at IS NOT NULL")
        .bind("id", id)
        .first(row -> row.instant("settled_at"));
  }

  /** The text of a mail to an outsider is erased, since it may hold a tracking code. */
  public void settle(NotificationId id, EstadoCorreo result, Instant when) {
    sql.of(
            "UPDATE notifications SET correo = :result, settled_at = :when, cuerpo = CASE WHEN account_id IS NULL THEN '' ELSE cuerpo END WHERE id = :id")
        .bind("id", id)
        .bind("result", result)
        .bind("when", when)
        .update();
  }

  /** Cancels the unsent mail to outsiders about a radicado. */
  public void withhold(RadicadoId radicado) {
    sql.of(
            "UPDATE notifications SET correo = 'rechazado', cuerpo = '' WHERE radicado_id = :id AND correo = 'pendiente' AND account_id IS NULL")
        .bind("id", radicado)
        .update();
  }

  /**
   * Removes them with any event that still waits to mail them, and tells how many went. An answer
   * that has not left stays: its trámite waits for it.
   */
  public long deleteOlderThan(Instant cutoff) {
    return sql.of(
            """
            WITH gone AS (DELETE FROM notifications
                          WHERE created_at < :cutoff AND NOT (tipo = 'comunicacion_oficial' AND correo = 'pendiente')
                          RETURNING id),
                 events AS (DELETE FROM outbox WHERE subject_id IN (SELECT id FROM gone))
            SELECT count(*) FROM gone
            """)
        .bind("cutoff", cutoff)
        .one(row -> row.number("count"));
  }
}
