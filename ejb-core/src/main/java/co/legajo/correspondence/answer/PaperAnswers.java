package co.legajo.correspondence.answer;

import co.legajo.content.store.FileId;
import co.legajo.correspondence.store.EstadoTramite;
import co.legajo.correspondence.store.TramiteRow;
import co.legajo.correspondence.tramite.CompanionAdoption;
import co.legajo.correspondence.tramite.Paso;
import co.legajo.correspondence.tramite.Tramite;
import co.legajo.correspondence.tramite.TramiteLookup;
import co.legajo.kernel.store.Problem;
import co.legajo.notification.store.NotificationStore;
import co.legajo.records.store.Anexo;
import co.legajo.records.store.CompanionStore;
import co.legajo.records.store.Radicado;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Answers that were signed outside Legajo, and filed at the counter. */
@ApplicationScoped
public class PaperAnswers {
  @Inject CompanionAdoption adoption;
  @Inject Forwardings forwardings;
  @Inject OfficialAnswers answers;
  @Inject CompanionStore companionStore;
  @Inject NotificationStore notifications;
  @Inject TramiteLookup lookup;

  public void adopt(Tramite tramite, Paso paso) {
    tramite.requireAnswerable();
    boolean forwards = Objects.equals(paso.traslado(), true);
    Radicado salida =
        adoption.adoptAnswer(tramite, Paso.required("radicado_id", paso.radicadoId()), forwards);
    answers.choose(tramite.radicado(), salida, filesOf(tramite, salida, paso));
    tramite.row().answerWith(salida.id(), forwards ? forwardings.termOf(tramite) : null);
  }

  /**
   * Undoes an association. The salida stays in force, and may be associated to another petition.
   */
  public void takeBack(Tramite tramite, Paso paso) {
    paso.reason();
    if (!lookup.hasAssociatedAnswer(tramite)) {
      throw Problem.conflict(
          "event_not_allowed",
          "Una respuesta que se firmó para esta petición solo se puede anular.");
    }
    TramiteRow.Answer answer = tramite.answer().orElseThrow();
    if (tramite.isIn(EstadoTramite.EN_DESPACHO)) {
      notifications.withhold(answer.salida());
    }
    companionStore.remove(tramite.id(), answer.salida());
    tramite.row().dropAnswer();
  }

  /** A letter that Legajo signed goes with the files that were signed. */
  private @Nullable List<FileId> filesOf(Tramite tramite, Radicado salida, Paso paso) {
    return paso.archivos() != null || answers.of(tramite.radicado(), salida).signed()
        ? paso.archivos()
        : salida.anexos().stream().map(Anexo::id).toList();
  }
}
