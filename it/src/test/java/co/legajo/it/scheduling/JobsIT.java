package co.legajo.it.scheduling;

import static co.legajo.it.client.Role.RADICADOR;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Canary;
import co.legajo.it.client.Client;
import co.legajo.it.client.Crowd;
import co.legajo.it.client.Json;
import co.legajo.it.client.Pdf;
import co.legajo.it.client.Platform;
import co.legajo.it.client.Tenant;
import co.legajo.it.client.WholeServerTest;
import co.legajo.it.support.Database;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class JobsIT extends WholeServerTest {
  private static Tenant first;
  private static Tenant second;
  private static Platform operator;

  @BeforeAll
  static void createTenants() {
    operator = platform();
    first = newTenant();
    second = newTenant();
  }

  @Test
  void jobRunsOnceAtATimeAndCanBeStoppedAndRestarted() throws Exception {
    Client superadmin = operator.superadmin();
    Json run;
    try (var database = Database.asSuperuser(server())) {
      database.run("BEGIN; LOCK %s.uploads", first.schema());
      run = operator.startJob("sweep");
      Platform.awaitJson(
          superadmin, Platform.pathOf(run), now -> resultIn(first, now).equals("en_curso"));

      assertThat(Crowd.of(4, n -> superadmin.post("/jobs/sweep/executions").expect(202).id()))
          .containsOnly(run.id());
      superadmin.post(Platform.pathOf(run) + "/restart").expectProblem(409, "ejecucion_en_curso");
      assertThat(superadmin.post(Platform.pathOf(run) + "/stop").expect(202).text("status"))
          .isEqualTo("STOPPING");
    }
    Json stopped = operator.awaitRun(run);
    assertThat(stopped.text("status")).isEqualTo("STOPPED");
    assertThat(resultIn(second, stopped)).isEqualTo("pendiente");

    Json finished = restart(run);

    assertThat(finished.text("status")).isEqualTo("COMPLETED");
    assertThat(resultIn(second, finished)).isEqualTo("completado");
    assertThat(finished.number("progreso/entidades_terminadas"))
        .isEqualTo(finished.number("progreso/entidades"));
    superadmin.post(Platform.pathOf(run) + "/stop").expectProblem(409, "ejecucion_terminada");
  }

  @Test
  void failureInOneEntityShowsAndDoesNotStopTheRest() throws Exception {
    Json failed;
    try (var database = Database.asSuperuser(server());
        var unused = database.hideTable(first.schema(), "uploads")) {
      failed = operator.runJob("sweep");
    }

    assertThat(failed.text("status")).isEqualTo("FAILED");
    assertThat(resultIn(first, failed)).isEqualTo("fallido");
    assertThat(resultIn(second, failed)).isEqualTo("completado");
    assertThat(resultIn(first, restart(failed))).isEqualTo("completado");
  }

  @Test
  void sweepRemovesOnlyStaleUploadsAndLeavesASuspendedEntityAlone() throws Exception {
    Canary stale = Canary.fresh();
    first.upload(stale.word(), Pdf.of(stale.word()));
    Tenant suspended = newTenant();
    String waiting = suspended.upload("a.pdf", Pdf.of("a"));
    Json filed = first.filePdf("Radicado");
    operator.suspend(suspended);
    operator.clock().movePast(operator.clock().today().plusDays(1));
    String recent = first.upload("b.pdf", Pdf.of("b"));

    assertThat(resultIn(suspended, operator.runJob("sweep"))).isEmpty();

    assertThat(stale.places(server())).isEmpty();
    first.file("archivos", List.of(recent));
    first.as(RADICADOR).get(Tenant.firstAnexoOf(filed)).expectFile();
    operator.reactivate(suspended);
    suspended.file("archivos", List.of(waiting));
  }

  @Test
  void onlyListedJobsCanBeStarted() {
    assertThat(operator.superadmin().get("/jobs").expect(200).each("items", "name"))
        .contains("disposal", "sweep");
    operator.superadmin().post("/jobs/ninguno/executions").expectNotFound();
  }

  private static Json restart(Json run) {
    return operator.awaitRun(
        operator.superadmin().post(Platform.pathOf(run) + "/restart").expect(202));
  }

  /** Empty if the run has not taken up the entity. */
  private static String resultIn(Tenant tenant, Json run) {
    return run.list("entidades").stream()
        .filter(result -> result.text("tenant").equals(tenant.slug()))
        .map(result -> result.text("resultado"))
        .collect(Collectors.joining());
  }
}
