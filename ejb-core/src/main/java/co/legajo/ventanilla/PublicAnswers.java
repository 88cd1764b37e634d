package co.legajo.ventanilla;

import static co.legajo.audit.store.Facts.facts;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import co.legajo.audit.Audit;
import co.legajo.audit.store.AuditAction;
import co.legajo.content.store.RadicadoId;
import co.legajo.correspondence.answer.OfficialAnswers;
import co.legajo.correspondence.store.TramiteRow;
import co.legajo.correspondence.store.TramiteStore;
import co.legajo.disposal.store.Objection;
import co.legajo.disposal.store.ObjectionStore;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Download;
import co.legajo.kernel.Scope;
import co.legajo.kernel.store.Problem;
import co.legajo.records.store.Anexo;
import co.legajo.records.store.Radicado;
import co.legajo.records.store.RadicadoStore;
import co.legajo.records.store.Visibility;
import co.legajo.register.Attachments;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The answer that a tracking code shows: a letter, once it has been dispatched, or the committee's.
 */
@ApplicationScoped
public class PublicAnswers {
  @Inject Scope scope;
  @Inject TramiteStore tramites;
  @Inject ObjectionStore objections;
  @Inject RadicadoStore radicados;
  @Inject OfficialAnswers answers;
  @Inject Attachments attachments;
  @Inject Audit audit;
  @Inject BusinessClock clock;

  /** What the sender is told. An answer that went out as a salida has its number and files. */
  public record Respuesta(
      OffsetDateTime respondidaAt, String texto, @Nullable String numero, List<Anexo> anexos) {}

  private record Sent(Instant at, Radicado salida, OfficialAnswers.Content official) {
    Respuesta shown(ZoneId zone) {
      String cover =
          "La entidad envió la comunicación "
              + salida.numero()
              + (official.anexos().isEmpty() ? "." : ", que puede descargar aquí.");
      String text = requireNonNullElse(official.texto(), cover);
      return new Respuesta(
          at.atZone(zone).toOffsetDateTime(), text, salida.numero(), official.anexos());
    }
  }

  Optional<Respuesta> to(RadicadoId radicado) {
    return sent(radicado)
        .map(sent -> sent.shown(scope.zone()))
        .or(() -> objections.answered(radicado).map(PublicAnswers::shown));
  }

  /** A letter that was signed on paper counts as read only when one of its files is downloaded. */
  void noteTextRead(RadicadoId radicado) {
    sent(radicado)
        .filter(sent -> sent.official().signed())
        .ifPresent(sent -> noteReading(radicado, sent));
  }

  Download download(RadicadoId radicado, String file) {
    Sent sent = sent(radicado).orElseThrow(Problem::notFound);
    Download download =
        sent.official().anexos().stream()
            .filter(anexo -> anexo.id().value().toString().equalsIgnoreCase(file))
            .findFirst()
            .map(anexo -> attachments.download(anexo.file()))
            .orElseThrow(Problem::notFound);
    noteReading(radicado, sent);
    return download;
  }

  /** The entity certifies when the petitioner accessed the answer (Ley 1437 de 2011, art. 56). */
  private void noteReading(RadicadoId radicado, Sent sent) {
    RadicadoId salida = sent.salida().id();
    if (tramites.noteReading(radicado, salida, clock.instant())) {
      audit.record(AuditAction.ANSWER_READ, radicado, facts().id("salida_id", salida));
    }
  }

  private static Respuesta shown(Objection answered) {
    return new Respuesta(
        requireNonNull(answered.respondidaAt()), answered.answerInWords(), null, List.of());
  }

  private Optional<Sent> sent(RadicadoId id) {
    return tramites
        .of(id)
        .answer()
        .filter(answer -> answer.despachadoAt() != null)
        .flatMap(answer -> sent(radicados.get(id, Visibility.ALL), answer));
  }

  private Optional<Sent> sent(Radicado petition, TramiteRow.Answer answer) {
    return radicados
        .inForce(answer.salida())
        .filter(salida -> !answers.misaddressed(petition, salida, answer.forwards()))
        .map(
            salida ->
                new Sent(
                    requireNonNull(answer.despachadoAt()), salida, answers.of(petition, salida)));
  }
}
