package co.legajo.casefile.store;

import co.legajo.audit.store.AuditId;
import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Sql;
import co.legajo.records.store.ExpedienteView;
import co.legajo.records.store.Visibility;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * Loans. The borrower's name is a note of the audit entry, and is destroyed with the expediente.
 */
@ApplicationScoped
public class LoanStore {
  @Inject Sql sql;

  public void add(Loan loan, AuditId entry) {
    sql.of(
            "INSERT INTO loans (id, expediente_id, audit_id, lent_at, due) VALUES (:id, :expedienteId, :entry, :prestadoAt, :hasta)")
        .bindFields(loan)
        .bind("entry", entry)
        .update();
  }

  public boolean end(ExpedienteId expediente, LoanId loan, Instant now) {
    return sql.of(
                "UPDATE loans SET returned_at = :now WHERE id = :id AND expediente_id = :expediente AND returned_at IS NULL")
            .bind("id", loan)
            .bind("expediente", expediente)
            .bind("now", now)
            .update()
        == 1;
  }

  public boolean lent(ExpedienteId expediente) {
    return sql.of("SELECT FROM loans WHERE expediente_id = :id AND returned_at IS NULL")
        .bind("id", expediente)
        .any();
  }

  public Page<Loan> of(
      ExpedienteId expediente, AccountId user, Visibility visibility, PageRequest page) {
    return page(select(user, visibility).filter("e.id = :id", "id", expediente), page);
  }

  /** Those not returned; with a day, only those that were due before it. */
  public Page<Loan> outstanding(
      AccountId user, Visibility visibility, @Nullable LocalDate dueBefore, PageRequest page) {
    return page(
        select(user, visibility)
            .where("l.returned_at IS NULL")
            .filter("l.due < :day", "day", dueBefore),
        page);
  }

  /** A user who knows an expediente only by number gets only the borrowers that they wrote. */
  private Query select(AccountId user, Visibility visibility) {
    return visibility
        .restrict(
            sql.of(
                """
      SELECT l.*, l.lent_at AS prestado_at, l.due AS hasta, l.returned_at AS devuelto_at,
        e.numero,
        CASE WHEN %s AND (SELECT actor_id FROM audit_log WHERE id = l.audit_id) IS DISTINCT FROM :user::uuid
          THEN :mask::text ELSE n.despues END AS solicitante
      FROM loans l
      JOIN expedientes e ON e.id = l.expediente_id
      JOIN record_notes n ON n.audit_id = l.audit_id
      WHERE {filters}
      ORDER BY l.id DESC
      LIMIT :limit
      """
                    .formatted(visibility.masked("e.id"))),
            "e")
        .bind("user", user)
        .bind("mask", ExpedienteView.MASK);
  }

  private static Page<Loan> page(Query query, PageRequest page) {
    return query.filter("l.id < :after", "after", page.afterId()).page(page, "id", Loan.class);
  }
}
