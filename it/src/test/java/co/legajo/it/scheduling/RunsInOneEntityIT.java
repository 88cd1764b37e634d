package co.legajo.it.scheduling;

import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Platform;
import co.legajo.it.client.Tenant;
import co.legajo.it.support.Database;
import org.junit.jupiter.api.Test;

class RunsInOneEntityIT extends FeatureTest {
  @Test
  void runInOneEntityNeitherWaitsForAnothersNorWorksThere() throws Exception {
    Tenant held = newTenant();
    Tenant free = newTenant();
    Json waiting;
    try (var database = Database.asSuperuser(server())) {
      database.run("BEGIN; LOCK %s.uploads", held.schema());
      waiting = platform().askForRun("sweep", held.slug());
      database.awaitSessionBehind();

      Json ended = platform().awaitRun(platform().askForRun("sweep", free.slug()));

      assertThat(ended.text("status")).isEqualTo("COMPLETED");
      assertThat(ended.each("entidades", "tenant")).containsExactly(free.slug());
      assertThat(platform().askForRun("sweep", held.slug()).id()).isEqualTo(waiting.id());
      platform()
          .superadmin()
          .post(Platform.pathOf(waiting) + "/restart")
          .expectProblem(409, "ejecucion_en_curso");
    }
    assertThat(platform().awaitRun(waiting).each("entidades", "tenant"))
        .containsExactly(held.slug());
  }

  @Test
  void runIsLimitedOnlyToAnEntityOrToThePlatform() {
    assertThat(
            platform()
                .awaitRun(platform().askForRun("worm-renewal", "plataforma"))
                .each("entidades", "tenant"))
        .containsExactly("plataforma");
    platform().superadmin().post("/jobs/sweep/executions?tenant=ninguna").expectInvalid("tenant");
  }
}
