package co.legajo.correspondence.store;

import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.Sql;
import co.legajo.notification.store.NotificationId;
import co.legajo.records.store.Plazo;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The notices of the steps that move a deadline. Their text is the petitioner's aviso. */
@ApplicationScoped
public class TermNoticeStore {
  private static final String NOTICES =
      "SELECT n.*, c.texto FROM term_notices n JOIN citizen_notices c USING (id) WHERE {filters} ORDER BY emitido_at, id";

  @Inject Sql sql;

  public void add(
      TermNoticeId id,
      @Nullable Integer days,
      @Nullable NotificationId mail,
      CausaPendiente cause) {
    sql.of(
            """
            INSERT INTO term_notices (id, radicado_id, tipo, emitido_at, dias, correo_id, pendiente)
            SELECT id, radicado_id, tipo, created_at, :days::integer, :mail::uuid, :cause FROM citizen_notices WHERE id = :id
            """)
        .bind("id", id)
        .bind("days", days)
        .bind("mail", mail)
        .bind("cause", cause)
        .update();
  }

  /** Oldest first. */
  public List<TermNotice> of(RadicadoId radicado) {
    return sql.of(NOTICES).filter("n.radicado_id = :id", "id", radicado).list(TermNotice.class);
  }

  /** When the petitioner was told of each step, oldest first. */
  public List<Plazo.Told> toldOf(RadicadoId id) {
    return sql.of(
            "SELECT dias, notificado_el AS on FROM term_notices WHERE radicado_id = :id ORDER BY emitido_at, id")
        .bind("id", id)
        .list(Plazo.Told.class);
  }

  public Optional<TermNotice> carriedBy(NotificationId mail) {
    return sql.of(NOTICES).filter("n.correo_id = :mail", "mail", mail).first(TermNotice.class);
  }

  public void settle(TermNoticeId id, ResultadoAviso result, @Nullable LocalDate day) {
    sql.of(
            "UPDATE term_notices SET pendiente = NULL, resultado = :result, notificado_el = :day WHERE id = :id")
        .bind("id", id)
        .bind("result", result)
        .bind("day", day)
        .update();
  }

  /** Unlinks its mail, so that a later bounce cannot undo a delivery by other means. */
  public void forgetMail(TermNoticeId id) {
    sql.of("UPDATE term_notices SET correo_id = NULL WHERE id = :id").bind("id", id).update();
  }

  public void bounce(TermNoticeId id) {
    sql.of(
            "UPDATE term_notices SET pendiente = 'rechazado', resultado = NULL, notificado_el = NULL WHERE id = :id")
        .bind("id", id)
        .update();
  }

  public void grantSecondMonth(TermNoticeId id) {
    sql.of("UPDATE term_notices SET segundo_mes = true WHERE id = :id").bind("id", id).update();
  }
}
