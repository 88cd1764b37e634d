package co.legajo.correspondence.tramite;

import co.legajo.citizen.ReceivingOffice;
import co.legajo.correspondence.store.TramiteRow;
import co.legajo.identity.store.AccountStore;
import co.legajo.identity.store.AccountView;
import co.legajo.identity.store.Dependencia;
import co.legajo.identity.store.DependenciaStore;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.DependenciaId;
import co.legajo.kernel.store.Problem;
import co.legajo.notification.Notifier;
import co.legajo.notification.store.Message;
import co.legajo.notification.store.TipoNotificacion;
import co.legajo.outbox.store.EventType;
import co.legajo.outbox.store.Outbox;
import co.legajo.records.store.CustodyStore;
import co.legajo.records.store.RegisterStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Moves a radicado between offices and officers. None of it moves the deadline. */
@ApplicationScoped
public class Routing {
  @Inject RegisterStore register;
  @Inject CustodyStore custody;
  @Inject DependenciaStore offices;
  @Inject ReceivingOffice counter;
  @Inject AccountStore accounts;
  @Inject TramiteLookup lookup;
  @Inject Companions companions;
  @Inject Notifier notifier;
  @Inject Outbox outbox;

  public void assign(Tramite tramite, Paso paso) {
    AccountId user = addressee(paso);
    DependenciaId office = user == null ? named(paso) : share(tramite, user, "usuario_id");
    if (!office.equals(tramite.office().id()) || !Objects.equals(user, tramite.responsable())) {
      tramite.row().cameFrom(new TramiteRow.Origin(tramite.office().id(), tramite.responsable()));
      move(tramite, office, user);
    }
  }

  /**
   * Returns it to whoever assigned it or, if it was filed straight to this office, to the counter.
   */
  public void giveBack(Tramite tramite, Paso paso) {
    paso.reason();
    TramiteRow.Origin origin =
        tramite
            .row()
            .origin()
            .map(from -> asItIsNow(tramite, from))
            .orElseGet(() -> new TramiteRow.Origin(offices.named(counter.code()).id(), null));
    if (origin.office().equals(tramite.office().id())
        && Objects.equals(origin.responsable(), tramite.responsable())) {
      throw Problem.conflict(
          "sin_remitente_interno",
          "El radicado ya está en la ventanilla: asígnelo a quien corresponda.");
    }
    tramite.row().cameFrom(null);
    move(tramite, origin.office(), origin.responsable());
  }

  public void inform(Tramite tramite, Paso paso) {
    AccountId user = addressee(paso);
    Message message =
        tramite.message(
            TipoNotificacion.COPIA_INFORMATIVA,
            "Copia informativa del radicado",
            "Puede consultar el radicado. No requiere su respuesta.");
    if (user != null) {
      share(tramite, user, "usuario_id");
      notifier.toUser(user, message);
    } else {
      give(tramite, named(paso));
      notifier.toOffice(
          Paso.required("dependencia", paso.dependencia()).strip(), tramite.radicado(), message);
    }
  }

  /** Lets an officer's office see the radicado, and returns that office. */
  public DependenciaId share(Tramite tramite, AccountId user, String field) {
    DependenciaId office = officeFor(tramite, accounts.enabledUser(user, field).id());
    if (office != null) {
      give(tramite, office);
    }
    if (office == null || lookup.officerWithAccess(user, tramite.id()).isEmpty()) {
      throw Problem.invalid(
          field,
          "debe ser un FUNCIONARIO con dependencia, cuyo nivel de acceso alcance el del radicado");
    }
    return office;
  }

  public void move(Tramite tramite, DependenciaId office, @Nullable AccountId user) {
    register.reassign(tramite.id(), office);
    companions.share(tramite.id());
    tramite.row().entrustTo(user);
    tramite.row().leave(null);
    if (lookup.officerWithAccess(user, tramite.id()).isEmpty()) {
      outbox.emit(EventType.RADICADO_ROUTED, tramite.id());
    }
  }

  /**
   * The office that has it, if the user belongs there. Otherwise their main one, if they have any.
   */
  public @Nullable DependenciaId officeFor(Tramite tramite, AccountId user) {
    AccountView officer = accounts.view(user);
    Optional<String> code =
        officer.belongsTo(tramite.office())
            ? Optional.of(tramite.office().codigo())
            : officer.home();
    return code.map(offices::heirOf).map(Dependencia::id).orElse(null);
  }

  /** Its office may have been closed since, and its responsable may have left. */
  private TramiteRow.Origin asItIsNow(Tramite tramite, TramiteRow.Origin origin) {
    Dependencia office = offices.heirOf(offices.view(origin.office()).codigo());
    AccountId user = origin.responsable();
    return new TramiteRow.Origin(
        office.id(), lookup.mayHold(user, tramite.id(), office) ? user : null);
  }

  private void give(Tramite tramite, DependenciaId office) {
    custody.give(tramite.id(), office);
    companions.share(tramite.id());
  }

  private static @Nullable AccountId addressee(Paso paso) {
    if ((paso.usuarioId() == null) == (paso.dependencia() == null)) {
      throw Problem.invalid(
          "usuario_id", "indique usuario_id o dependencia, y solo uno de los dos");
    }
    return paso.usuarioId();
  }

  private DependenciaId named(Paso paso) {
    return offices.named(Paso.required("dependencia", paso.dependencia())).id();
  }
}
