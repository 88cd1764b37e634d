package co.legajo.notification;

import static co.legajo.audit.store.AuditAction.NOTIFICATION_CREATED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.store.Role.FUNCIONARIO;
import static co.legajo.kernel.store.Role.RADICADOR;

import co.legajo.audit.Audit;
import co.legajo.content.store.FileId;
import co.legajo.content.store.RadicadoId;
import co.legajo.identity.store.AbsenceStore;
import co.legajo.identity.store.AccountStore;
import co.legajo.identity.store.AccountView;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.Role;
import co.legajo.notification.store.Message;
import co.legajo.notification.store.NotificationId;
import co.legajo.notification.store.NotificationStore;
import co.legajo.notification.store.TipoNotificacion;
import co.legajo.outbox.store.EventType;
import co.legajo.outbox.store.Outbox;
import co.legajo.records.store.Party;
import co.legajo.records.store.Radicado;
import co.legajo.records.store.RadicadoStore;
import co.legajo.records.store.ReaderListStore;
import co.legajo.records.store.Visibility;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Tells people of something, in the transaction in which it happened. Mail follows later. */
@ApplicationScoped
public class Notifier {
  @Inject NotificationStore notifications;
  @Inject AccountStore accounts;
  @Inject AbsenceStore absences;
  @Inject RadicadoStore radicados;
  @Inject ReaderListStore lists;
  @Inject Outbox outbox;
  @Inject Audit audit;
  @Inject BusinessClock clock;

  public void toAddress(@Nullable Party party, Message message) {
    if (party != null && party.email() != null) {
      send(null, party.email(), message);
    }
  }

  /**
   * To the officers of the radicado's office who may see it or, if there is none, to the counter,
   * or else to its named readers. Failing those, the administrators are told its number and nothing
   * else.
   */
  public void toHolders(Radicado radicado, Message message) {
    toHolders(List.of(radicado), same -> message);
  }

  /** The same for many, with one look at each office's officers. */
  void toHolders(List<Radicado> radicados, Function<Radicado, Message> messages) {
    Map<String, List<AccountView>> officers = new HashMap<>();
    Map<RadicadoId, Set<AccountId>> readers =
        lists.readersOf(radicados.stream().map(Radicado::id).toList());
    for (Radicado radicado : radicados) {
      toHolders(
          radicado,
          officers.computeIfAbsent(radicado.dependencia(), accounts::officersOf),
          readers.get(radicado.id()),
          messages.apply(radicado));
    }
  }

  private void toHolders(
      Radicado radicado,
      List<AccountView> officers,
      @Nullable Set<AccountId> readers,
      Message message) {
    NivelAcceso level = radicado.nivelAcceso();
    boolean told =
        toCleared(officers, level, readers, message)
            || toCleared(accounts.presentWith(RADICADOR), level, readers, message)
            || (readers != null
                && toCleared(accounts.presentWith(FUNCIONARIO), level, readers, message));
    if (!told && radicado.tipoPeticion() != null) {
      toStaff(
          Role.ADMIN,
          NivelAcceso.PUBLICA,
          new Message(
              TipoNotificacion.SIN_PERSONAL_HABILITADO,
              null,
              "Nadie puede atender el radicado " + radicado.numero(),
              readers == null
                  ? "Es una petición con plazo, de nivel "
                      + level.code()
                      + ". Dé ese nivel de acceso a un funcionario de su dependencia, o a un radicador, que no esté ausente."
                  : "Es una petición con plazo, y ninguno de sus lectores puede atenderla. Uno de ellos debe agregar a un funcionario de su dependencia."));
    }
  }

  /** To those of an office's officers who may see a radicado that it has been given. */
  public void toOffice(String office, Radicado radicado, Message message) {
    toCleared(
        accounts.officersOf(office), radicado.nivelAcceso(), readersOf(radicado.id()), message);
  }

  /** To the enabled users with a role whose clearance reaches a level. */
  public void toStaff(Role role, NivelAcceso level, Message message) {
    toCleared(accounts.enabledWith(role), level, readersOf(message.radicadoId()), message);
  }

  /** Null unless it has named readers. */
  private @Nullable Set<AccountId> readersOf(@Nullable RadicadoId radicado) {
    return radicado == null ? null : lists.readersOf(List.of(radicado)).get(radicado);
  }

  private boolean toCleared(
      List<AccountView> users,
      NivelAcceso level,
      @Nullable Set<AccountId> readers,
      Message message) {
    List<AccountView> cleared =
        users.stream()
            .filter(user -> user.nivelAcceso().reaches(level))
            .filter(user -> readers == null || readers.contains(user.id()))
            .toList();
    cleared.forEach(user -> send(user.id(), user.email(), message));
    return !cleared.isEmpty();
  }

  /** To this user alone, whom the caller has found able to see what it is about. */
  public void toAccount(AccountView user, Message message) {
    send(user.id(), user.email(), message);
  }

  /** If it is about a radicado and they are away, also to whoever can act on it meanwhile. */
  public void toUser(AccountId user, Message message) {
    AccountView addressee = accounts.view(user);
    send(user, addressee.email(), message);
    RadicadoId radicado = message.radicadoId();
    if (radicado != null) {
      absences
          .standInFor(user)
          .ifPresent(standIn -> inPlaceOf(addressee, standIn, radicado, message));
    }
  }

  private void inPlaceOf(
      AccountView absent, AccountId standIn, RadicadoId radicado, Message message) {
    if (accounts
        .enabledUser(standIn)
        .filter(user -> radicados.isVisible(radicado, Visibility.of(user, clock.today())))
        .isPresent()) {
      send(
          standIn,
          accounts.view(standIn).email(),
          message.after("Lo recibe por la ausencia de " + absent.nombre() + "."));
    } else {
      radicados
          .inForce(radicado)
          .ifPresent(
              found ->
                  toHolders(
                      found,
                      message.after(
                          "Es para "
                              + absent.nombre()
                              + ", que está ausente, y quien le reemplaza no puede ver el radicado.")));
    }
  }

  /** To an outside address, with these anexos attached. */
  public NotificationId official(String address, Message message, List<FileId> anexos) {
    return add(null, address, message, anexos);
  }

  private void send(@Nullable AccountId account, @Nullable String email, Message message) {
    boolean byMail = email != null && !email.isBlank();
    if (byMail || account != null) {
      add(account, byMail ? email : null, message, List.of());
    }
  }

  private NotificationId add(
      @Nullable AccountId account, @Nullable String email, Message message, List<FileId> anexos) {
    NotificationId id = notifications.add(account, email, message, anexos, clock.instant());
    audit.record(
        NOTIFICATION_CREATED,
        id,
        facts()
            .code("tipo", message.tipo())
            .id("radicado_id", message.radicadoId())
            .id("usuario_id", account)
            .flag("por_correo", email != null));
    if (email != null) {
      outbox.emit(EventType.MAIL_QUEUED, id);
    }
    return id;
  }
}
