package co.legajo.it.calendar;

import static co.legajo.it.support.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.Crowd;
import co.legajo.it.client.Disk;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Role;
import co.legajo.it.client.Tenant;
import co.legajo.it.client.Tramite;
import co.legajo.it.disposal.Traps;
import co.legajo.it.support.Database;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("full")
class RecountsIT extends FeatureTest {
  private static final String MOVED = "document.vencimiento_recalculado";
  private static final int STEP = 200;

  private final Tenant tenant = newTenant();
  private final Client admin = tenant.as(Role.ADMIN);
  private final Client officer = tenant.as(Role.FUNCIONARIO);
  private final Disk disk = new Disk(server(), tenant);
  private final LocalDate received = tenant.clock().today();

  @Test
  void workGoesOnDuringARecountWhichASuspensionDoesNotStop() throws Exception {
    List<Json> petitions = moreThanAStep();
    Tramite extended = new Tramite(tenant, petitions.get(STEP));
    Tramite paused = new Tramite(tenant, petitions.get(STEP + 1));
    LocalDate day = tenant.due(received, 3);
    CompletableFuture<Reply> closing;
    try (var traps = new Traps(server())) {
      Traps.Trap firstStep =
          traps.pause(
              new Traps.Write(
                  tenant.schema(), "INSERT", "audit_log", moveOf(petitions.get(0)), false));
      closing = CompletableFuture.supplyAsync(() -> close(day));
      firstStep.awaitArrival();

      assertThat(petition().date("vence")).isEqualTo(tenant.due(received, 15));
      extended.step(officer, "prorrogar", "dias", 5, "motivo", "Visita");
      paused.step(officer, "requerir", "motivo", "Un plano");
      platform().suspend(tenant);
    }
    closing.join().expect(200);
    awaitRecounted();
    platform().reactivate(tenant);

    assertThat(deadlines())
        .isEqualTo(
            Map.of(
                tenant.due(received, 15).toString(),
                petitions.size() - 1L,
                tenant.due(received, 20).toString(),
                1L,
                "paused",
                1L));
    List<Json> moves = tenant.audit(MOVED);
    assertThat(moves)
        .extracting(move -> move.text("objeto"))
        .containsExactlyInAnyOrderElementsOf(petitions.stream().map(Json::id).toList());
    assertThat(moves).extracting(move -> move.text("actor")).containsOnly("admin");
  }

  @Test
  void changesThatOverlapLeaveEveryDeadlineRight() throws Exception {
    List<Json> petitions = moreThanAStep();
    LocalDate early = tenant.due(received, 3);
    LocalDate afterTheTerm = tenant.due(received, 16);
    try (var database = Database.asSuperuser(server());
        var unused =
            database.failCommits(tenant.schema(), "audit_log", moveOf(petitions.get(STEP)))) {
      close(early).expect(200);
      assertThat(tenant.audit(MOVED)).hasSize(STEP);
      close(afterTheTerm).expect(200);
      admin.delete(path(early)).expect(204);
    }
    awaitRecounted();
    assertThat(deadlines())
        .isEqualTo(Map.of(petitions.get(0).text("vence"), (long) petitions.size()));

    List<LocalDate> days = List.of(early, tenant.due(received, 15), tenant.due(received, 16));
    Crowd.of(6, n -> n < days.size() ? close(days.get(n)).expect(200) : petition());

    String due = tenant.due(received, 15).toString();
    assertThat(deadlines()).isEqualTo(Map.of(due, petitions.size() + 3L));
    Map<String, List<Json>> trails =
        tenant.audit(MOVED).stream().collect(Collectors.groupingBy(move -> move.text("objeto")));
    for (Json petition : petitions) {
      String deadline = due;
      for (Json move : trails.get(petition.id())) {
        assertThat(move.text("payload/despues")).isEqualTo(deadline);
        deadline = move.text("payload/antes");
      }
      assertThat(deadline).isEqualTo(petition.text("vence"));
    }
  }

  @Test
  void petitionThatIsNotRecountedYetIsNotTreatedAsOverdue() throws Exception {
    Json stuck = petition();
    Tramite waiting = new Tramite(tenant, petition());
    waiting.step(officer, "requerir", "motivo", "Un plano");
    Tramite extended = new Tramite(tenant, petition());
    Json retyped = petition();
    Json papers = petition();
    Json alerted = petition();
    tenant.clock().moveTo(tenant.due(received, 16));
    try (var database = Database.asSuperuser(server());
        var unused = database.failCommits(tenant.schema(), "audit_log", moveOf(stuck))) {
      close(tenant.due(received, 3)).expect(200);
      assertThat(tenant.audit(MOVED)).isEmpty();

      extended.step(officer, "prorrogar", "dias", 5, "motivo", "Visita");
      Client clerk = tenant.as(Role.RADICADOR);
      clerk
          .patch(
              "/radicados/" + retyped.id(),
              Map.of("tipo_peticion", "consulta", "motivo", "Pide un concepto"))
          .expect(200);
      waiting.step(clerk, "reanudar", "radicado_id", papers.id());
      tenant.runJob("deadline-alerts");

      assertThat(
              disk.query(
                  "SELECT semaforo FROM %s.deadline_alerts WHERE radicado_id = '"
                      + alerted.id()
                      + "'"))
          .containsExactly("vence_hoy");
    }
    awaitRecounted();
    assertThat(tenant.audit(MOVED))
        .extracting(move -> move.text("objeto"))
        .containsExactlyInAnyOrder(
            stuck.id(), extended.radicado().id(), retyped.id(), papers.id(), alerted.id());
  }

  /** In the order in which a recount takes them. */
  private List<Json> moreThanAStep() {
    return Crowd.of(3, client -> IntStream.range(0, 70).mapToObj(n -> petition()).toList()).stream()
        .flatMap(List::stream)
        .sorted(Comparator.comparing(Json::id))
        .toList();
  }

  private Json petition() {
    return tenant.file("tipo_peticion", "peticion");
  }

  private Reply close(LocalDate day) {
    return admin.put(path(day), Map.of("motivo", "Paro"));
  }

  /** How many petitions have each. */
  private Map<String, Long> deadlines() throws Exception {
    return disk.query("SELECT coalesce(vence::text, 'paused') FROM %s.radicados").stream()
        .collect(Collectors.groupingBy(due -> due, Collectors.counting()));
  }

  private void awaitRecounted() {
    await().until(() -> disk.query("SELECT id FROM %s.calendar_recounts"), List::isEmpty);
  }

  private static String moveOf(Json petition) {
    return "NEW.accion = '%s' AND NEW.objeto = '%s'".formatted(MOVED, petition.id());
  }

  private static String path(LocalDate day) {
    return "/calendario/dias-cerrados/" + day;
  }
}
