package co.legajo.worklist;

import static co.legajo.kernel.store.Role.ARCHIVISTA;

import co.legajo.content.store.RadicadoId;
import co.legajo.identity.store.AccountStore;
import co.legajo.identity.store.AccountView;
import co.legajo.notification.Notifier;
import co.legajo.notification.store.Message;
import co.legajo.notification.store.TipoNotificacion;
import co.legajo.outbox.EventConsumer;
import co.legajo.outbox.store.EventType;
import co.legajo.records.store.RadicadoStore;
import co.legajo.worklist.store.ArchiveTask;
import co.legajo.worklist.store.PendingStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/** Tells the archivists who may approve it that a record has a new public version. */
@ApplicationScoped
public class VersionNotices implements EventConsumer {
  @Inject PendingStore pending;
  @Inject RadicadoStore radicados;
  @Inject AccountStore accounts;
  @Inject Notifier notifier;

  @Override
  public Set<EventType> types() {
    return Set.of(EventType.VERSION_PROPOSED);
  }

  @Override
  public void accept(UUID subject) {
    RadicadoId record = new RadicadoId(subject);
    radicados.lock(List.of(record));
    for (AccountView archivist : accounts.enabledWith(ARCHIVISTA)) {
      accounts
          .enabledUser(archivist.id())
          .flatMap(user -> pending.versionOf(record, user))
          .ifPresent(version -> notifier.toAccount(archivist, announcement(record, version)));
    }
  }

  private static Message announcement(RadicadoId record, ArchiveTask version) {
    String of = version.numero() == null ? "de un documento" : "del radicado " + version.numero();
    return new Message(
        TipoNotificacion.VERSION_POR_APROBAR,
        record,
        "Versión pública por aprobar",
        "Se propuso una versión pública "
            + of
            + ". No se publica hasta que el archivo la apruebe.");
  }
}
