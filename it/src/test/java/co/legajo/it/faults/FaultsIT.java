package co.legajo.it.faults;

import static co.legajo.it.client.Role.RADICADOR;
import static co.legajo.it.support.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import co.legajo.it.client.Client;
import co.legajo.it.client.Pdf;
import co.legajo.it.client.Platform;
import co.legajo.it.client.Tenant;
import co.legajo.it.disposal.KilledDestruction;
import co.legajo.it.disposal.WholeLife;
import co.legajo.it.postal.KilledDrain;
import co.legajo.it.support.Database;
import co.legajo.it.support.Interruption;
import co.legajo.it.support.Scratch;
import co.legajo.it.support.Server;
import co.legajo.s3.S3Server;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.condition.EnabledIf;

/** The life of one cluster, in stages. {@code it/faults} runs the long form. */
@Tag("full")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class FaultsIT {
  private static final List<String> NO_DATABASE =
      List.of("tenant_estado_no_disponible", "base_no_disponible");
  private static final String NO_STORE = "almacen_no_disponible";

  private final Random random = new Random(Long.getLong("faults.seed", 1));
  private Disks disks;
  private Cluster cluster;
  private Server server;
  private Node a;
  private Node b;
  private Platform platform;
  private Load load;
  private Interruption sweep;

  static boolean inLongForm() {
    return Boolean.getBoolean("faults.long");
  }

  @BeforeAll
  void startBothAtOnce() throws Exception {
    disks = new Disks(inLongForm());
    cluster = new Cluster(disks);
    server = cluster.server();
    a = cluster.nodes().get(0);
    b = cluster.nodes().get(1);
    a.launch();
    b.start();
    a.awaitReady();
    platform = Platform.of(server);
    load = new Load(platform, random);
  }

  @AfterAll
  void stop() throws IOException {
    try (var unused = disks) {
      if (cluster != null) {
        cluster.close();
      }
    }
  }

  @Test
  @Order(1)
  void nodesThatStartTogetherMakeOneInstallation() throws Exception {
    assertThat(server.logs()).containsOnlyOnce("Migrating schema \"public\" to version \"1 ");
    assertThat(cluster.query("SELECT username FROM accounts")).containsExactly("admin");
    assertThat(cluster.query("SELECT name FROM installation_keys"))
        .containsExactlyInAnyOrder(
            "digest.key",
            "secrets.key",
            "token-private.der",
            "token-public.pem",
            "signing/0001-ca.pem");
    assertThat(server.logs()).doesNotContain(" SEVERE ", S3Server.SECRET_KEY);
    assertThat(new JobWork(cluster).byJob()).containsOnlyKeys(jobs());
  }

  @Test
  @Order(2)
  void suspensionOnOneNodeHoldsOnTheOtherAtTheNextRequest() {
    Tenant tenant = load.tenant();
    Client clerk = b.serving(tenant.as(RADICADOR));
    var operator = new Platform(a.serving(platform.superadmin()));
    clerk.get("/radicados").expect(200);
    operator.suspend(tenant);
    clerk.get("/radicados").expectProblem(403, "tenant_inactivo");
    operator.reactivate(tenant);
    clerk.get("/radicados").expect(200);
  }

  @Test
  @Order(3)
  void bothNodesOutliveARestartOfPostgres() throws Exception {
    sweep = new JobWork(cluster).byJob().get("sweep").call();
    try (var unused = sweep.stopHalfWay()) {
      load.during(
          "PostgreSQL restarted",
          NO_DATABASE,
          () -> {
            cluster.stopPostgres();
            load.awaitRefusals();
            cluster.startPostgres();
          });
    }
    assertBothAreReady();
  }

  @Test
  @Order(4)
  void recordLivesAndIsDestroyedWithEachRequestOnAnotherNode() throws Exception {
    new WholeLife(server).live();

    await("the acta's lock, which outlasts the present")
        .until(server.buckets().get("worm")::hasComplianceLock);
    server.buckets().values().forEach(bucket -> assertThat(bucket.markers("")).isEmpty());
    for (Path node : server.nodes()) {
      assertThat(node.resolve("content")).isEmptyDirectory();
      assertThat(node.resolve("worm")).isEmptyDirectory();
    }
    String future = Instant.now().plusSeconds(3600).toString();
    platform.superadmin().post("/demo/reloj", Map.of("ahora", future)).expectInvalid("ahora");
  }

  /** Its node lived on, and could not even record that the step had failed. */
  @Test
  @Order(5)
  void jobThatTheRestartCutShortIsTakenUpAgain() throws Exception {
    sweep.assertEndsAsIfUndisturbed();
  }

  @Test
  @Order(6)
  void onlyBytesWaitWhileTheS3ServerIsDown() throws Exception {
    Clerk.Filing filed = load.all(Clerk::filings).get(0);
    Client clerk = load.tenant().as(RADICADOR);
    load.during(
        "S3 server killed",
        List.of(NO_STORE),
        () -> {
          cluster.minio().kill();
          load.awaitRefusals();
          clerk.get(filed.anexo()).expectProblem(503, NO_STORE);
          clerk.post("/archivos?nombre=a.pdf", Pdf.of("Otro")).expectProblem(503, NO_STORE);
          clerk.get("/radicados/" + filed.radicado().id()).expect(200);
          assertBothAreReady();
          cluster.minio().start();
        });
  }

  @TestFactory
  @Order(7)
  @EnabledIf("inLongForm")
  Stream<DynamicTest> workGoesOnOnceAFullDiskHasRoom() {
    return Stream.of(
        dynamicTest("nodes", () -> fill(List.of(Disks.NODE_A, Disks.NODE_B), List.of(NO_STORE))),
        dynamicTest("S3 server", () -> fill(List.of(Disks.S3), List.of(NO_STORE))),
        dynamicTest("PostgreSQL", () -> fill(List.of(Disks.POSTGRES), NO_DATABASE)));
  }

  @TestFactory
  @Order(8)
  @EnabledIf("inLongForm")
  Stream<DynamicTest> everyJobSurvivesTheKillOfItsNode() {
    List<String> jobs = new ArrayList<>(jobs());
    Collections.shuffle(jobs, random);
    return jobs.stream().map(job -> dynamicTest(job, () -> killInTheMiddleOf(job)));
  }

  @Test
  @Order(9)
  @EnabledIf("inLongForm")
  void nodeFinishesTheJobsOfOneThatDiesWithPostgres() throws Exception {
    Interruption destruction = new KilledDestruction(server);
    Interruption drain = new KilledDrain(server);
    Database.Repair onlyOnA = cluster.keepJobsFrom(b);
    try (var unusedDestruction = destruction.stopHalfWay();
        var unusedDrain = drain.stopHalfWay()) {
      onlyOnA.close();
      assertThat(cluster.trapped()).isSameAs(a);
      load.during(
          "node and PostgreSQL killed",
          Stream.concat(Stream.of(Load.NO_ANSWER), NO_DATABASE.stream()).toList(),
          () -> {
            a.kill();
            load.rush();
            cluster.killPostgres();
            cluster.startPostgres();
          });
    }
    cluster.hurryEvents();
    drain.assertEndsAsIfUndisturbed();
    destruction.assertEndsAsIfUndisturbed();
  }

  @Test
  @Order(10)
  @EnabledIf("inLongForm")
  void nodeJoinsWithACopyOfTheKeysAndTheOtherLeaves() throws Exception {
    assertOtherKeysAreRefused();
    assertOtherStoresAreRefused();
    a.useKeys(Disks.copy(cluster.keys(), Scratch.fresh("copied-keys")));
    load.during(
        "one node in place of the other",
        List.of(Load.NO_ANSWER),
        () -> {
          load.ease();
          a.start();
          load.rush();
          b.close();
        });
  }

  @Test
  @Order(11)
  void nothingAcknowledgedIsLostAndNothingHappenedTwice() throws Exception {
    new Aftermath(cluster, load.tenant()).assertHolds(load);
    assertThat(server.buckets().get("worm").versions(""))
        .as("the write-once objects of every entity, the platform and the ledger")
        .extracting(version -> version.key())
        .doesNotHaveDuplicates();
    for (String table :
        cluster.query("SELECT oid::regclass FROM pg_class WHERE relname = 'audit_log'")) {
      assertThat(cluster.query("SELECT id FROM %s WHERE accion = 'evento.dead_letter'", table))
          .as(table)
          .isEmpty();
    }
    assertThat(platform.superadmin().all("/auditoria?accion=entidad.restauracion_detectada"))
        .isEmpty();
    assertThat(platform.superadmin().all("/auditoria?accion=tenant.updated"))
        .as("no entity was ever out of service")
        .extracting(entry -> entry.text("payload/despues/provisioning_status"))
        .containsOnly("active");
  }

  private void assertOtherKeysAreRefused() throws IOException {
    Path none = Files.createDirectory(Scratch.fresh("no-keys"));
    a.useKeys(none);
    assertThat(a.refusalWith(Map.of())).contains("las llaves de este nodo no son las de la base");
    assertThat(none).isEmptyDirectory();
    a.useKeys(cluster.keys());
  }

  private void assertOtherStoresAreRefused() throws IOException {
    assertThat(
            a.refusalWith(Map.of("LEGAJO_S3_WORM_BUCKET", cluster.minio().newBucket(true).name())))
        .contains("el almacén WORM no es el de esta base de datos");
    var noS3 = new HashMap<>(cluster.s3Settings());
    noS3.replaceAll((name, value) -> "");
    assertThat(a.refusalWith(noS3)).contains("guarda los documentos en S3");
    assertThat(
            a.refusalWith(
                Map.of("LEGAJO_S3_CONTENT_BUCKET", cluster.minio().newBucket(false).name())))
        .contains("el almacén de documentos no es el de esta base de datos");
  }

  /** PostgreSQL stops if it cannot write its log, and is then started again. */
  private void fill(List<String> names, List<String> refusals) throws Exception {
    load.during(
        "disk full on " + names,
        refusals,
        () -> {
          try (var unused = disks.fill(names)) {
            load.awaitRefusals();
          }
          cluster.startPostgresIfDown();
        });
    assertBothAreReady();
  }

  private void killInTheMiddleOf(String job) throws Exception {
    Interruption work = new JobWork(cluster).byJob().get(job).call();
    try (var trap = work.stopHalfWay()) {
      Node victim = cluster.trapped();
      load.during(
          "node killed in " + job,
          List.of(Load.NO_ANSWER),
          () -> {
            victim.kill();
            trap.close();
            load.rush();
            load.ease();
            victim.start();
          });
    }
    cluster.hurryEvents();
    work.assertEndsAsIfUndisturbed();
  }

  private void assertBothAreReady() {
    for (Node node : cluster.nodes()) {
      await()
          .until(
              () -> node.serving(platform.anonymous()).get("/../../health/ready").status() == 200);
    }
  }

  private List<String> jobs() {
    return platform.superadmin().get("/jobs").expect(200).each("items", "name");
  }
}
