package co.legajo.correspondence.tramite;

import static co.legajo.audit.store.Facts.facts;

import co.legajo.correspondence.store.Draft;
import co.legajo.correspondence.store.DraftStore;
import co.legajo.correspondence.store.EstadoTramite;
import co.legajo.correspondence.store.TramiteRow;
import co.legajo.correspondence.store.TramiteStore;
import co.legajo.flow.Engine;
import co.legajo.flow.Planner;
import co.legajo.flow.store.Execution;
import co.legajo.flow.store.Plan;
import co.legajo.flow.store.Transition;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Dates;
import co.legajo.kernel.Scope;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Coded;
import co.legajo.kernel.store.Json;
import co.legajo.notification.Notifier;
import co.legajo.notification.store.Message;
import co.legajo.notification.store.TipoNotificacion;
import co.legajo.records.store.Plazo;
import co.legajo.records.store.Radicado;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.Optional;

/**
 * Finishes each step of a trámite: moves its request, records its history and tells whoever acts
 * next.
 */
@ApplicationScoped
public class TramiteProgress {
  @Inject TramiteLookup lookup;
  @Inject Deadlines deadlines;
  @Inject TramiteStore tramites;
  @Inject DraftStore drafts;
  @Inject Engine engine;
  @Inject Notifier notifier;
  @Inject StepTrail trail;
  @Inject Scope scope;
  @Inject BusinessClock clock;

  /** Applies an event that no user sent. Does nothing if the trámite's state does not admit it. */
  public void apply(Tramite tramite, Evento evento) {
    apply(tramite, evento, clock.today());
  }

  /** The same, for what happened on a given day. A signature that it interrupts starts again. */
  public void apply(Tramite tramite, Evento evento, LocalDate day) {
    CorrespondenceFlow.FLOW
        .on(tramite.request().state(), evento.code())
        .ifPresent(
            transition -> {
              boolean sealing = engine.supersede(tramite.request());
              finishStep(tramite, transition, evento, Paso.NONE, day);
              if (sealing) {
                lookup.lock(tramite.id()).ifPresent(now -> apply(now, Evento.SELLAR));
              }
            });
  }

  /** For a user's event, once its handler has done its work. */
  public Execution finishStep(Tramite tramite, Transition transition, Evento evento, Paso paso) {
    return finishStep(tramite, transition, evento, paso, clock.today());
  }

  private Execution finishStep(
      Tramite tramite, Transition transition, Evento evento, Paso paso, LocalDate day) {
    TramiteRow row = tramite.row();
    if (row.responsable() != null
        && lookup.officerWithAccess(row.responsable(), tramite.id()).isEmpty()) {
      row.leave(row.responsable());
      row.entrustTo(null);
    }
    Optional<Draft> draft = drafts.of(tramite.id());
    Radicado now = lookup.unchecked(tramite.id());
    LocalDate due = deadlines.of(tramite.id()).map(Plazo::lastTimelyDay).orElse(null);
    DecisionInputs inputs =
        DecisionInputs.of(tramite, Tramite.waits(now), due, draft, evento, paso, day);
    Plan plan =
        Planner.plan(
            CorrespondenceFlow.FLOW,
            tramite.request().state(),
            transition,
            Json.tree(inputs),
            row.responsable());
    EstadoTramite estado = Coded.parse(EstadoTramite.class, plan.to());
    if (estado == EstadoTramite.EN_APROBACION || estado == EstadoTramite.POR_FIRMAR) {
      plan = plan.ownedBy(draft.flatMap(Draft::turn).orElseThrow().usuarioId());
    }
    Execution execution = engine.take(tramite.request(), plan);
    tramites.save(row);
    tramites.markConcluded(tramite.id(), plan.finishes(), day);

    trail.record(
        tramite,
        now,
        evento,
        paso,
        facts()
            .code("evento", evento)
            .code("estado", plan.actions().isEmpty() ? estado : tramite.estado())
            .id("a_cargo_id", plan.owner())
            .id("usuario_id", paso.usuarioId())
            .id("radicado_id", paso.radicadoId())
            .id("ejecucion_id", execution.id()));
    AccountId owner = plan.owner();
    if (owner != null
        && plan.actions().isEmpty()
        && !plan.finishes()
        && !owner.equals(tramite.request().owner())
        && !owner.equals(scope.account())) {
      notifier.toUser(
          owner,
          tramite.message(
              TipoNotificacion.TAREA_ASIGNADA,
              "Tiene a su cargo el radicado",
              describe(now, estado)));
    }
    if (owner == null && evento == Evento.RECHAZAR) {
      notifier.toHolders(
          now,
          tramite.message(
              TipoNotificacion.RADICADO_ASIGNADO,
              "Falta responsable para el radicado",
              "Se devolvió su borrador, y quien lo redactó ya no lo tiene a su cargo. El plazo no cambia."));
    }
    return execution;
  }

  /** Notifies the responsable or, if there is none who can act on it, the radicado's office. */
  public void tell(Tramite tramite, TipoNotificacion tipo, String subject, String text) {
    Message message = tramite.message(tipo, subject, text);
    lookup
        .officerWithAccess(tramite.responsable(), tramite.id())
        .ifPresentOrElse(
            user -> notifier.toUser(user.id(), message),
            () -> notifier.toHolders(tramite.radicado(), message));
  }

  /** As {@link #tell}, and also to whoever must approve or sign now. */
  public void tellWithTurn(Tramite tramite, TipoNotificacion tipo, String subject, String text) {
    tell(tramite, tipo, subject, text);
    lookup
        .officerWithAccess(tramite.request().owner(), tramite.id())
        .filter(approver -> !approver.id().equals(tramite.responsable()))
        .ifPresent(
            approver -> notifier.toUser(approver.id(), tramite.message(tipo, subject, text)));
  }

  private static String describe(Radicado radicado, EstadoTramite estado) {
    return "El radicado "
        + radicado.numero()
        + " está "
        + estado.code().replace('_', ' ').replace("tramite", "trámite").replace("cion", "ción")
        + "."
        + (radicado.vence() == null
            ? ""
            : " El plazo de respuesta vence el " + Dates.inWords(radicado.vence()) + ".");
  }
}
