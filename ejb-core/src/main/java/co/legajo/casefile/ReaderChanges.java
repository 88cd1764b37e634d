package co.legajo.casefile;

import static co.legajo.audit.store.Facts.facts;

import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.RadicadoId;
import co.legajo.correspondence.AbandonedTasks;
import co.legajo.identity.store.AccountStore;
import co.legajo.kernel.Scope;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Role;
import co.legajo.notification.Notifier;
import co.legajo.notification.store.Message;
import co.legajo.notification.store.TipoNotificacion;
import co.legajo.records.AccessRule;
import co.legajo.records.ReaderListEditing;
import co.legajo.records.store.ReaderList;
import co.legajo.records.store.ReaderListId;
import co.legajo.records.store.ReaderListStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;

/** Who may change a reader list, what it must keep, and what follows from a change. */
@ApplicationScoped
public class ReaderChanges {
  @Inject ReaderListStore lists;
  @Inject ReaderListEditing editing;
  @Inject AccountStore accounts;
  @Inject AbandonedTasks abandoned;
  @Inject AccessRule access;
  @Inject Notifier notifier;
  @Inject Scope scope;

  /** No account, and no other list, changes until the commit. Call it before any other lock. */
  void lock() {
    accounts.lockAll();
  }

  /**
   * {@code present} is the list that applies now, which for an expediente may be its subseries'.
   */
  void apply(ReaderListId id, Optional<ReaderList> present, List<AccountId> wanted) {
    Optional<ReaderList> rescued = present.filter(this::isRescue);
    if (wanted.isEmpty() && rescued.isEmpty()) {
      present.filter(list -> list.id().equals(id)).ifPresent(this::lift);
      return;
    }
    // A link gives no custody, and a list would give its readers what the link did not.
    if (present.isEmpty() && lists.wouldCoverHidden(id, access.toShelves())) {
      throw Problem.forbidden(
          "Tiene radicados que usted no puede ver. Pida a un archivista que los vea todos que designe los lectores.");
    }
    List<AccountId> had = present.map(ReaderList::users).orElse(List.of());
    wanted.stream()
        .filter(user -> !had.contains(user))
        .forEach(user -> accounts.enabledUser(user, "usuarios"));
    ReaderList list =
        editing.replace(
            id, wanted, rescued.isPresent() ? facts().flag("abandonada", true) : facts());
    if (!had.contains(scope.caller().id()) && !scope.caller().clearance().reaches(list.level())) {
      throw Problem.forbidden("Tiene expedientes de un nivel de acceso que usted no alcanza.");
    }
    if (list.able().isEmpty()) {
      throw Problem.conflict(
          "ultimo_lector",
          "Debe quedar al menos un funcionario o un archivista activo"
              + (list.level() == NivelAcceso.PUBLICA
                  ? ""
                  : ", con nivel de acceso " + list.level().code())
              + ". Si no, nadie podría cambiar la lista.");
    }
    rescued.ifPresent(former -> tellAuditors(list));
    if (present.isEmpty() || !wanted.containsAll(had)) {
      lists.openWorkUnder(id).forEach(abandoned::followLevel);
    }
  }

  /**
   * Whether the caller is not on the list. Only an archivist may then go on, and only if it is
   * abandoned.
   */
  boolean isRescue(ReaderList list) {
    if (list.users().contains(scope.caller().id())) {
      return false;
    }
    if (!list.abandoned() || !scope.caller().hasAny(Role.ARCHIVISTA)) {
      throw Problem.forbidden("Solo sus lectores pueden cambiar quién lee " + list.inWords() + ".");
    }
    return true;
  }

  void tellAuditors(ReaderList list) {
    notifier.toStaff(
        Role.AUDITOR,
        NivelAcceso.PUBLICA,
        new Message(
            TipoNotificacion.LECTORES_REEMPLAZADOS,
            null,
            "El archivo cambió quién lee " + list.inWords(),
            "No quedaba ningún lector que pudiera hacerlo. El cambio está en la auditoría."));
  }

  /** An expediente then falls under its subseries' list, if there is one. */
  private void lift(ReaderList list) {
    List<RadicadoId> work = lists.openWorkUnder(list.id());
    editing.lift(list);
    if (list.ownerId() instanceof ExpedienteId file && !lists.over(file).isEmpty()) {
      editing.announceAllUnder(file);
    }
    work.forEach(abandoned::followLevel);
  }
}
