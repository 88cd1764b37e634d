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
import co.legajo.kernel.store.Problem;
import co.legajo.records.store.CompanionStore;
import co.legajo.records.store.EstadoRadicado;
import co.legajo.records.store.Radicado;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Keeps a radicado's trámite in step with what is done to the radicado. */
@ApplicationScoped
public class Correspondence {
  @Inject TramiteLookup lookup;
  @Inject TramiteProgress progress;
  @Inject Withdrawals withdrawals;
  @Inject Deliveries deliveries;
  @Inject Companions companions;
  @Inject CompanionStore companionStore;
  @Inject Drafting drafting;
  @Inject AbandonedTasks abandoned;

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
      abandoned.followLevel(after.id());
    }
  }

  /** Call it with its companions locked too, once its own secrecy has changed. */
  public void followOwnSecrecy(RadicadoId radicado) {
    companions.conceal(radicado).forEach(abandoned::followLevel);
  }

  /** Concludes a petition that another body of the entity, such as its committee, has answered. */
  public void resolve(RadicadoId id) {
    lookup.lock(id).ifPresent(tramite -> progress.apply(tramite, Evento.RESOLVER));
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
}
