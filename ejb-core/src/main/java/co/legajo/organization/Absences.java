package co.legajo.organization;

import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ADMIN;
import static java.util.Objects.requireNonNullElse;

import co.legajo.audit.Audit;
import co.legajo.audit.store.AuditAction;
import co.legajo.identity.store.AbsenceStore;
import co.legajo.identity.store.AccountStore;
import co.legajo.identity.store.Ausencia;
import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Dates;
import co.legajo.kernel.Idempotent;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Scope;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Caller;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Role;
import co.legajo.notification.Notifier;
import co.legajo.notification.store.Message;
import co.legajo.notification.store.TipoNotificacion;
import co.legajo.tenant.store.Absence;
import co.legajo.tenant.store.AbsenceId;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotNull;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/** Plans and ends absences. */
@Stateless
@UseCase
public class Absences {
  private static final int LONGEST_DAYS = 366;

  @Inject AbsenceStore absences;
  @Inject AccountStore accounts;
  @Inject AbsenceRights rights;
  @Inject AbsenceEnding ending;
  @Inject Notifier notifier;
  @Inject Audit audit;
  @Inject Scope scope;
  @Inject BusinessClock clock;

  /** With no {@code usuarioId}, it is the caller's own. Both days are included. */
  public record NewAbsence(
      @Nullable AccountId usuarioId,
      @NotNull AccountId suplenteId,
      @NotNull LocalDate desde,
      @NotNull LocalDate hasta) {}

  @Purpose(OPERATE)
  @Allow({ADMIN, Role.FUNCIONARIO})
  @Idempotent
  public Ausencia plan(NewAbsence wanted) {
    accounts.lockAll();
    AccountId absent =
        accounts
            .enabledUser(requireNonNullElse(wanted.usuarioId(), scope.caller().id()), "usuario_id")
            .id();
    Caller standIn = accounts.enabledUser(wanted.suplenteId(), "suplente_id");
    if (standIn.id().equals(absent) || !standIn.hasAny(Role.FUNCIONARIO)) {
      throw Problem.invalid("suplente_id", "debe ser otra persona, con el rol Funcionario");
    }
    requireSensibleDates(wanted);
    rights.requireToPlan(absent, wanted);
    requirePresent(absent, "desde", wanted);
    // This also rules out a circle of people who stand in for each other.
    requirePresent(standIn.id(), "suplente_id", wanted);
    Absence absence =
        new Absence(
            absent, standIn.id(), wanted.desde(), wanted.hasta(), scope.caller().hasAny(ADMIN));
    absences.add(absence);
    Ausencia planned = absences.get(absence.id());
    audit.record(AuditAction.ABSENCE_PLANNED, absent, AbsenceEnding.factsOf(planned));
    notifier.toUser(
        standIn.id(),
        new Message(
            TipoNotificacion.ENCARGO,
            null,
            "Reemplazará a " + planned.usuario(),
            "En su bandeja tendrá su trabajo y sus turnos de firma, " + daysOf(planned) + "."));
    return planned;
  }

  /** Those that have not ended. */
  @Purpose(OPERATE)
  @Allow
  public Page<Ausencia> list(PageRequest page) {
    return absences.page(page);
  }

  /** For someone who returns early, or does not leave after all. */
  @Purpose(OPERATE)
  @Allow
  public void end(AbsenceId id) {
    accounts.lockAll();
    Ausencia absence = absences.get(id);
    rights.requireToEnd(absence);
    ending.end(absence);
  }

  private void requireSensibleDates(NewAbsence wanted) {
    if (wanted.hasta().isBefore(wanted.desde()) || wanted.hasta().isBefore(clock.today())) {
      throw Problem.invalid("hasta", "no puede ser anterior al primer día, ni a hoy");
    }
    if (ChronoUnit.DAYS.between(wanted.desde(), wanted.hasta()) >= LONGEST_DAYS) {
      throw Problem.invalid("hasta", "una ausencia dura a lo sumo un año");
    }
  }

  private void requirePresent(AccountId user, String field, NewAbsence wanted) {
    for (Ausencia other : absences.of(user)) {
      if (other.overlaps(wanted.desde(), wanted.hasta())) {
        throw Problem.invalid(field, other.usuario() + " ya tiene una ausencia " + daysOf(other));
      }
    }
  }

  private static String daysOf(Ausencia absence) {
    return "del " + Dates.inWords(absence.desde()) + " al " + Dates.inWords(absence.hasta());
  }
}
