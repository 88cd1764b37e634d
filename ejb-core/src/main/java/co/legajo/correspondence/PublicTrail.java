package co.legajo.correspondence;

import static co.legajo.audit.store.Facts.facts;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import co.legajo.audit.Audit;
import co.legajo.audit.store.AuditAction;
import co.legajo.citizen.Answers;
import co.legajo.citizen.Progress;
import co.legajo.content.store.RadicadoId;
import co.legajo.correspondence.store.AnswerStore;
import co.legajo.correspondence.store.Tramite;
import co.legajo.correspondence.store.TramiteStore;
import co.legajo.filing.store.Radicado;
import co.legajo.filing.store.RadicadoStore;
import co.legajo.filing.store.Visibility;
import co.legajo.flow.store.RequestStore;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Scope;
import co.legajo.kernel.store.Coded;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.mail.Part;
import java.time.Instant;
import java.util.Optional;

/** What a tracking code shows of a trámite. An answer shows from its first dispatch on. */
@ApplicationScoped
public class PublicTrail implements Answers, Progress {
  @Inject TramiteStore tramites;
  @Inject RequestStore requests;
  @Inject RadicadoStore radicados;
  @Inject OfficialAnswers answers;
  @Inject AnswerStore readings;
  @Inject Audit audit;
  @Inject Scope scope;
  @Inject BusinessClock clock;

  private record Sent(Instant at, Radicado salida, OfficialAnswer official) {
    String text() {
      return requireNonNullElse(
          official.texto(),
          "La entidad envió la comunicación "
              + salida.numero()
              + (official.anexos().isEmpty() ? "." : ", que puede descargar aquí."));
    }
  }

  @Override
  public Optional<Respuesta> to(RadicadoId radicado) {
    return sent(radicado)
        .map(
            sent ->
                new Respuesta(
                    sent.at().atZone(scope.zone()).toOffsetDateTime(),
                    sent.text(),
                    sent.salida().numero(),
                    sent.official().anexos()));
  }

  /**
   * The time of access is what the entity certifies (Ley 1437 de 2011, art. 56). A letter that was
   * signed on paper is only in its files.
   */
  @Override
  public void noteReading(RadicadoId radicado, Part part) {
    sent(radicado)
        .filter(sent -> part == Part.FILE || sent.official().signed())
        .map(sent -> sent.salida().id())
        .ifPresent(
            salida -> {
              if (readings.noteReading(radicado, salida, clock.instant())) {
                audit.record(AuditAction.ANSWER_READ, radicado, facts().id("salida_id", salida));
              }
            });
  }

  @Override
  public Etapa of(Radicado radicado) {
    return Coded.find(Etapa.class, requests.get(requireNonNull(radicado.requestId())).state())
        .orElse(Matter.waits(radicado) ? Etapa.EN_ESPERA : Etapa.EN_TRAMITE);
  }

  private Optional<Sent> sent(RadicadoId id) {
    return tramites
        .of(id)
        .answer()
        .filter(answer -> answer.despachadoAt() != null)
        .flatMap(answer -> sent(radicados.get(id, Visibility.ALL, scope.zone()), answer));
  }

  private Optional<Sent> sent(Radicado petition, Tramite.Answer answer) {
    return radicados
        .inForce(answer.salida(), scope.zone())
        .filter(salida -> !answers.misaddressed(petition, salida, answer.forwards()))
        .map(
            salida ->
                new Sent(
                    requireNonNull(answer.despachadoAt()), salida, answers.of(petition, salida)));
  }
}
