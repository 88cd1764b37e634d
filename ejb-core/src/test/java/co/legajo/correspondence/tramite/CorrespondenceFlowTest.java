package co.legajo.correspondence.tramite;

import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.content.store.RadicadoId;
import co.legajo.correspondence.store.Draft;
import co.legajo.correspondence.store.EstadoTramite;
import co.legajo.correspondence.store.TramiteRow;
import co.legajo.correspondence.store.Visto;
import co.legajo.flow.FlowCheck;
import co.legajo.flow.Planner;
import co.legajo.flow.store.Action;
import co.legajo.flow.store.FlowDefinition;
import co.legajo.flow.store.Plan;
import co.legajo.flow.store.Transition;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Json;
import co.legajo.kernel.store.Problem;
import java.time.LocalDate;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CorrespondenceFlowTest {
  private static final FlowDefinition FLOW = CorrespondenceFlow.FLOW;

  /** Unlike an entity's own flow, it may leave a final state, as when an answer bounces. */
  @Test
  void everyStateIsReachedAndLeadsToAnEnd() {
    assertThat(FlowCheck.faultsOf(FLOW, Set.of("legajo")))
        .extracting(Problem.FieldError::motivo)
        .allMatch(fault -> fault.endsWith("es un estado final"));
    assertThat(FLOW.transitions())
        .extracting(Transition::event)
        .containsExactlyInAnyOrderElementsOf(Stream.of(Evento.values()).map(Evento::code).toList());
  }

  @Test
  void anythingCanBeAnnulledAndNothingFollows() {
    for (EstadoTramite estado : EnumSet.complementOf(EnumSet.of(EstadoTramite.ANULADO))) {
      assertThat(FLOW.on(estado.code(), "anular").map(Transition::to)).contains("anulado");
    }
    assertThat(FLOW.from("anulado")).isEmpty();
  }

  @Property(seed = "1437")
  void everyAdmittedEventHasARuleAndOnlyTheLastSignatureSeals(
      @ForAll EstadoTramite estado,
      @ForAll Evento evento,
      @ForAll boolean waiting,
      @ForAll boolean late,
      @ForAll Medio medio) {
    boolean signs = evento == Evento.FIRMAR || evento == Evento.SELLAR;
    var inputs =
        new DecisionInputs(
            signs ? DecisionInputs.Pending.SELLO : DecisionInputs.Pending.FIRMA,
            false,
            waiting,
            late,
            medio);

    FLOW.on(estado.code(), evento.code())
        .map(transition -> Planner.plan(FLOW, estado.code(), transition, Json.tree(inputs), null))
        .ifPresent(plan -> assertThat(plan.actions()).hasSize(signs ? 1 : 0));
  }

  /** Days are counted from today. */
  @ParameterizedTest
  @CsvSource({
    "0,    ,   personal, respondido, ''",
    "-1,   ,   personal, respondido, EXTEMPORANEO",
    "-1,   ,   correo,   en_despacho, ''",
    "10,   0,  personal, trasladado, ''",
    "10,   -1, personal, trasladado, EXTEMPORANEO",
    ",     ,   personal, desistido,  ''"
  })
  void dispatchConcludesByTheKindOfAnswerAndItsOwnDeadline(
      @Nullable Integer due,
      @Nullable Integer toForward,
      String medio,
      String state,
      String reason) {
    LocalDate lastDay = due == null ? null : Samples.TODAY.plusDays(due);
    Tramite tramite = Samples.petition(EstadoTramite.POR_DESPACHAR, lastDay);
    tramite
        .row()
        .answerWith(
            new RadicadoId(UUID.randomUUID()),
            toForward == null
                ? null
                : new TramiteRow.Forwarding(5, Samples.TODAY.plusDays(toForward)));
    Paso paso = Json.read("{\"medio\": \"" + medio + "\"}", Paso.class);

    Plan plan = plan(tramite, "por_despachar", Evento.DESPACHAR, Optional.empty(), paso);

    assertThat(plan.to()).isEqualTo(state);
    assertThat(String.join(",", plan.reasonCodes())).isEqualTo(reason);
    assertThat(plan.finishes()).isEqualTo(!state.equals("en_despacho"));
  }

  @Property(tries = 50, seed = "1437")
  void draftVisitsEachApproverAndSignerOnceBeforeItIsSealed(
      @ForAll @IntRange(max = 10) int approvers, @ForAll @IntRange(min = 1, max = 5) int signers) {
    List<Visto> chain =
        IntStream.range(0, approvers + signers)
            .mapToObj(
                n ->
                    new Visto(
                        new AccountId(new UUID(0, n)),
                        "Ana",
                        null,
                        n >= approvers,
                        null,
                        null,
                        null))
            .toList();
    Tramite tramite = Samples.petition(EstadoTramite.EN_TRAMITE, Samples.TODAY);
    Draft draft = Samples.draft(false, chain);
    Plan plan = plan(tramite, "en_tramite", Evento.SOMETER, Optional.of(draft), Paso.NONE);

    for (Visto next : chain) {
      assertThat(plan.to()).isEqualTo(next.firma() ? "por_firmar" : "en_aprobacion");
      assertThat(plan.actions()).isEmpty();
      assertThat(draft.turn()).contains(next);
      draft = draft.passed(Samples.NOW, null);
      plan =
          plan(
              tramite,
              plan.to(),
              next.firma() ? Evento.FIRMAR : Evento.APROBAR,
              Optional.of(draft),
              Paso.NONE);
    }

    assertThat(plan.to()).isEqualTo("por_despachar");
    assertThat(plan.actions()).extracting(Action::id).containsExactly("sellar");
  }

  @Test
  void rejectedActOfWithdrawalLeavesThePetitionWaiting() {
    Tramite waiting = Samples.petition(EstadoTramite.POR_FIRMAR, null);
    Tramite running = Samples.petition(EstadoTramite.POR_FIRMAR, Samples.TODAY);

    assertThat(plan(waiting, "por_firmar", Evento.RECHAZAR, Optional.empty(), Paso.NONE).to())
        .isEqualTo("en_espera");
    assertThat(plan(running, "por_firmar", Evento.RECHAZAR, Optional.empty(), Paso.NONE).to())
        .isEqualTo("en_tramite");
  }

  private static Plan plan(
      Tramite tramite, String state, Evento evento, Optional<Draft> draft, Paso paso) {
    DecisionInputs inputs =
        DecisionInputs.of(
            tramite,
            tramite.waiting(),
            tramite.radicado().vence(),
            draft,
            evento,
            paso,
            Samples.TODAY);
    return Planner.plan(
        FLOW, state, FLOW.on(state, evento.code()).orElseThrow(), Json.tree(inputs), null);
  }
}
