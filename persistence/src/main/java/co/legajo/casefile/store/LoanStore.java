package co.legajo.casefile.store;

import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static co.legajo.kernel.store.Role.FUNCIONARIO;

import co.legajo.audit.store.AuditId;
import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Caller;
import co.legajo.kernel.store.Later;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Sql;
import co.legajo.records.store.ExpedienteStore;
import co.legajo.records.store.ExpedienteView;
import co.legajo.records.store.Visibility;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Loans. The borrower's name is a note of the audit entry, and is destroyed with the expediente.
 */
@ApplicationScoped
public class LoanStore {
  private static final String FROM =
      """
      FROM loans l
      JOIN expedientes e ON e.id = l.expediente_id
      JOIN subseries s ON s.id = e.subserie_id
      LEFT JOIN loan_requests q ON q.id = l.request_id
      """;

  /** Overdue, and not chased since {@code :since}. */
  private static final String TO_CHASE =
      "l.returned_at IS NULL AND l.due < :today AND (l.chased_on IS NULL OR l.chased_on <= :since)";

  @Inject Sql sql;

  /** A loan to chase. Only one that was asked for has a {@code borrower} with an account. */
  public record Overdue(LocalDate due, AccountId lender, @Nullable AccountId borrower) {}

  public void add(
      LoanId id,
      ExpedienteId expediente,
      @Nullable LoanRequestId request,
      LocalDate due,
      AuditId entry,
      Instant now) {
    sql.of(
            "INSERT INTO loans (id, expediente_id, request_id, audit_id, lent_at, due) VALUES (:id, :expediente, :request, :entry, :now, :due)")
        .bind("id", id)
        .bind("expediente", expediente)
        .bind("request", request)
        .bind("entry", entry)
        .bind("now", now)
        .bind("due", due)
        .update();
  }

  /** Tells whether it was out. */
  public boolean end(ExpedienteId expediente, LoanId loan, Instant now) {
    return whileOut("returned_at = :now", expediente, loan).bind("now", now).update() == 1;
  }

  /** Tells whether it is out. */
  public boolean extend(ExpedienteId expediente, LoanId loan, LocalDate due) {
    return whileOut("due = :due, chased_on = NULL", expediente, loan).bind("due", due).update()
        == 1;
  }

  public boolean lent(ExpedienteId expediente) {
    return !lentAmong(List.of(expediente)).isEmpty();
  }

  /** The numbers of those that are out. */
  public List<String> lentAmong(Collection<ExpedienteId> expedientes) {
    return sql.of(
            """
            SELECT e.numero FROM loans l JOIN expedientes e ON e.id = l.expediente_id
            WHERE e.id = ANY (:ids::uuid[]) AND l.returned_at IS NULL
            ORDER BY e.numero
            """)
        .bindAll("ids", expedientes)
        .list(row -> row.text("numero"));
  }

  public Loan get(LoanId id, AccountId user, Visibility visibility) {
    return select(user, visibility).filter("l.id = :id", "id", id).bind("limit", 1).one(Loan.class);
  }

  public Page<Loan> of(
      ExpedienteId expediente, AccountId user, Visibility visibility, PageRequest page) {
    return page(select(user, visibility).filter("e.id = :id", "id", expediente), page);
  }

  /** Those not returned. With a day, only those due before it; if {@code own}, only the user's. */
  public Page<Loan> outstanding(
      AccountId user,
      Visibility visibility,
      @Nullable LocalDate dueBefore,
      boolean own,
      PageRequest page) {
    return page(
        select(user, visibility)
            .where("l.returned_at IS NULL")
            .where(own ? "q.requester_id = :user" : "true")
            .filter("l.due < :day", "day", dueBefore),
        page);
  }

  /** The overdue ones that a user borrowed, or is to take back. */
  public Later<Long> countOverdue(Caller user, Visibility visibility) {
    Query query =
        sql.of(
            "SELECT count(*) "
                + FROM
                + "WHERE l.returned_at IS NULL AND l.due < :today AND {filters}");
    return visibility
        .restrict(query, "e")
        .filter("q.requester_id = :user OR " + keptBy(user, query), "user", user.id())
        .firstLater(row -> row.number("count"))
        .map(Optional::orElseThrow);
  }

  /** The expedientes whose loan is overdue, and was not chased after a day. */
  public List<ExpedienteId> toChase(LocalDate since) {
    return sql.of("SELECT expediente_id FROM loans l WHERE " + TO_CHASE + " ORDER BY id")
        .bind("today", sql.today())
        .bind("since", since)
        .ids("expediente_id", ExpedienteId::new);
  }

  /** Notes that its loan is chased today. Empty if it needs no chasing any more. */
  public Optional<Overdue> chase(ExpedienteId expediente, LocalDate since) {
    return sql.of(
            """
            UPDATE loans l SET chased_on = :today
            WHERE expediente_id = :id AND %s
            RETURNING due, (SELECT actor_id FROM audit_log WHERE id = l.audit_id) AS lender_id,
              (SELECT requester_id FROM loan_requests WHERE id = l.request_id) AS borrower_id
            """
                .formatted(TO_CHASE))
        .bind("id", expediente)
        .bind("today", sql.today())
        .bind("since", since)
        .first(Overdue.class);
  }

  /** SQL for whether a user may lend {@code e}, of the subseries {@code s}. It binds its values. */
  static String keptBy(Caller user, Query query) {
    query.bindAll("keeping", user.hasAny(FUNCIONARIO) ? user.reach().own() : Set.of());
    return user.hasAny(ARCHIVISTA)
        ? "true"
        : "e.fase = 'gestion' AND coalesce(e.heir_id, s.dependencia_id) = ANY (:keeping::uuid[])";
  }

  private Query whileOut(String change, ExpedienteId expediente, LoanId loan) {
    return sql.of(
            "UPDATE loans SET %s WHERE id = :id AND expediente_id = :expediente AND returned_at IS NULL"
                .formatted(change))
        .bind("id", loan)
        .bind("expediente", expediente);
  }

  /** A user who knows an expediente only by number gets only the borrowers that they wrote. */
  private Query select(AccountId user, Visibility visibility) {
    return visibility
        .restrict(
            sql.of(
                """
      SELECT l.*, l.lent_at AS prestado_at, l.due AS hasta, l.returned_at AS devuelto_at,
        e.numero, e.fase, d.codigo AS dependencia, %3$s,
        CASE WHEN %1$s THEN :mask::text ELSE c.nombre END AS nombre,
        CASE WHEN %1$s AND (SELECT actor_id FROM audit_log WHERE id = l.audit_id) IS DISTINCT FROM :user::uuid
          THEN :mask::text ELSE n.despues END AS solicitante
      %2$s
      JOIN expediente_contents c ON c.id = e.id
      JOIN dependencias d ON d.id = coalesce(e.heir_id, s.dependencia_id)
      JOIN record_notes n ON n.audit_id = l.audit_id
      WHERE {filters}
      ORDER BY l.id DESC
      LIMIT :limit
      """
                    .formatted(
                        visibility.masked("e.id"), FROM, ExpedienteStore.SECRECY_ON_BUSINESS_DAY)),
            "e")
        .bind("businessDay", sql.today())
        .bind("user", user)
        .bind("mask", ExpedienteView.MASK);
  }

  private static Page<Loan> page(Query query, PageRequest page) {
    return query.filter("l.id < :after", "after", page.afterId()).page(page, "id", Loan.class);
  }
}
