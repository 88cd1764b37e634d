package co.legajo.correspondence.answer;

import static co.legajo.kernel.Intent.OPERATE;
import static java.util.Objects.requireNonNullElse;

import co.legajo.content.store.FileId;
import co.legajo.content.store.RadicadoId;
import co.legajo.correspondence.inbox.DeadlineForecast;
import co.legajo.correspondence.store.InboxStore;
import co.legajo.correspondence.store.Semaforo;
import co.legajo.correspondence.store.TramiteRow;
import co.legajo.correspondence.store.TramiteStore;
import co.legajo.correspondence.tramite.Tramite;
import co.legajo.correspondence.tramite.TramiteLookup;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.notification.Smtp;
import co.legajo.records.AccessRule;
import co.legajo.records.store.Anexo;
import co.legajo.records.store.Radicado;
import co.legajo.records.store.RadicadoStore;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How a trámite's answer would leave, or has left, for whoever may read the radicado. */
@Stateless
@UseCase
public class DispatchReader {
  @Inject TramiteLookup lookup;
  @Inject RadicadoStore radicados;
  @Inject OfficialAnswers answers;
  @Inject TramiteStore tramites;
  @Inject Forwardings forwardings;
  @Inject DeadlineForecast forecasts;
  @Inject Smtp smtp;
  @Inject AccessRule access;

  /**
   * {@code traslado_hasta} is the last day to forward on time, and {@code semaforo_traslado} is
   * given while a forwarding waits to leave. {@code respuesta} needs a salida that the caller may
   * read.
   */
  public record DispatchView(
      LocalDate trasladoHasta, @Nullable Semaforo semaforoTraslado, @Nullable Outgoing respuesta) {}

  /**
   * The {@code archivos} that go, the address that mail would go to, whether the portal can take
   * it, whether this installation can send mail, and its first reading in the portal.
   */
  public record Outgoing(
      boolean firmada,
      boolean traslado,
      List<FileId> archivos,
      @Nullable String email,
      boolean portal,
      boolean correo,
      @Nullable OffsetDateTime leidaAt) {}

  @Purpose(OPERATE)
  @Allow
  public DispatchView get(RadicadoId id) {
    Tramite tramite = lookup.read(id);
    InboxStore.Forecast forecast = forecasts.todayFor(id);
    LocalDate pending = forecast.forwardings().get(id);
    Optional<TramiteRow.Answer> answer = tramite.answer();
    LocalDate lastDay =
        answer
            .map(TramiteRow.Answer::traslado)
            .orElseGet(() -> forwardings.termOf(tramite))
            .hasta();
    return new DispatchView(
        requireNonNullElse(pending, lastDay),
        pending == null ? null : forecast.semaforo(pending),
        answer.flatMap(found -> outgoing(tramite.radicado(), found)).orElse(null));
  }

  private Optional<Outgoing> outgoing(Radicado petition, TramiteRow.Answer answer) {
    return radicados.visible(List.of(answer.salida()), access.toRecords()).stream()
        .findFirst()
        .map(
            salida -> {
              OfficialAnswers.Content official = answers.of(petition, salida);
              return new Outgoing(
                  official.signed(),
                  answer.forwards(),
                  official.anexos().stream().map(Anexo::id).toList(),
                  answers.address(petition, salida, answer.forwards()).orElse(null),
                  answers.fitsPortal(petition, answer.forwards()),
                  smtp.configured(),
                  tramites.firstReading(petition.id(), salida.id()).orElse(null));
            });
  }
}
