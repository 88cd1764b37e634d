package co.legajo.correspondence.term;

import co.legajo.content.store.RadicadoId;
import co.legajo.correspondence.store.EstadoTramite;
import co.legajo.correspondence.tramite.CompanionAdoption;
import co.legajo.correspondence.tramite.Deadlines;
import co.legajo.correspondence.tramite.Evento;
import co.legajo.correspondence.tramite.Tramite;
import co.legajo.correspondence.tramite.TramiteLookup;
import co.legajo.correspondence.tramite.TramiteProgress;
import co.legajo.kernel.store.Problem;
import co.legajo.records.store.CompanionStore;
import co.legajo.records.store.Plazo;
import co.legajo.records.store.Radicado;
import co.legajo.records.store.RegisterStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;

/** What a petitioner hands in at the counter about a petition that is already filed. */
@ApplicationScoped
public class CounterPapers {
  @Inject CompanionStore companionStore;
  @Inject RegisterStore register;
  @Inject CompanionAdoption adoption;
  @Inject TramiteLookup lookup;
  @Inject TramiteProgress progress;
  @Inject Deadlines deadlines;

  /**
   * Joins the papers to the petition, and ends the trámite and the term that they had of their own.
   */
  Radicado adopt(Tramite petition, RadicadoId id) {
    if (companionStore.papersOf(petition.id()).contains(id)) {
      return lookup.radicado(id);
    }
    Radicado papers = adoption.adoptPapers(petition, id);
    companionStore.markAsPapers(petition.id(), id);
    deadlines.lockUpToDate(id);
    lookup.lock(id).ifPresent(this::absorb);
    return papers;
  }

  private void absorb(Tramite own) {
    if (!own.isIn(EstadoTramite.EN_TRAMITE, EstadoTramite.ARCHIVADO) || own.answer().isPresent()) {
      throw Problem.invalid("radicado_id", "ya se atiende o se atendió en su propio trámite");
    }
    deadlines.requireNotExpired(
        deadlines.of(own.id()).map(Plazo::lastTimelyDay).orElse(null),
        "el radicado " + own.radicado().numero() + " debe responderse en su propio trámite");
    register.dropTerm(own.id());
    progress.apply(own, Evento.INCORPORAR);
  }
}
