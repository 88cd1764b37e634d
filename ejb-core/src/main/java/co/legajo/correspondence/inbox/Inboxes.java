package co.legajo.correspondence.inbox;

import static co.legajo.kernel.Intent.OPERATE;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import co.legajo.correspondence.store.Bandeja;
import co.legajo.correspondence.store.Chore;
import co.legajo.correspondence.store.InboxStore;
import co.legajo.correspondence.store.Task;
import co.legajo.identity.store.AccountStore;
import co.legajo.identity.store.Colleague;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Scope;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Role;
import co.legajo.records.AccessRule;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import org.jspecify.annotations.Nullable;

/** Lists open work by deadline, and the officers to whom it can be given. */
@Stateless
@UseCase
public class Inboxes {
  @Inject InboxStore inboxes;
  @Inject AccountStore accounts;
  @Inject DeadlineForecast forecast;
  @Inject AccessRule access;
  @Inject Scope scope;

  /** With no {@code bandeja}, the caller's own. */
  @Purpose(OPERATE)
  @Allow
  public Page<Task> inbox(@Nullable Bandeja bandeja, PageRequest page) {
    Page<Task> tasks =
        inboxes.page(
            requireNonNullElse(bandeja, Bandeja.PROPIA),
            scope.caller(),
            access.toRecords(),
            page,
            forecast.today());
    access.noteReads(
        tasks.items().stream().filter(task -> task.radicadoId() != null).toList(),
        task -> requireNonNull(task.radicadoId()),
        Task::nivelAcceso);
    return tasks;
  }

  /** The notices to send and the messages to read, by the same trays as the inbox. */
  @Purpose(OPERATE)
  @Allow
  public Page<Chore> pending(@Nullable Bandeja bandeja, PageRequest page) {
    Bandeja tray = requireNonNullElse(bandeja, Bandeja.PROPIA);
    Page<Chore> found = inboxes.chores(tray, scope.caller(), access.toRecords(), page);
    access.noteReads(found.items(), Chore::radicadoId, Chore::nivelAcceso);
    return found;
  }

  @Purpose(OPERATE)
  @Allow
  public Page<Colleague> colleagues(
      @Nullable Role role, @Nullable String office, PageRequest page) {
    return accounts
        .enabledWith(requireNonNullElse(role, Role.FUNCIONARIO), office, page)
        .map(Colleague::of);
  }
}
