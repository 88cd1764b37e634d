package co.legajo.scheduling.job;

import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.StoreFailure;
import co.legajo.scheduling.store.RunStatus;
import co.legajo.tenant.TenantRefusal;
import java.io.Serializable;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TurnsTest {
  private final Execution execution = new Execution("a", "b", "c");

  @Test
  void entitiesTakeOneItemEachInRounds() {
    execution.lastStep(null, items(3, 0, 2), turn -> {});

    assertThat(execution.turns).containsExactly("a1", "c1", "a2", "c2", "a3");
    assertThat(results())
        .containsExactly("completado 3+0/3", "completado 0+0/0", "completado 2+0/2");
    assertThat(execution.run.failedAnywhere()).isFalse();
  }

  @Test
  void unfinishedItemGivesWayAndCountsOnce() {
    execution.lastStep(
        null,
        items(2, 1, 0),
        turn -> turn.continueIf(turn.item().equals("a1") && timesTaken("a1") < 3));

    assertThat(execution.turns).containsExactly("a1", "b1", "a2", "a1", "a1");
    assertThat(execution.resultIn("a")).isEqualTo("completado 2+0/2");
  }

  @Test
  void failedItemIsCountedAndStopsNoOther() {
    execution.lastStep(null, items(2, 1, 0), failing("a1", Problem.conflict("roto", "Roto.")));

    assertThat(execution.turns).containsExactly("a1", "b1", "a2");
    assertThat(results())
        .containsExactly("fallido 1+1/2 roto", "completado 1+0/1", "completado 0+0/0");
    assertThat(execution.run.failedAnywhere()).isTrue();
  }

  @Test
  void deadlockIsRetriedAndLeavesNoFailure() {
    execution.lastStep(
        null,
        items(1, 0, 0),
        turn -> {
          if (timesTaken("a1") == 1) {
            throw new StoreFailure(new SQLException("deadlock", "40P01"));
          }
        });

    assertThat(execution.turns).containsExactly("a1", "a1");
    assertThat(execution.resultIn("a")).isEqualTo("completado 1+0/1");
  }

  @Test
  void outageThatLastsIsTriedThreeTimesAndThenSkipped() {
    execution.lastStep(null, items(2, 0, 0), failing("a1", Problem.storeUnavailable()));

    assertThat(execution.turns).containsExactly("a1", "a1", "a1", "a2");
    assertThat(execution.resultIn("a")).isEqualTo("fallido 1+1/2 almacen_no_disponible");
  }

  @Test
  void damagedCopyIsSkippedAtOnce() {
    execution.lastStep(
        null,
        items(2, 0, 0),
        failing("a1", new Problem(503, "archivo_danado", "Dañado.").lasting()));

    assertThat(execution.turns).containsExactly("a1", "a2");
  }

  @Test
  void entityThatCannotBeListedFailsAndOneThatIsRefusedIsOmitted() {
    execution.lastStep(
        null,
        slug ->
            switch (slug) {
              case "a" -> throw new IllegalStateException();
              case "b" -> throw TenantRefusal.NOT_PROVISIONED.problem();
              default -> List.of("c1");
            },
        turn -> {});

    assertThat(results())
        .containsExactly(
            "fallido 0+0/0 error_interno",
            "omitido 0+0/0 tenant_no_provisionado",
            "completado 1+0/1");
  }

  @Test
  void entitySuspendedBetweenItemsIsOmittedFromTheRestOfTheRun() {
    Serializable checkpoint =
        execution.step(null, items(3, 1, 0), failing("a2", TenantRefusal.INACTIVE.problem()));
    execution.lastStep(null, items(1, 1, 0), turn -> {});

    assertThat(execution.turns).containsExactly("a1", "b1", "a2", "b1");
    assertThat(results())
        .containsExactly("omitido 1+0/3 tenant_inactivo", "completado 2+0/2", "completado 0+0/0");
    assertThat(execution.run.failedAnywhere()).isFalse();
    assertThat(checkpoint).isEqualTo(Set.of("b", "c"));
  }

  @Test
  void suspensionDoesNotHideAnEarlierFailure() {
    execution.lastStep(
        null,
        items(3, 0, 0),
        failing("a1", Problem.conflict("roto", "Roto."))
            .andThen(failing("a2", TenantRefusal.INACTIVE.problem())));

    assertThat(execution.turns).containsExactly("a1", "a2");
    assertThat(execution.resultIn("a")).isEqualTo("fallido 0+1/3 roto");
    assertThat(execution.run.failedAnywhere()).isTrue();
  }

  @Test
  void entityFinishesOnlyInTheLastStepAndKeepsAnEarlierFailure() {
    execution.step(null, items(1, 1, 0), failing("a1", new IllegalStateException()));
    assertThat(execution.resultIn("b")).isEqualTo("en_curso 1+0/1");

    execution.lastStep(null, items(1, 1, 0), turn -> {});

    assertThat(results())
        .containsExactly("fallido 1+1/2 error_interno", "completado 2+0/2", "completado 0+0/0");
  }

  @Test
  void stopEndsTheStepAfterTheCurrentItem() {
    execution.lastStep(null, items(2, 1, 1), turn -> execution.goesOn = false);
    execution.run.save();

    assertThat(results()).containsExactly("en_curso 1+0/2", "pendiente 0+0/0", "pendiente 0+0/0");
    assertThat(execution.stops).isOne();
  }

  @Test
  void renewalThatFindsTheRunEndedStopsNothing() {
    execution.run.end(RunStatus.COMPLETED);
    execution.goesOn = false;

    execution.run.renew();

    assertThat(execution.stops).isZero();
  }

  @Test
  void restartFromACheckpointRepeatsOnlyTheEntitiesThatFailedOrDidNotEnd() {
    Serializable checkpoint =
        execution.lastStep(
            null,
            items(1, 1, 2),
            failing("b1", new IllegalStateException())
                .andThen(turn -> execution.goesOn = !turn.item().equals("c1")));
    Execution restart = new Execution("a", "b", "c");

    restart.lastStep(checkpoint, items(1, 1, 1), turn -> {});

    assertThat(checkpoint).isEqualTo(Set.of("a"));
    assertThat(restart.turns).containsExactly("b1", "c1");
    assertThat(restart.resultIn("a")).startsWith("completado");
  }

  @Test
  void runThatFallsDueAgainServesTheWaitingFirstAndIsFollowedByAnother() {
    execution.waiting = List.of("b");

    execution.lastStep(null, items(3, 1, 0), turn -> {});
    execution.run.end(RunStatus.COMPLETED);

    assertThat(execution.turns).containsExactly("a1", "b1", "b1", "a2", "a3");
    assertThat(execution.resultIn("b")).isEqualTo("completado 2+0/2");
    assertThat(execution.madeDue).isTrue();
    assertThat(execution.resting).isEmpty();
  }

  @Test
  void onlyAnEntityThatWasVisitedAndHadNoWorkRests() {
    Execution stopped = new Execution("idle", "busy", "broken", "last", "unvisited");

    stopped.lastStep(
        null,
        slug ->
            switch (slug) {
              case "idle", "unvisited" -> List.of();
              case "broken" -> throw new IllegalStateException();
              default -> List.of(slug);
            },
        turn -> stopped.goesOn = !turn.item().equals("last"));
    stopped.run.end(RunStatus.STOPPED);

    assertThat(stopped.resting).containsExactly("idle");
  }

  private static Function<String, List<String>> items(int a, int b, int c) {
    Map<String, Integer> counts = Map.of("a", a, "b", b, "c", c);
    return slug ->
        IntStream.rangeClosed(1, counts.getOrDefault(slug, 0)).mapToObj(n -> slug + n).toList();
  }

  private static Consumer<Turn<String>> failing(String item, RuntimeException failure) {
    return turn -> {
      if (turn.item().equals(item)) {
        throw failure;
      }
    };
  }

  private int timesTaken(String item) {
    return Collections.frequency(execution.turns, item);
  }

  private List<String> results() {
    return List.of("a", "b", "c").stream().map(execution::resultIn).toList();
  }
}
