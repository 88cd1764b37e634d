package co.legajo.correspondence;

import co.legajo.content.store.RadicadoId;
import co.legajo.correspondence.answer.Drafting;
import co.legajo.correspondence.store.EstadoTramite;
import co.legajo.correspondence.term.Withdrawals;
import co.legajo.correspondence.tramite.Companions;
import co.legajo.correspondence.tramite.Evento;
import co.legajo.correspondence.tramite.Tramite;
import co.legajo.correspondence.tramite.TramiteLookup;
import co.legajo.correspondence.tramite.TramiteProgress;
import co.legajo.flow.store.ExecutionStore;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Problem;
import co.legajo.notification.Notifier;
import co.legajo.notification.store.Message;
import co.legajo.notification.store.TipoNotificacion;
import co.legajo.records.store.CompanionStore;
import co.legajo.records.store.EstadoRadicado;
import co.legajo.records.store.Radicado;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Keeps a radicado's trámite in step with what is done to the radicado, and takes it from people
 * who can no longer act on it.
 */
@ApplicationScoped
public class Correspondence {
  @Inject TramiteLookup lookup;
  @Inject TramiteProgress progress;
  @Inject Withdrawals withdrawals;
  @Inject Deliveries deliveries;
  @Inject Companions companions;
  @Inject CompanionStore companionStore;
  @Inject Drafting drafting;
  @Inject ExecutionStore executions;
  @Inject Notifier notifier;

  /** The radicado, and those that {@link #follow} may change, which must be locked with it. */
  public List<RadicadoId> involving(RadicadoId radicado) {
    return Stream.concat(
            companionStore.principalsOf(radicado).stream(),
            companionStore.withCompanions(List.of(radicado)).stream())
        .toList();
  }

  /** Call it with the radicado locked, once it has been corrected or annulled. */
  public void follow(Radicado before, Radicado after) {
    boolean moved = !before.dependencia().equals(after.dependencia());
    if (moved) {
      companions.share(after.id());
    }
    if (!Objects.equals(before.remitente(), after.remitente())) {
      drafting.readdress(before, after);
    }
    if (after.estado() == EstadoRadicado.ANULADO) {
      deliveries.retract(after);
    }
    if (before.tipoPeticion() != null && after.tipoPeticion() == null) {
      lookup.of(after).ifPresent(tramite -> release(tramite, Tramite.waits(before)));
    }
    lookup.of(after).ifPresent(tramite -> follow(tramite, moved));
    if (!before.nivelAcceso().reaches(after.nivelAcceso())) {
      followLevel(after.id());
    }
  }

  /** Call it with its companions locked too, once its own secrecy has changed. */
  public void followOwnSecrecy(RadicadoId radicado) {
    companions.conceal(radicado).forEach(this::followLevel);
  }

  /** Concludes a petition that another body of the entity, such as its committee, has answered. */
  public void resolve(RadicadoId id) {
    lookup.lock(id).ifPresent(tramite -> progress.apply(tramite, Evento.RESOLVER));
  }

  /**
   * Call it with the radicado locked, once its effective level has risen. Takes it from those who
   * can no longer see it, and tells its readers if nobody is left in charge.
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

  private void follow(Tramite tramite, boolean moved) {
    if (tramite.radicado().estado() == EstadoRadicado.ANULADO) {
      progress.apply(tramite, Evento.ANULAR);
    } else if (tramite.isIn(EstadoTramite.ARCHIVADO) && tramite.radicado().tipoPeticion() != null) {
      companionStore.withdrawPapers(tramite.id());
      progress.apply(tramite, Evento.REABRIR);
    } else if (moved) {
      tramite.row().entrustTo(null);
      progress.apply(tramite, Evento.REASIGNAR);
    }
  }

  /** For a radicado that a correction has made no longer a petition. */
  private void release(Tramite tramite, boolean waited) {
    if (tramite.request().finished()) {
      throw Problem.conflict(
          "tramite_concluido", "El radicado ya se atendió como petición, y cuenta como tal.");
    }
    if (waited) {
      withdrawals.dropAct(tramite);
      progress.apply(tramite, Evento.REABRIR);
    }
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
              "Su nivel de acceso subió por encima del de usted, y volvió a la bandeja de su dependencia."));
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
            "Su nivel de acceso subió, y nadie que pueda verlo lo tiene a su cargo. El plazo no cambia."));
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
