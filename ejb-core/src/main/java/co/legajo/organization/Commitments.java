package co.legajo.organization;

import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ADMIN;

import co.legajo.correspondence.OpenWork;
import co.legajo.correspondence.store.Duty;
import co.legajo.identity.store.AbsenceStore;
import co.legajo.identity.store.AccountStore;
import co.legajo.identity.store.Ausencia;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.AccountId;
import co.legajo.records.LastReaders;
import jakarta.annotation.Resource;
import jakarta.ejb.SessionContext;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;

/** Tells an administrator what depends on a user, before they change the account. */
@Stateless
@UseCase
public class Commitments {
  private static final int MOST_LISTED = 200;

  @Inject OpenWork work;
  @Inject StaffEditing editing;
  @Inject AccountStore accounts;
  @Inject AbsenceStore absences;
  @Inject LastReaders lastReaders;
  @Resource SessionContext transaction;

  /**
   * What depends on a user.
   *
   * @param total how many tasks there are, of which {@code tareas} has the most urgent
   * @param jefaturas the codes of offices that the user heads
   * @param encargos absences in which the user stands in
   * @param listas lists of readers that nobody else could read and change
   */
  public record Pendientes(
      int total,
      List<Duty> tareas,
      List<String> jefaturas,
      List<Ausencia> encargos,
      List<LastReaders.SoleList> listas) {
    static Pendientes of(
        List<Duty> duties,
        List<String> headed,
        List<Ausencia> covered,
        List<LastReaders.SoleList> read) {
      return new Pendientes(
          duties.size(), duties.stream().limit(MOST_LISTED).toList(), headed, covered, read);
    }
  }

  @Purpose(OPERATE)
  @Allow(ADMIN)
  public Pendientes of(AccountId user) {
    return Pendientes.of(
        work.of(user),
        accounts.view(user).jefeDe(),
        absences.coveredBy(user),
        lastReaders.of(user));
  }

  /** What a change would take from the user. It makes the change, looks, and rolls it back. */
  @Purpose(OPERATE)
  @Allow(ADMIN)
  public Pendientes lostBy(AccountId user, UserChange change) {
    accounts.lockAll();
    List<String> headed = new ArrayList<>(accounts.view(user).jefeDe());
    List<Ausencia> covered = new ArrayList<>(absences.coveredBy(user));
    List<LastReaders.SoleList> read =
        lastReaders.strandedBy(user, () -> editing.apply(user, change, null));
    headed.removeAll(accounts.view(user).jefeDe());
    covered.removeAll(absences.coveredBy(user));
    Pendientes lost = Pendientes.of(work.strandedWith(user), headed, covered, read);
    transaction.setRollbackOnly();
    return lost;
  }
}
