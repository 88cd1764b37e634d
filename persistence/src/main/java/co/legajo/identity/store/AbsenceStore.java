package co.legajo.identity.store;

import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Sql;
import co.legajo.tenant.store.Absence;
import co.legajo.tenant.store.AbsenceId;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;

/**
 * The absences that have not ended. Whoever changes one first takes {@link AccountStore#lockAll}.
 */
@ApplicationScoped
public class AbsenceStore {
  private static final String VIEW =
      """
      SELECT b.*, a.id AS usuario_id, a.nombre AS usuario, s.id AS suplente_id, s.nombre AS suplente
      FROM absences b
      JOIN accounts a ON a.id = b.account_id
      JOIN accounts s ON s.id = b.stand_in_id
      WHERE b.hasta >= :today AND {filters}
      ORDER BY b.id
      LIMIT :limit
      """;

  @Inject Sql sql;

  public void add(Absence absence) {
    sql.persist(absence);
  }

  public void delete(AbsenceId id) {
    sql.of("DELETE FROM absences WHERE id = :id").bind("id", id).update();
  }

  public Ausencia get(AbsenceId id) {
    return unended()
        .filter("b.id = :id", "id", id)
        .first(Ausencia.class)
        .orElseThrow(Problem::notFound);
  }

  public Page<Ausencia> page(PageRequest page) {
    return unended()
        .filter("b.id > :after", "after", page.afterId())
        .page(page, "id", Ausencia.class);
  }

  public List<Ausencia> of(AccountId absent) {
    return unended().filter("a.id = :user", "user", absent).list(Ausencia.class);
  }

  public List<Ausencia> coveredBy(AccountId standIn) {
    return unended().filter("s.id = :user", "user", standIn).list(Ausencia.class);
  }

  /** Who does their work today: their stand-in or, if that one is away too, the next along. */
  public Optional<AccountId> standInFor(AccountId user) {
    return unended()
        .filter("a.id = :user AND b.desde <= :today", "user", user)
        .first(Ausencia.class)
        .map(absence -> standInFor(absence.suplenteId()).orElse(absence.suplenteId()));
  }

  /** Those that no administrator recorded, in which the user is either party. */
  public List<Ausencia> selfRecorded(AccountId user) {
    return unended()
        .filter("NOT b.by_admin AND :user IN (a.id, s.id)", "user", user)
        .list(Ausencia.class);
  }

  private Query unended() {
    return sql.of(VIEW).bind("today", sql.today()).bind("limit", Integer.MAX_VALUE);
  }
}
