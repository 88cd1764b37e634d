package co.legajo.it.restore;

import static co.legajo.it.client.Role.ADMIN;
import static co.legajo.it.client.Role.ARCHIVISTA;
import static co.legajo.it.client.Role.RADICADOR;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.BusinessClock;
import co.legajo.it.client.Documentos;
import co.legajo.it.client.Events;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Platform;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.support.Database;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Provisioning an entity again compares it with its ledger, as a start does. */
@Tag("full")
class LedgerIT extends FeatureTest {
  private final Tenant tenant = newTenant();

  @Test
  void entriesOfTransactionsThatFailedAreNeitherReplayedNorTakenForARestore() throws Exception {
    Json radicado = tenant.file();
    Json expediente = tenant.closed(Rule.ELIMINATE, radicado);
    Json lote = tenant.endorse(tenant.publish(tenant.propose(expediente)));
    try (var database = Database.asSuperuser(server());
        var unused = database.failCommits(tenant.schema(), "ledger_entries", "true")) {
      assertThat(tenant.as(RADICADOR).post("/radicados", Tenant.filing("tipo", "interno")).status())
          .isGreaterThanOrEqualTo(500);
      orderUntil(lote, "fallido");
      tenant.hold(expediente, "Demanda");
    }
    assertThat(textsOf("tope_")).anyMatch(text -> text.contains("interno"));
    assertThat(textsOf("borrado_")).isNotEmpty().allMatch(text -> text.contains(radicado.id()));

    reconcile().expect(200);
    tenant.runJob("disposal");

    assertThat(entries("lapida_")).isEmpty();
    assertThat(tenant.audit("entidad.restauracion_detectada")).isEmpty();
    tenant.as(ARCHIVISTA).get("/radicados/" + radicado.id()).expect(200);
    assertThat(tenant.file("tipo", "interno").number("consecutivo")).isEqualTo(1);
  }

  @Test
  void actaWaitsForATombstoneThatCommittedAndDidNotReachTheLedger() throws Exception {
    Json lote =
        tenant.endorse(
            tenant.publish(tenant.propose(tenant.closed(Rule.ELIMINATE, tenant.file()))));
    try (var database = Database.asSuperuser(server())) {
      database.run(
          "CREATE TRIGGER fault BEFORE UPDATE ON %1$s.ledger_entries FOR EACH ROW WHEN (OLD.locked_through IS NULL) EXECUTE FUNCTION %1$s.refuse_change()",
          tenant.schema());
      orderUntil(lote, "eliminado");
      database.run("DROP TRIGGER fault ON %s.ledger_entries", tenant.schema());
    }
    Files.delete(entries("lapida_").get(0));
    assertThat(tenant.as(ARCHIVISTA).get(Tenant.pathOf(lote)).expect(200).text("estado"))
        .isEqualTo("en_ejecucion");

    reconcile().expect(200);

    assertThat(textsOf("lapida_")).singleElement().asString().contains(lote.id());
    assertThat(tenant.audit("entidad.restauracion_detectada")).isEmpty();
    tenant.runJob("disposal");
    tenant.awaitExecuted(lote);
  }

  @Test
  void entityIsNotServedWhileItsLedgerLacksAnEntryOrHasADamagedOne() throws Exception {
    tenant.file();
    Path entry = entries("tope_").get(0);
    Path elsewhere = entry.resolveSibling("Moved");
    Files.move(entry, elsewhere);
    assertNotServed();
    Files.move(elsewhere, entry);
    Path damaged = Files.writeString(entry.resolveSibling("lapida_" + "0".repeat(64)), "{}");
    Files.copy(lockOf(entry), lockOf(damaged));
    assertNotServed();
    Files.delete(damaged);

    reconcile().expect(200);

    assertThat(tenant.file().number("consecutivo")).isEqualTo(2);
  }

  /** The notice is dropped after the runs are queued, so a lock on it stops the retry there. */
  @Test
  void retriedEntityEntersServiceInTheCommitThatQueuesItsRunsAndDropsItsNotice() throws Exception {
    tenant.file();
    Path entry = entries("tope_").get(0);
    Path elsewhere = Files.move(entry, entry.resolveSibling("Moved"));
    assertNotServed();
    Files.move(elsewhere, entry);

    try (var database = Database.asSuperuser(server())) {
      database.run(
          "INSERT INTO restore_notices (slug, causa) VALUES ('%s', 'declarada')", tenant.slug());
      database.run(
          "BEGIN; SELECT FROM restore_notices WHERE slug = '%s' FOR UPDATE", tenant.slug());
      String status = "SELECT provisioning_status FROM tenants WHERE slug = '%s'";
      List<String> outOfService = database.texts(status, tenant.slug());
      CompletableFuture<Reply> retry = CompletableFuture.supplyAsync(this::reconcile);
      database.awaitSessionBehind();
      assertThat(database.texts(status, tenant.slug())).isEqualTo(outOfService);
      assertThat(
              database.texts(
                  "SELECT id FROM job_runs WHERE job IN ('fixity', 'audit-sealing') AND slug = '%s'",
                  tenant.slug()))
          .isEmpty();
      database.run("COMMIT");
      retry.get().expect(200);

      tenant.as(RADICADOR).get("/radicados").expect(200);
      assertThat(
              database.texts("SELECT causa FROM restore_notices WHERE slug = '%s'", tenant.slug()))
          .isEmpty();

      for (String job : List.of("fixity", "audit-sealing")) {
        String run =
            database
                .texts(
                    "SELECT id FROM job_runs WHERE job = '%s' AND slug = '%s'", job, tenant.slug())
                .get(0);
        Json queued =
            platform().superadmin().get("/jobs/" + job + "/executions/" + run).expect(200);
        assertThat(platform().awaitRun(queued).each("entidades", "tenant"))
            .containsExactly(tenant.slug());
      }
    }
  }

  @Test
  void blockOfNumbersAloneShowsThatOneEntityWentBack() throws Exception {
    for (int i = 0; i < 11; i++) {
      tenant.file();
    }
    try (var database = Database.asSuperuser(server())) {
      database.run(
          "DELETE FROM %1$s.ledger_entries WHERE body LIKE '%%:20}'; UPDATE %1$s.counters SET last_value = 4",
          tenant.schema());
    }

    reconcile().expect(200);

    Json found = tenant.as(ADMIN).get("/restauracion").expect(200);
    assertThat(found.texts("causas")).containsExactly("ledger");
    assertThat(found.find("numeracion", "serie", "entrada").number("minimo")).isEqualTo(21);
    tenant.as(ADMIN).post("/restauracion/numeracion", Map.of()).expect(200);
    assertThat(tenant.file().number("consecutivo")).isEqualTo(21);
  }

  @Test
  void whatWasRestrictedOrMaskedSinceTheBackupIsSoAgain() throws Exception {
    Map<String, String> reserve = Map.of("nivel_acceso", "reservada", "fundamento", "Ley");
    Json listed = tenant.close(tenant.open(Rule.ELIMINATE, "nombre", "Íntimo"));
    Json lote = tenant.publish(tenant.propose(listed));
    tenant
        .as(ARCHIVISTA)
        .post(Tenant.pathOf(lote) + "/ocultacion", Map.of("ocultar", List.of(listed.id())))
        .expect(200);
    // Past the first block of numbers, whose loss shows the restore.
    for (int i = 0; i < 10; i++) {
      tenant.file();
    }
    Json edited = tenant.file();
    Json linked = tenant.file();
    Json plain = tenant.file();
    Json expediente = tenant.open(Rule.KEEP);
    Json documento =
        Documentos.of(tenant)
            .add(
                tenant.open(Rule.KEEP),
                "Acta",
                "fecha_documento",
                tenant.clock().today().toString());
    List<String> paths =
        List.of(
            Documentos.pathOf(documento),
            "/radicados/" + edited.id(),
            "/expedientes/" + expediente.id(),
            "/radicados/" + linked.id());
    paths.subList(0, 3).forEach(path -> tenant.as(ARCHIVISTA).patch(path, reserve).expect(200));
    tenant.link(expediente, linked);
    new Events(server(), tenant).awaitDelivered();
    try (var database = Database.asSuperuser(server())) {
      database.run(
          """
          DELETE FROM %1$s.ledger_entries WHERE name ~ '^(nivel|ocultos|tope)';
          UPDATE %1$s.lote_items SET titulo_oculto = false;
          DELETE FROM %1$s.expediente_links WHERE NOT documento;
          DELETE FROM %1$s.counters;
          UPDATE %1$s.radicados SET nivel_acceso = 'publica', reserva_hasta = NULL;
          UPDATE %1$s.expedientes SET nivel_acceso = 'publica', reserva_hasta = NULL
          """,
          tenant.schema());
    }

    reconcile().expect(200);

    assertThat(tenant.visit("/eliminacion/" + lote.id()).expect(200).toString())
        .contains(listed.text("numero"))
        .doesNotContain("Íntimo");
    for (String path : paths) {
      assertThat(tenant.as(ARCHIVISTA).get(path).expect(200).text("nivel_acceso"))
          .isEqualTo("reservada");
    }
    assertThat(
            tenant.as(ARCHIVISTA).get("/radicados/" + plain.id()).expect(200).text("nivel_acceso"))
        .isEqualTo("publica");
  }

  @Test
  void archiveIsToldOfALoteThatNeedsANewOrder() throws Exception {
    Json lote = tenant.endorse(tenant.publish(tenant.propose(tenant.closed(Rule.ELIMINATE))));
    for (int i = 0; i < 11; i++) {
      tenant.file();
    }
    new Events(server(), tenant).awaitDelivered();
    try (var database = Database.asSuperuser(server())) {
      database.run(
          "DELETE FROM %1$s.ledger_entries WHERE name ~ '^tope'; DELETE FROM %1$s.counters",
          tenant.schema());
    }

    reconcile().expect(200);

    assertThat(tenant.as(ARCHIVISTA).all("/notificaciones"))
        .extracting(notice -> notice.text("asunto"))
        .contains("Lote " + lote.text("numero") + " por ordenar de nuevo");
  }

  @Test
  void renewalKeepsEntriesLockedInASuspensionToo() throws Exception {
    tenant.file();
    platform().suspend(tenant);
    tenant.clock().moveTo(tenant.clock().today().plusYears(9).plusMonths(1));

    tenant.runJob("worm-renewal");

    Instant end =
        tenant
            .clock()
            .today()
            .plusYears(10)
            .plusDays(1)
            .atStartOfDay(BusinessClock.BOGOTA)
            .toInstant();
    assertThat(lockOf(entries("tope_").get(0))).hasContent(end.toString());
  }

  private void assertNotServed() {
    reconcile().expectProblem(503, "tenant_no_provisionado");
    tenant.as(RADICADOR).get("/radicados").expectProblem(503, "tenant_no_provisionado");
  }

  /** Returns once no run is under way. */
  private void orderUntil(Json lote, String result) {
    tenant.as(ARCHIVISTA).post(Tenant.pathOf(lote) + "/ejecucion").expect(202);
    Platform.awaitJson(
        tenant.as(ARCHIVISTA),
        Tenant.pathOf(lote),
        now -> now.text("expedientes/0/resultado").equals(result));
    tenant.runJob("disposal");
  }

  private Reply reconcile() {
    return platform().superadmin().post("/tenants/" + tenant.slug() + "/aprovisionamiento");
  }

  private List<String> textsOf(String kind) throws Exception {
    var texts = new ArrayList<String>();
    for (Path entry : entries(kind)) {
      texts.add(Files.readString(entry));
    }
    return texts;
  }

  private List<Path> entries(String kind) throws Exception {
    try (var database = Database.asSuperuser(server());
        Stream<Path> files =
            Files.list(
                server()
                    .data()
                    .resolve(
                        Path.of(
                            "worm",
                            "ledger",
                            database.texts("SELECT id FROM installation").get(0),
                            tenant.id())))) {
      return files.filter(file -> file.toFile().getName().matches(kind + "\\w+")).toList();
    }
  }

  private static Path lockOf(Path entry) {
    return Path.of(entry + ".lock");
  }
}
