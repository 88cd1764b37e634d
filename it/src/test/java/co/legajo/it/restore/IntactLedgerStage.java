package co.legajo.it.restore;

import static co.legajo.it.client.Role.ADMIN;
import static co.legajo.it.client.Role.RADICADOR;
import static co.legajo.it.restore.History.pathOf;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Json;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/** What holds after any restore that finds the whole ledger in its place. */
abstract class IntactLedgerStage extends Stage {
  IntactLedgerStage(Site site, History history) {
    super(site, history);
  }

  /** Those by which Legajo must notice this restore. */
  abstract String[] causes();

  @Test
  @Order(1)
  void whatWasDestroyedIsGoneAgainBeforeAnyRequest() throws Exception {
    assertThat(history.canary.places(site.server())).isEmpty();
  }

  @Test
  @Order(2)
  void whatWasDestroyedKeepsItsTombstone() {
    for (String path :
        List.of(
            pathOf(history.held),
            pathOf(history.stillOpen),
            "/radicados/" + history.doomedRadicado.id())) {
      archivist.get(path).expectProblem(410, "eliminado");
    }
    assertThat(archivist.get(pathOf(history.held) + "/lapida").expect(200))
        .isEqualTo(history.lapida);
  }

  @Test
  @Order(3)
  void radicadosThatTheDestructionsSparedKeepTheirFiles() {
    for (Json kept : List.of(history.shared, history.takenOut, history.stoppedRadicado)) {
      archivist.get(Tenant.firstAnexoOf(kept)).expectFile();
    }
  }

  @Test
  @Order(4)
  void eachRepeatedDestructionIsAuditedEvenInAnInactiveEntity() {
    platform.reactivate(history.inactive);
    List<Json> replays = new ArrayList<>(entity.audit("archive.eliminacion_reaplicada"));
    replays.addAll(history.inactive.audit("archive.eliminacion_reaplicada"));
    assertThat(replays)
        .extracting(entry -> entry.text("objeto"))
        .containsExactlyInAnyOrder(
            history.held.id(),
            history.stillOpen.id(),
            history.reopened.id(),
            history.sibling.id(),
            history.renewed.id(),
            history.borrower.id(),
            history.ofInactive.id());
    assertThat(replays)
        .allSatisfy(entry -> assertThat(entry.texts("payload/causas")).containsExactly(causes()));
  }

  @Test
  @Order(20)
  void orderedLoteWaitsAndItsLostHoldIsPutBack() {
    assertLoteWaits();
  }

  @Test
  @Order(30)
  void nothingIsNumberedUntilAnAdminConfirmsNumbersThatWereNotGiven() {
    String code = "numeracion_por_confirmar";
    entity.as(RADICADOR).post("/radicados", Tenant.filing()).expectProblem(503, code);
    platform
        .visitor()
        .post("/public/" + entity.slug() + "/pqrs", Tenant.petitionOf())
        .expectProblem(503, code);
    archivist
        .post("/expedientes", Map.of("subserie_id", entity.subserie(Rule.KEEP), "nombre", "Otro"))
        .expectProblem(503, code);
    archivist.post("/restauracion/numeracion", Map.of()).expectForbidden();
    entity
        .as(ADMIN)
        .post("/restauracion/numeracion", Map.of("siguientes", Map.of("entrada", 12)))
        .expectInvalid("siguientes.entrada");
    entity
        .as(ADMIN)
        .post("/restauracion/numeracion", Map.of("siguientes", Map.of("otra", 12)))
        .expectInvalid("siguientes");
  }
}
