package co.legajo.disposal;

import static java.util.Objects.requireNonNull;

import co.legajo.citizen.Answers;
import co.legajo.content.store.RadicadoId;
import co.legajo.disposal.store.Objection;
import co.legajo.disposal.store.ObjectionStore;
import co.legajo.kernel.Scope;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** An objector follows the committee's answer with their tracking code. */
@ApplicationScoped
public class ObjectionAnswers implements Answers {
  @Inject ObjectionStore objections;
  @Inject Scope scope;

  @Override
  public Optional<Respuesta> to(RadicadoId radicado) {
    return objections
        .answered(radicado, scope.zone())
        .map(
            objection ->
                new Respuesta(
                    requireNonNull(objection.respondidaAt()), textOf(objection), null, List.of()));
  }

  static String textOf(Objection answered) {
    List<String> paragraphs = new ArrayList<>();
    paragraphs.add(
        "Su oposición " + answered.numero() + " fue " + answered.estado().inWords() + ".");
    paragraphs.addAll(fates(answered));
    paragraphs.add(requireNonNull(answered.respuesta()));
    return String.join("\n\n", paragraphs);
  }

  /** By number alone: a mail may wait in the queue while a title is masked. */
  static List<String> fates(Objection answered) {
    List<String> fates = new ArrayList<>();
    if (!answered.seConservan().isEmpty()) {
      fates.add("Expedientes que se conservan: " + String.join(", ", answered.seConservan()) + ".");
    }
    if (!answered.seEliminan().isEmpty()) {
      fates.add("Expedientes que se eliminan: " + String.join(", ", answered.seEliminan()) + ".");
    }
    return fates;
  }
}
