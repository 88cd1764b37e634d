package co.legajo.correspondence;

import co.legajo.content.store.RadicadoId;
import co.legajo.correspondence.answer.Drafting;
import co.legajo.correspondence.store.EstadoTramite;
import co.legajo.correspondence.tramite.Evento;
import co.legajo.correspondence.tramite.Tramite;
import co.legajo.correspondence.tramite.TramiteLookup;
import co.legajo.correspondence.tramite.TramiteProgress;
import co.legajo.flow.store.ExecutionStore;
import co.legajo.kernel.store.AccountId;
import co.legajo.notification.Notifier;
import co.legajo.notification.store.Message;
import co.legajo.notification.store.TipoNotificacion;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Optional;
import java.util.function.Predicate;

/** Takes a trámite from people who can no longer act on it. */
@ApplicationScoped
public class AbandonedTasks {
  @Inject TramiteLookup lookup;
  @Inject TramiteProgress progress;
  @Inject Drafting drafting;
  @Inject ExecutionStore executions;
  @Inject Notifier notifier;

  /**
   * Call it with the radicado locked, once its effective level has risen or its named readers have
   * changed. Takes it from those who can no longer see it, and tells its readers if nobody is left
   * in charge.
   */
  public void followLevel(RadicadoId id) {
    lookup.lockOpen(id).ifPresent(this::takeFromBarred);
  }

  /** Returns a draft to its author if it waits for a user who is {@code gone}. True if it did. */
  boolean returnDraft(RadicadoId id, Predicate<AccountId> gone) {
    Optional<Tramite> held =
        lookup
            .lock(id)
            .filter(tramite -> tramite.isIn(EstadoTramite.EN_APROBACION, EstadoTramite.POR_FIRMAR))
            .filter(tramite -> waitsFor(tramite, gone));
    held.ifPresent(
        tramite -> {
          drafting.takeBack(tramite);
          progress.apply(tramite, Evento.RECHAZAR);
        });
    return held.isPresent();
  }

  private void takeFromBarred(Tramite tramite) {
    Predicate<AccountId> barred = user -> lookup.officerWithAccess(user, tramite.id()).isEmpty();
    AccountId responsable = tramite.responsable();
    boolean returned = returnDraft(tramite.id(), barred);
    if (responsable != null && barred.test(responsable)) {
      if (!returned) {
        progress.apply(tramite, Evento.REASIGNAR);
      }
      // The message has no radicado id, or the access rule would hide it from this user too.
      notifier.toUser(
          responsable,
          new Message(
              TipoNotificacion.TAREA_RETIRADA,
              null,
              "Ya no tiene a su cargo el radicado " + tramite.radicado().numero(),
              "Subió su nivel de acceso o cambiaron sus lectores: usted ya no puede verlo, y volvió a la bandeja de su dependencia."));
      askForSomeone(tramite);
    } else if (responsable == null && tramite.radicado().tipoPeticion() != null) {
      askForSomeone(tramite);
    }
  }

  private void askForSomeone(Tramite tramite) {
    notifier.toHolders(
        tramite.radicado(),
        tramite.message(
            TipoNotificacion.RADICADO_ASIGNADO,
            "Falta responsable para el radicado",
            "Su acceso se restringió, y nadie que pueda verlo lo tiene a su cargo. El plazo no cambia."));
  }

  /** After a failed signature, the draft waits for its last signer again. */
  private boolean waitsFor(Tramite tramite, Predicate<AccountId> gone) {
    AccountId turn = tramite.request().owner();
    return (turn != null
            && gone.test(turn)
            && executions.lockLive(tramite.request().id()).isEmpty())
        || drafting.draftOf(tramite).cadena().stream()
            .anyMatch(visto -> visto.vistoAt() == null && gone.test(visto.usuarioId()));
  }
}
