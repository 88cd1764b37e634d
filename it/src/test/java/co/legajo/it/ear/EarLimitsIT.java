package co.legajo.it.ear;

import static co.legajo.it.support.Patience.await;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import co.legajo.it.client.Client;
import co.legajo.it.client.Disk;
import co.legajo.it.client.Json;
import co.legajo.it.client.Multipart;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Role;
import co.legajo.it.client.Tenant;
import co.legajo.it.load.Abuse;
import co.legajo.it.load.SlowClient;
import co.legajo.it.support.Database;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jboss.shrinkwrap.api.ShrinkWrap;
import org.jboss.shrinkwrap.api.exporter.ZipExporter;
import org.jboss.shrinkwrap.api.spec.JavaArchive;
import org.jboss.shrinkwrap.api.spec.WebArchive;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The limits on requests, which rest on the server's threads and filters. */
class EarLimitsIT extends EarTest {
  /** A domain as shipped has fewer threads, and answers a broken escape with 200. */
  @Test
  void stalledClientsAndBrokenPathsAreHandledAsOnMicro() throws IOException {
    List<SlowClient> stalled = new Abuse(tenant, platform.anonymous()).stallRequests(300);
    try (var broken = SlowClient.get(platform.anonymous(), "/api/v1/public/%zz")) {
      assertThat(broken.answer()).startsWith("HTTP/1.1 400").contains("solicitud_invalida");
      tenant.file();
      assertThat(stalled.get(0).hasAnswer()).as("dropped to make room").isFalse();
    } finally {
      stalled.forEach(SlowClient::close);
    }
  }

  @Test
  void limitsGoByTheAddressThatTheProxyGives() {
    var guesser = new Abuse(tenant, platform.visitor());

    await().pollInterval(Duration.ofMillis(1)).until(() -> guesser.guessPassword().status() == 429);

    new Abuse(tenant, platform.visitor()).guessPassword().expect(401);
  }

  @Test
  void filterThatCannotBeMadeFailsTheDeployment(@TempDir Path directory) {
    JavaArchive withoutFilters = ShrinkWrap.create(JavaArchive.class, "web-common.jar");
    for (String file :
        List.of("META-INF/web-fragment.xml", "co/legajo/kernel/http/RequiredFilters.class")) {
      withoutFilters.addAsResource(
          Path.of("../web-api/common/target/classes", file).toFile(), file);
    }
    Path war = directory.resolve("unguarded.war");
    ShrinkWrap.create(WebArchive.class)
        .addAsLibrary(withoutFilters)
        .as(ZipExporter.class)
        .exportTo(war.toFile());

    assertThatThrownBy(() -> payara.asadmin("deploy", war.toString()))
        .hasMessageFindingMatch("The filter co\\.legajo\\.\\S+ cannot be made");
  }

  /** Each is kept in a temporary file, and waits for its address's turn. */
  @Test
  void largeJsonIsReadByBothWars() {
    String padding = " ".repeat(100_000);
    String login =
        "{\"tenant\": \"%s\", \"username\": \"admin\", \"password\": \"%s\"%s}"
            .formatted(tenant.slug(), Tenant.PASSWORD, padding);
    Client stranger = platform.anonymous().with("Content-Type", "application/json");

    stranger.post("/auth/token", login.getBytes(UTF_8)).expect(200);
    stranger
        .post(
            "/public/" + tenant.slug() + "/ventanilla",
            ("{" + padding + "\"inventado\": 1}").getBytes(UTF_8))
        .expectInvalid("inventado");
  }

  /** A form declares no length for each file, so only a server with a low limit can show this. */
  @Test
  void fileOfAFormPastTheLimitIsRefusedAndLeavesNoFileAndTakesNoNumber() {
    Tenant own = platform.newTenant();
    Client clerk = own.as(Role.RADICADOR);
    Multipart form =
        new Multipart().data(Tenant.filing()).file("a.bin", new byte[PayaraServer.LARGEST_UPLOAD]);
    Json filed = clerk.post("/radicados/con-archivos", form).expect(201);

    form.file("b.bin", new byte[PayaraServer.LARGEST_UPLOAD + 1]);
    Reply refusal = clerk.post("/radicados/con-archivos", form);

    assertThat(refusal.expectProblem(413, "cuerpo_demasiado_grande").number("limite"))
        .isEqualTo(PayaraServer.LARGEST_UPLOAD);
    assertThat(new Disk(server, own).fileNames()).containsExactly(filed.text("anexos/0/id"));
    assertThat(own.file().number("consecutivo")).isEqualTo(filed.number("consecutivo") + 1);
  }

  @Test
  void statementThatIsCutIsExplainedByBothWars() throws Exception {
    // An entity of its own, since its background work may be cut too.
    Tenant locked = platform.newTenant();
    Client clerk = locked.as(Role.RADICADOR);
    String code = locked.file().text("codigo_verificacion");

    for (Supplier<Reply> read :
        List.<Supplier<Reply>>of(
            () -> clerk.get("/radicados"), () -> locked.visit("/verify/" + code))) {
      try (var locker = Database.asSuperuser(server);
          var watcher = Database.asSuperuser(server)) {
        locker.run("BEGIN; LOCK %s.radicados", locked.schema());
        CompletableFuture<Reply> reply = CompletableFuture.supplyAsync(read);
        await()
            .until(
                () -> {
                  watcher.texts(
                      "SELECT pg_cancel_backend(pid) FROM pg_locks"
                          + " WHERE NOT granted AND relation = '%s.radicados'::regclass",
                      locked.schema());
                  return reply.isDone();
                });
        reply.join().expectProblem(503, "consulta_excesiva");
      }
    }
  }
}
