package co.legajo.notification;

import static co.legajo.kernel.store.Role.ARCHIVISTA;

import co.legajo.content.store.ExpedienteId;
import co.legajo.identity.store.AccountStore;
import co.legajo.identity.store.AccountView;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Scope;
import co.legajo.kernel.store.AccountId;
import co.legajo.notification.store.Message;
import co.legajo.records.store.ExpedienteStore;
import co.legajo.records.store.Visibility;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Tells staff of work on expedientes. Each person gets one notification however many there are,
 * which names only those that they may see, and only by number.
 */
@ApplicationScoped
public class ArchiveNotices {
  @Inject Notifier notifier;
  @Inject AccountStore accounts;
  @Inject ExpedienteStore expedientes;
  @Inject Scope scope;
  @Inject BusinessClock clock;

  public List<AccountId> archivists() {
    return accounts.enabledWith(ARCHIVISTA).stream().map(AccountView::id).toList();
  }

  public List<AccountId> officersOf(String office) {
    return accounts.officersOf(office).stream().map(AccountView::id).toList();
  }

  /**
   * Whoever is acting is not told. The expedientes must be locked.
   *
   * @param message is given words such as "el expediente 2031-EXP-000007 y 29 más"
   * @return whether anyone was told
   */
  public boolean tell(
      Collection<AccountId> users,
      Collection<ExpedienteId> files,
      Function<String, Message> message) {
    boolean told = false;
    for (AccountId user : others(users)) {
      Map<ExpedienteId, String> seen =
          accounts
              .enabledUser(user)
              .map(
                  reader ->
                      expedientes.numbersOf(files, Visibility.ofShelves(reader, clock.today())))
              .orElse(Map.of());
      if (!seen.isEmpty()) {
        ExpedienteId first = seen.keySet().iterator().next();
        String rest = seen.size() == 1 ? "" : " y " + (seen.size() - 1) + " más";
        notifier.toUser(
            user, message.apply("el expediente " + seen.get(first) + rest).about(first));
        told = true;
      }
    }
    return told;
  }

  /** For a message that names no record. Whoever is acting is not told. */
  public void tellArchivists(Message message) {
    others(archivists()).forEach(user -> notifier.toUser(user, message));
  }

  private List<AccountId> others(Collection<AccountId> users) {
    return users.stream().distinct().filter(user -> !user.equals(scope.account())).toList();
  }
}
