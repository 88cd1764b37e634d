package co.legajo.it.load;

import static co.legajo.it.support.Patience.await;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.Crowd;
import co.legajo.it.client.Events;
import co.legajo.it.client.Flow;
import co.legajo.it.client.Json;
import co.legajo.it.client.Platform;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Role;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.search.Documents;
import co.legajo.it.support.Database;
import co.legajo.it.support.Launcher;
import co.legajo.it.support.LogTail;
import co.legajo.it.support.PayaraThreads;
import co.legajo.it.support.Scratch;
import co.legajo.it.support.Server;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Each way of taking a node from the other entities, against a 512 MiB heap, while a {@link
 * Neighbour} reads. Only the time limits are shorter than the defaults.
 */
@Tag("full")
class OverloadIT {
  private static final int PAUSE_SECONDS = 20;
  private static final String OPTIONS =
      "-Xmx512m -XX:TieredStopAtLevel=1 -Dlegajo.password.iterations=2048"
          + " -Dlegajo.proxy.addresses=127.0.0.1 -Dlegajo.limit.statement.seconds=10"
          + " -Dlegajo.limit.lock.seconds=5 -Dlegajo.limit.pause.seconds="
          + PAUSE_SECONDS;

  private static Launcher legajo;
  private static Server server;
  private static Platform platform;
  private static Tenant other;

  private final List<SlowClient> stalled = new ArrayList<>();
  private Tenant tenant;
  private Abuse abuse;
  private Neighbour neighbour;

  @BeforeAll
  static void start() throws IOException {
    Map<String, String> settings = Map.of("LEGAJO_JAVA_OPTS", OPTIONS);
    legajo = Launcher.start(Scratch.fresh("overload"), settings, "demo", "--empty");
    server = legajo.awaitReady();
    platform = Platform.of(server);
    other = platform.newTenant();
  }

  @AfterAll
  static void stop() {
    legajo.close();
  }

  @BeforeEach
  void begin() {
    tenant = platform.newTenant();
    abuse = new Abuse(tenant, platform.visitor());
    neighbour = new Neighbour(other);
  }

  @AfterEach
  void end() {
    stalled.forEach(SlowClient::close);
    neighbour.close();
  }

  @Test
  void searchesOfAnEntityWithNoRadicadosEnd() {
    tenant.as(Role.RADICADOR);

    assertThat(Crowd.of(12, n -> abuse.search().expect(200).number("total"))).containsOnly(0);
  }

  @Test
  void statementIsCutAtItsLimitOfTimeOrOfTemporaryFiles() throws Exception {
    Json endless = fileAfter("PERFORM pg_sleep(3600)").expectProblem(503, "consulta_excesiva");
    Json swollen =
        fileAfter(
                "PERFORM count(*) FROM (SELECT repeat(n::text, 200) FROM generate_series(1, 500000) n"
                    + " ORDER BY random() OFFSET 0) wide WHERE repeat <> ''")
            .expectProblem(503, "consulta_excesiva");

    assertThat(endless.text("detail")).contains("10 segundos");
    assertThat(swollen.text("detail")).contains("espacio temporal");
    assertThat(tenant.file().text("numero")).endsWith("000001");
  }

  @Test
  void entityBehindALockHoldsOnlyItsShareOfConnectionsAndThreads() throws Exception {
    Client clerk = tenant.as(Role.RADICADOR);
    Queue<Reply> replies = new ConcurrentLinkedQueue<>();
    CompletableFuture<?> crowd;
    try (var locker = Database.asSuperuser(server);
        var watcher = Database.asSuperuser(server)) {
      locker.run("BEGIN; LOCK %s.radicados", tenant.schema());
      crowd =
          CompletableFuture.runAsync(
              () -> Crowd.of(300, n -> replies.add(clerk.get("/radicados"))));

      await().until(() -> limitsIn(replies).containsAll(List.of(200, 5)));

      assertThat(
              watcher.texts(
                  "SELECT pid FROM pg_locks WHERE NOT granted AND relation = '%s.radicados'::regclass",
                  tenant.schema()))
          .hasSizeLessThanOrEqualTo(8);
      neighbour.isServed();
      tenant.visit("/ventanilla/entidad").expect(200);
    }
    crowd.join();
    assertThat(replies).extracting(Reply::status).containsOnly(200, 503);
  }

  @Test
  void stalledRequestsAreDroppedWhileAnUploadOnABadLineFinishes() throws Exception {
    byte[] file = Abuse.randomBytes(25 << 20);
    String path = "/api/v1" + abuse.portal() + "/ventanilla/archivos?nombre=plano.bin";
    LogTail log = LogTail.of(server);
    stalled.addAll(abuse.stallRequests(400));
    neighbour.isServed();
    tenant.login("admin", Tenant.PASSWORD).expect(200);

    try (var citizen = SlowClient.post(abuse.stranger(), path, "text/plain", file.length);
        var body = SlowClient.post(abuse.stranger(), "/api/v1/auth/token", "text/plain", 9999);
        var headers = SlowClient.withoutEndOfHeaders(abuse.stranger(), "/health/live")) {
      headers.send("X-Relleno: ".getBytes(UTF_8));
      // It lasts longer than the longest pause, and stops for a second after each mebibyte.
      for (int sent = 0; sent < file.length; sent += 1 << 20) {
        citizen.send(Arrays.copyOfRange(file, sent, sent + (1 << 20)));
        Stream.of(body, headers).forEach(SlowClient::trickle);
        Thread.sleep(Duration.ofSeconds(1).toMillis());
      }

      assertThat(citizen.answer())
          .startsWith("HTTP/1.1 201")
          .contains(HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(file)));
      await().until(() -> !headers.trickle() && !body.trickle());
    }
    for (SlowClient client : stalled) {
      assertThat(client.answer())
          .startsWith("HTTP/1.1 408")
          .contains("conexion_lenta", PAUSE_SECONDS + " segundos");
    }
    assertThat(log.complaints()).isEmpty();
  }

  @Test
  void tooManyStalledClientsGiveWayToNewOnesAndLeaveQuietly() throws Exception {
    LogTail log = LogTail.of(server);
    for (int n = 0; n < 1200; n++) {
      String type = n % 2 == 0 ? "application/json" : "application/x-www-form-urlencoded";
      stalled.add(SlowClient.post(abuse.stranger(), "/api/v1/auth/token", type, 9999));
    }

    SlowClient dropped = await().until(this::anyAnswered, client -> client != null);
    assertThat(dropped.answer()).startsWith("HTTP/1.1 503").contains("500 conexiones lentas");
    neighbour.isServed();
    abuse.attachLargestFile().expect(201);
    stalled.forEach(SlowClient::close);
    new PayaraThreads(legajo.payara()).awaitNoTransfer();
    assertThat(log.complaints()).isEmpty();
  }

  @Test
  void stalledDownloadsHoldLittleAndAreDroppedQuietly() throws Exception {
    String path = abuse.publishLargeFile();
    LogTail log = LogTail.of(server);
    stalled.addAll(abuse.stallDownloads(path, 150));
    stalled.addAll(abuse.stallDownloads("/docs/swagger-ui-bundle.js", 10));
    for (SlowClient client : stalled) {
      await().pollDelay(Duration.ZERO).until(client::hasAnswer);
    }

    neighbour.isServed();
    assertThat(abuse.stranger().get(path.replace("/api/v1", "")).expectFile())
        .isEqualTo(Abuse.randomBytes(Abuse.LARGE_FILE));
    stalled.subList(0, 75).forEach(SlowClient::close);
    new PayaraThreads(legajo.payara()).awaitNoTransfer();
    for (SlowClient client : stalled.subList(75, stalled.size())) {
      assertThat(client.drain()).isBetween(1L, 1L << 20);
    }
    assertThat(log.complaints()).isEmpty();
  }

  /** The process's own count of the bytes that it has read tells whether the file was. */
  @Test
  void headOfALargeFileDoesNotReadIt() throws IOException {
    String path = abuse.publishLargeFile().replace("/api/v1", "");
    new Events(server, tenant).awaitDelivered();
    long before = bytesRead();

    List<Reply> heads = Crowd.of(20, n -> abuse.stranger().send("HEAD", path, null));

    assertThat(heads)
        .extracting(head -> head.status() + " " + head.header("Content-Length"))
        .containsOnly("200 " + Abuse.LARGE_FILE);
    assertThat(bytesRead() - before).isLessThan(10L * Abuse.LARGE_FILE);
  }

  @Test
  void swollenWorkbooksAndJsonAreRefused() {
    tenant.as(Role.ARCHIVISTA);
    byte[] objects = ("{\"username\":[" + "{},".repeat(340_000) + "{}]}").getBytes(UTF_8);

    assertThat(Crowd.of(4, n -> abuse.importSwollenWorkbook()))
        .allSatisfy(reply -> assertThat(reply.expect(422).number("limite")).isPositive());
    assertThat(Crowd.of(30, n -> abuse.stranger().post("/auth/token", objects)))
        .allSatisfy(
            reply -> assertThat(reply.expectInvalid("cuerpo").text("detail")).contains("50000"));
  }

  @Test
  void largestPagesForManySlowReadersFitTheHeap() throws IOException {
    Client clerk = tenant.as(Role.RADICADOR);
    String longest = "ñ€".repeat(50_000);
    Crowd.of(4, n -> Stream.generate(() -> tenant.file("descripcion", longest)).limit(25).toList());

    for (int n = 0; n < 40; n++) {
      stalled.add(SlowClient.get(clerk, "/api/v1/radicados?limit=100"));
    }

    for (SlowClient client : stalled) {
      assertThat(client.answer()).matches("(?s)HTTP/1.1 (200.*ñ€|503.*servidor_ocupado).*");
    }
  }

  @Test
  void pageThatWouldNotFitIsRefusedAndASmallerOneIsServed() {
    Flow flow = Flow.publish(tenant, Flow.PLAIN);
    Map<String, Object> data = Map.of("lista", Collections.nCopies(24_000, Map.of()));
    Crowd.of(2, n -> Stream.generate(() -> flow.start("data", data)).limit(25).toList());

    Json refusal = flow.owner().get("/requests").expectProblem(503, "consulta_excesiva");

    assertThat(refusal.text("detail")).containsPattern("límite de [\\d,]+ MB");
    assertThat(flow.owner().get("/requests?limit=5").expect(200).list("items")).hasSize(5);
  }

  @Test
  void guessesUnderManyNamesAreLimitedAndStaffAtThatAddressStillSignIn() {
    Map<String, String> login =
        Map.of("tenant", tenant.slug(), "username", "admin", "password", Tenant.PASSWORD);
    abuse.stranger().post("/auth/token", login).expect(200);

    List<Reply> guesses = Crowd.of(40, n -> abuse.guessPassword());

    assertThat(guesses).extracting(Reply::status).contains(401, 429).isSubsetOf(401, 429, 503);
    abuse.stranger().post("/auth/token", login).expect(200);
  }

  @Test
  void oneAddressCannotAttach500MebibytesAndStillFilesItsText() {
    List<Reply> uploads = Stream.generate(abuse::attachLargestFile).limit(20).toList();

    assertThat(uploads).filteredOn(reply -> reply.status() == 201).hasSize(12);
    assertThat(uploads.get(19).expect(429).text("detail")).contains("código de seguimiento");
    abuse.stranger().post(abuse.portal() + "/pqrs", Tenant.petitionOf()).expect(201);
  }

  @Test
  void crowdThatAsksForAPublicInventoryGetsTheOneThatWasDrawn() {
    Json lote = tenant.publish(tenant.propose(tenant.closed(Rule.ELIMINATE, tenant.file())));

    List<byte[]> files = Crowd.of(20, n -> abuse.downloadInventory(lote).expectFile());

    assertThat(files).allSatisfy(file -> assertThat(file).isEqualTo(files.get(0)));
  }

  @Test
  void filingsGoOnWhileADayIsClosedAndReopened() {
    Runnable petition = () -> tenant.file("tipo_peticion", "peticion");
    Crowd.of(4, n -> Stream.generate(() -> run(petition)).limit(60).toList());
    var today = platform.clock().today();

    Crowd.of(5, n -> run(n == 0 ? () -> abuse.closeAndReopen(tenant.due(today, 3)) : petition));

    assertThat(tenant.as(Role.RADICADOR).all("/radicados"))
        .hasSize(244)
        .extracting(radicado -> radicado.date("vence"))
        .containsOnly(tenant.due(today, 15));
  }

  @Test
  void anotherEntitysScanIsReadBeforeABacklogOfThem() throws Exception {
    byte[] scan = Documents.picture("Solicitud de alumbrado", "jpeg");
    List<String> backlog = Stream.generate(() -> tenant.upload("a.jpg", scan)).limit(60).toList();
    tenant.file("archivos", backlog);
    try (var database = Database.asSuperuser(server)) {
      String waiting = "SELECT id FROM " + tenant.schema() + ".outbox WHERE lane = 'ocr'";
      await().until(() -> database.texts("%s", waiting).size() > 40);

      other.file("archivos", List.of(other.upload("a.jpg", scan)));
      Platform.awaitJson(
          other.as(Role.RADICADOR), "/busqueda?q=alumbrado", found -> found.has("items/0"));

      assertThat(database.texts("%s", waiting)).isNotEmpty();
      database.run("DELETE FROM %s.outbox", tenant.schema());
    }
  }

  private static long bytesRead() throws IOException {
    Path counts = Path.of("/proc", String.valueOf(legajo.payara().pid()), "io");
    return Long.parseLong(Files.readAllLines(counts).get(0).replace("rchar: ", ""));
  }

  private static boolean run(Runnable work) {
    work.run();
    return true;
  }

  /** Files a radicado whose insertion first runs a statement. */
  private Reply fileAfter(String statement) throws Exception {
    try (var database = Database.asSuperuser(server)) {
      database.run(
          """
          CREATE FUNCTION %1$s.heavy() RETURNS trigger LANGUAGE plpgsql AS $$BEGIN %2$s; RETURN NEW; END$$;
          CREATE TRIGGER heavy BEFORE INSERT ON %1$s.radicados FOR EACH ROW EXECUTE FUNCTION %1$s.heavy()
          """,
          tenant.schema(), statement);
      Reply reply = tenant.as(Role.RADICADOR).post("/radicados", Tenant.filing());
      database.run("DROP FUNCTION %s.heavy CASCADE", tenant.schema());
      return reply;
    }
  }

  private static List<Integer> limitsIn(Queue<Reply> replies) {
    return replies.stream()
        .map(reply -> reply.expectProblem(503, "servidor_ocupado").number("limite"))
        .toList();
  }

  private SlowClient anyAnswered() throws IOException {
    for (SlowClient client : stalled) {
      if (client.hasAnswer()) {
        return client;
      }
    }
    return null;
  }
}
