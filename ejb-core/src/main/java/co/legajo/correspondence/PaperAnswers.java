package co.legajo.correspondence;

import co.legajo.correspondence.store.AnswerStore;
import co.legajo.filing.store.Anexo;
import co.legajo.filing.store.Radicado;
import co.legajo.filing.store.TipoRadicado;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Objects;

/** Answers that were signed outside Legajo, and filed at the counter. */
@ApplicationScoped
public class PaperAnswers {
  @Inject Attached attached;
  @Inject PartyCheck parties;
  @Inject Forwardings forwardings;
  @Inject AnswerStore answers;

  void adopt(Matter matter, Paso paso) {
    Radicado salida =
        attached.adopt(
            matter, Paso.required("radicado_id", paso.radicadoId()), TipoRadicado.SALIDA);
    boolean forwards = Objects.equals(paso.traslado(), true);
    if (forwards) {
      parties.requireForwardingOf(matter.radicado(), salida);
    } else {
      parties.requireAnswerTo(matter.radicado(), salida);
    }
    answers.chooseFiles(matter.id(), salida.id(), salida.anexos().stream().map(Anexo::id).toList());
    matter.tramite().answerWith(salida.id(), forwards ? forwardings.termOf(matter) : null);
  }
}
