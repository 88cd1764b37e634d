package co.legajo.correspondence;

import static co.legajo.audit.store.Facts.facts;

import co.legajo.audit.Audit;
import co.legajo.audit.store.AuditAction;
import co.legajo.content.store.RadicadoId;
import co.legajo.correspondence.TaskTransfer.Handover;
import co.legajo.correspondence.store.Duty;
import co.legajo.correspondence.store.DutyStore;
import co.legajo.identity.store.AccountStore;
import co.legajo.identity.store.Dependencia;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Caller;
import co.legajo.kernel.store.DependenciaId;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Role;
import co.legajo.notification.Notifier;
import co.legajo.notification.store.Message;
import co.legajo.notification.store.TipoNotificacion;
import co.legajo.records.AccessRule;
import co.legajo.tenant.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the open work of a user or an office, and moves it a few tasks in each transaction. If one
 * fails, what was moved stays moved, and repeating the request moves the rest.
 */
@ApplicationScoped
public class OpenWork {
  private static final int STEP = 50;

  @Inject DutyStore duties;
  @Inject AccountStore accounts;
  @Inject TaskTransfer transfer;
  @Inject AccessRule access;
  @Inject Notifier notifier;
  @Inject Audit audit;
  @Inject Transactions transactions;

  /** All that a handover would move. */
  public List<Duty> of(AccountId user) {
    return duties.of(accounts.view(user).id(), true);
  }

  /** What the user can no longer do, with their account as it is now. */
  public List<Duty> strandedWith(AccountId user) {
    return accounts
        .enabledUser(user)
        .map(able -> duties.beyond(accounts.view(user), access.of(able)))
        .orElseGet(() -> duties.of(user, false));
  }

  /**
   * Refuses a user who could not take another's work; {@code field} is where the request names
   * them.
   */
  public void requireSuccessor(AccountId leaver, AccountId successor, String field) {
    Caller user = accounts.enabledUser(successor, field);
    if (successor.equals(leaver)
        || !user.hasAny(Role.FUNCIONARIO)
        || accounts.view(successor).home().isEmpty()) {
      throw Problem.invalid(field, "debe ser otro FUNCIONARIO, con dependencia");
    }
  }

  /** Call it outside any transaction. With no successor, each trámite returns to its office. */
  public void release(AccountId user, @Nullable AccountId successor) {
    int stayed =
        handOver(transactions.get(() -> strandedWith(user)), user, successor)
            .solicitudesPendientes()
            .size();
    if (stayed > 0) {
      transactions.run(() -> tellAdministrators(user, stayed));
    }
  }

  /**
   * The same for every user, after a change that may affect several. It looks at them all, so that
   * repeating a request that failed here finishes its work.
   */
  public void releaseAll() {
    transactions.get(duties::holders).forEach(user -> release(user, null));
  }

  /** Call it outside any transaction, once the office's staff are in its successor. */
  public void moveOffice(DependenciaId closed, Dependencia successor) {
    for (List<RadicadoId> step : stepsOf(transactions.get(() -> duties.openIn(closed)))) {
      transactions.run(() -> transfer.moveOffice(step, closed, successor));
    }
  }

  Handover handOverAll(AccountId leaver, AccountId successor) {
    List<Duty> work =
        transactions.get(
            () -> {
              List<Duty> all = of(leaver);
              requireSuccessor(leaver, successor, "usuario_id");
              return all;
            });
    return handOver(work, leaver, successor);
  }

  private void tellAdministrators(AccountId user, int requests) {
    notifier.toStaff(
        Role.ADMIN,
        NivelAcceso.PUBLICA,
        new Message(
            TipoNotificacion.SIN_PERSONAL_HABILITADO,
            null,
            "Falta traspasar solicitudes de " + accounts.view(user).nombre(),
            "Solicitudes internas que siguen a su nombre y que ya no puede atender: "
                + requests
                + ". Use «Traspasar» en Usuarios."));
  }

  private Handover handOver(List<Duty> work, AccountId leaver, @Nullable AccountId successor) {
    Handover done = Handover.NONE;
    for (List<Duty> step : stepsOf(work)) {
      done = done.plus(transactions.get(() -> move(step, leaver, successor)));
    }
    return done;
  }

  private Handover move(List<Duty> step, AccountId leaver, @Nullable AccountId successor) {
    Handover done = transfer.move(step, leaver, accounts.enabledUser(successor).orElse(null));
    if (successor != null || done.sinAsignar() + done.borradoresDevueltos() > 0) {
      audit.record(
          AuditAction.WORK_HANDED_OVER,
          leaver,
          facts()
              .id("usuario_id", successor)
              .number("traspasados", done.traspasados())
              .number("sin_asignar", done.sinAsignar())
              .ids("solicitudes_pendientes", done.solicitudesPendientes()));
    }
    return done;
  }

  private static <T> List<List<T>> stepsOf(List<T> work) {
    return IntStream.iterate(0, first -> first < work.size(), first -> first + STEP)
        .mapToObj(first -> work.subList(first, Math.min(first + STEP, work.size())))
        .toList();
  }
}
