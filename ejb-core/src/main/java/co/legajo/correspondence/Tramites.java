package co.legajo.correspondence;

import static co.legajo.kernel.Intent.OPERATE;
import static java.util.Objects.requireNonNullElse;

import co.legajo.content.store.RadicadoId;
import co.legajo.correspondence.store.Draft;
import co.legajo.correspondence.store.DraftStore;
import co.legajo.correspondence.store.EstadoTramite;
import co.legajo.correspondence.store.TramiteRow;
import co.legajo.correspondence.term.AwaitedPapers;
import co.legajo.correspondence.tramite.Evento;
import co.legajo.correspondence.tramite.Paso;
import co.legajo.correspondence.tramite.Tramite;
import co.legajo.correspondence.tramite.TramiteLookup;
import co.legajo.flow.ExecutionView;
import co.legajo.flow.store.Execution;
import co.legajo.flow.store.ExecutionStore;
import co.legajo.flow.store.Request;
import co.legajo.identity.store.AccountStore;
import co.legajo.identity.store.Colleague;
import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Idempotent;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Scope;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Problem;
import co.legajo.records.store.CompanionStore;
import co.legajo.records.store.Radicado;
import co.legajo.records.store.RadicadoRef;
import co.legajo.records.store.RequestId;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A radicado's trámite, for whoever may read the radicado. */
@Stateless
@UseCase
public class Tramites {
  @Inject TramiteSteps steps;
  @Inject TramiteLookup lookup;
  @Inject DraftStore drafts;
  @Inject CompanionStore companionStore;
  @Inject ExecutionStore executions;
  @Inject AccountStore accounts;
  @Inject AwaitedPapers awaited;
  @Inject Scope scope;
  @Inject BusinessClock clock;

  /** An event, for the trámite as it was at {@code revision}. */
  public record NewStep(
      @NotNull Evento evento, @NotNull Integer revision, @Valid @Nullable Paso datos) {}

  /**
   * {@code eventos} are those that the caller may send now; {@code ejecucion} is the latest one's.
   */
  public record TramiteView(
      RequestId requestId,
      EstadoTramite estado,
      int revision,
      List<Evento> eventos,
      String dependencia,
      @Nullable Colleague responsable,
      @Nullable Colleague aCargo,
      @JsonUnwrapped AwaitedPapers.TermView term,
      @Nullable Draft borrador,
      @Nullable RadicadoId respuestaId,
      List<RadicadoRef> relacionados,
      @Nullable LocalDate concluidoEl,
      @Nullable ExecutionView ejecucion) {}

  @Purpose(OPERATE)
  @Allow
  public TramiteView get(RadicadoId id) {
    Radicado radicado = lookup.radicado(id);
    // Read before the state, since a client stops asking once the execution has ended.
    Optional<Execution> latest =
        Optional.ofNullable(radicado.requestId()).flatMap(executions::latest);
    Tramite tramite = lookup.of(radicado).orElseThrow(Problem::notFound);
    Request request = tramite.request();
    AwaitedPapers.TermView term = awaited.termOf(tramite);
    Draft draft = drafts.of(id).orElse(null);
    OfferedEvents events =
        new OfferedEvents(tramite, term.espera(), draft, lookup.hasAssociatedAnswer(tramite));
    return new TramiteView(
        request.id(),
        tramite.estado(),
        request.revision(),
        events.to(scope.caller(), clock.today()),
        tramite.office().codigo(),
        accounts.colleague(tramite.responsable()),
        accounts.colleague(request.owner()),
        term,
        draft,
        tramite.answer().map(TramiteRow.Answer::salida).orElse(null),
        lookup.readable(companionStore.inForce(id)),
        tramite.row().concluidoEl(),
        latest.map(ExecutionView::of).orElse(null));
  }

  @Purpose(OPERATE)
  @Allow
  @Idempotent
  public ExecutionView send(RadicadoId id, NewStep step) {
    try {
      return steps.step(
          id, step.evento().code(), step.revision(), requireNonNullElse(step.datos(), Paso.NONE));
    } catch (Problem refusal) {
      throw refusal.within("datos");
    }
  }
}
