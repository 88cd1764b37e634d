package co.legajo.it.preservation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Canary;
import co.legajo.it.client.Client;
import co.legajo.it.client.Disk;
import co.legajo.it.client.Events;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Pdf;
import co.legajo.it.client.Role;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.support.Database;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What becomes of the files and write-once objects whose rows were lost. */
@Tag("full")
class OrphansIT extends FeatureTest {
  private static final String ORPHANS = "/preservacion/huerfanos";

  /**
   * Runs a statement, in which {@code %1$I} is a table and {@code %2$s} its columns, on all the
   * records.
   */
  private static final String ON_EACH_TABLE =
      """
      SET session_replication_role = replica;
      DO $$ DECLARE t record; BEGIN
        FOR t IN SELECT relname,
                   (SELECT string_agg(quote_ident(attname), ', ' ORDER BY attnum) FROM pg_attribute
                    WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = '') AS columns
                 FROM pg_class c
                 WHERE relnamespace = (SELECT current_schema::regnamespace) AND relkind = 'r'
                   AND relname !~ '^(audit_|ledger_|counters|account|session|flyway)'
                 ORDER BY relname LOOP
          EXECUTE format('%s', t.relname, t.columns);
        END LOOP;
      END $$
      """;

  private final Tenant tenant = newTenant();
  private final Client archivist = tenant.as(Role.ARCHIVISTA);
  private final Events events = new Events(server(), tenant);
  private final Disk disk = new Disk(server(), tenant);

  private interface Work {
    void run() throws Exception;
  }

  @Test
  void whatWasOfAnExpedienteGoesWithItAndNothingElseDoes() throws Exception {
    Canary packaged = Canary.fresh();
    Canary added = Canary.fresh();
    Canary refiled = Canary.fresh();
    Canary shared = Canary.fresh();
    Canary ofSurvivor = Canary.fresh();
    Canary loose = Canary.fresh();
    Json doomed = tenant.open(Rule.ELIMINATE);
    Json other = tenant.open(Rule.ELIMINATE);
    Json permanent = tenant.open(Rule.KEEP);
    Json known = tenant.file();
    Json survivor = tenant.file();
    tenant.link(other, known);
    lose(
        () -> {
          Json both = file(shared);
          attach(survivor, ofSurvivor);
          tenant.close(doomed, file(packaged), both, survivor);
          tenant.close(permanent, both);
          attach(known, added);
          file(refiled);
          file(loose);
        });

    Json[] closed = {tenant.close(doomed), tenant.close(other, file(refiled))};
    events.awaitDelivered();
    Json lote = tenant.destroy(closed);

    assertThat(lote.each("expedientes", "resultado")).containsOnly("eliminado");
    for (Canary gone : List.of(packaged, added, refiled)) {
      assertThat(gone.placesOf(tenant, server())).isEmpty();
    }
    for (Canary kept : List.of(shared, ofSurvivor, loose)) {
      assertThat(kept.placesOf(tenant, server())).anyMatch(place -> place.contains("/aside/"));
    }
    assertThat(shared.placesOf(tenant, server())).anyMatch(place -> place.startsWith("worm/"));
    assertThat(
            archivist
                .get("/expedientes/" + doomed.id() + "/lapida")
                .expect(200)
                .number("artefactos_preservacion_eliminados"))
        .isEqualTo(4);
    String acta = Tenant.pathOf(lote) + "/acta";
    String[] unreached = {"buzones", "correo enviado", "replaced-*", "huérfanos"};
    assertThat(String.join(" ", archivist.get(acta).expect(200).texts("fueraDeAlcance")))
        .contains(unreached);
    assertThat(Pdf.textOf(archivist.with("Accept", "application/pdf").get(acta).expectFile()))
        .contains(unreached);
  }

  @Test
  void aLostExpedienteGoesWithTheOneThatReplacesItOrThatAnArchivistNames() throws Exception {
    Canary remade = Canary.fresh();
    Canary named = Canary.fresh();
    Canary ofOtherSeries = Canary.fresh();
    List<Json> lost = new ArrayList<>();
    lose(
        () -> {
          tenant.closed(Rule.ELIMINATE, file(remade));
          lost.add(tenant.closed(Rule.ELIMINATE, file(named)));
          tenant.closed(Rule.KEEP, file(ofOtherSeries));
        });
    Json again = tenant.closed(Rule.ELIMINATE, file(remade), file(ofOtherSeries));
    tenant.runJob("sweep");

    Json listed = archivist.get(ORPHANS).expect(200);
    assertThat(listed.each("items", "tipo")).containsExactly("aip", "aip", "aip");
    String path = ORPHANS + "/" + listed.find("items", "numero", lost.get(0).text("numero")).id();
    Map<String, String> home = Map.of("expediente_id", again.id());
    tenant.as(Role.AUDITOR).get(ORPHANS).expectForbidden();
    Client uncleared = tenant.newUser(Tenant.OFFICE, "clasificada", Role.ARCHIVISTA);
    assertThat(uncleared.all(ORPHANS)).isEmpty();
    uncleared.get(path + "/archivo").expectNotFound();
    uncleared.put(path + "/expediente", home).expectNotFound();
    assertThat(named.isIn(archivist.get(path + "/archivo").expectFile())).isTrue();
    archivist.put(path + "/expediente", Map.of()).expectInvalid("expediente_id");
    archivist.put(path + "/expediente", home).expect(204);
    tenant.destroy(again);

    assertThat(remade.placesOf(tenant, server())).isEmpty();
    assertThat(named.placesOf(tenant, server())).isEmpty();
    assertThat(ofOtherSeries.placesOf(tenant, server())).hasSize(2);
    assertThat(archivist.all(ORPHANS)).hasSize(1);
  }

  @Test
  void whatMerelyResemblesAnOrphanDoesNotTakeIt() throws Exception {
    Canary form = Canary.fresh();
    Canary card = Canary.fresh();
    Canary first = Canary.fresh();
    Canary second = Canary.fresh();
    Json older = tenant.closed(Rule.ELIMINATE, file(form), file(card));
    lose(
        () -> {
          tenant.closed(Rule.ELIMINATE, file(form));
          file(card);
          Json twice = tenant.closed(Rule.ELIMINATE, file(first));
          tenant.aip(twice, 1);
          archivist
              .post("/expedientes/" + twice.id() + "/reapertura", Map.of("motivo", "Falta uno"))
              .expect(200);
          tenant.close(twice, file(second));
        });

    tenant.destroy(older, tenant.closed(Rule.ELIMINATE, file(first)));

    for (Canary kept : List.of(form, card, first, second)) {
      assertThat(kept.placesOf(tenant, server())).anyMatch(place -> place.contains("/aside/"));
    }
    assertThat(archivist.all(ORPHANS))
        .hasSize(3)
        .noneMatch(orphan -> orphan.has("expediente_id") || orphan.has("radicado_id"));
  }

  @Test
  void noOrphanIsTakenAwayFromAHold() throws Exception {
    Canary held = Canary.fresh();
    Canary refiled = Canary.fresh();
    lose(
        () -> {
          tenant.hold(tenant.closed(Rule.ELIMINATE, file(held)), "Litigio");
          file(refiled);
        });
    Json again = tenant.closed(Rule.ELIMINATE, file(held));
    Json refiling = file(refiled);
    tenant.runJob("sweep");

    Json listed = archivist.get(ORPHANS).expect(200);
    assertThat(listed.find("items", "tipo", "archivo").text("radicado_id"))
        .isEqualTo(refiling.id());
    Json orphan = listed.find("items", "tipo", "aip");
    assertThat(orphan.has("expediente_id")).isFalse();
    String path = ORPHANS + "/" + orphan.id() + "/expediente";
    archivist.put(path, Map.of("expediente_id", again.id())).expectProblem(409, "hold_vigente");
    tenant.hold(again, "Litigio");
    archivist.put(path, Map.of("expediente_id", again.id())).expect(204);
    archivist
        .put(path, Map.of("expediente_id", tenant.open(Rule.ELIMINATE).id()))
        .expectProblem(409, "hold_vigente");
  }

  @Test
  void whatCannotBeReadIsListedAndTriedAgainAndStopsNoDestruction() throws Exception {
    Json doomed = tenant.closed(Rule.ELIMINATE);
    String id = UUID.randomUUID().toString();
    Path file = Files.createDirectories(disk.aside(id));
    String object = UUID.randomUUID().toString();
    Path version = Files.createDirectories(worm().resolve(object).resolve(object));
    Path second = Files.createDirectories(disk.secondCopy(UUID.randomUUID().toString()));
    Files.setLastModifiedTime(second, FileTime.from(Instant.EPOCH));

    assertThat(tenant.destroy(doomed).text("expedientes/0/resultado")).isEqualTo("eliminado");

    assertThat(archivist.get(ORPHANS).expect(200).each("items", "tipo"))
        .containsExactly("ilegible", "ilegible", "ilegible");
    archivist
        .put(
            ORPHANS + "/" + object + "/expediente",
            Map.of("expediente_id", tenant.open(Rule.ELIMINATE).id()))
        .expectProblem(409, "huerfano_ilegible");
    for (Path unreadable : List.of(file, version, second)) {
      Files.delete(unreadable);
    }
    Files.writeString(file, "Legible");
    tenant.clock().movePast(tenant.clock().today());
    tenant.runJob("sweep");
    assertThat(archivist.get(ORPHANS).expect(200).each("items", "tipo")).containsExactly("archivo");
  }

  @Test
  void whatAnEarlierDestructionMissedIsSweptWholeOnceTheStoreLetsGo() throws Exception {
    Canary canary = Canary.fresh();
    Json doomed = tenant.open(Rule.ELIMINATE);
    lose(() -> tenant.close(doomed, file(canary)));
    Json lote = tenant.endorse(tenant.publish(tenant.propose(tenant.close(doomed))));
    disk.query(
        "INSERT INTO %s.settings VALUES ('barrido_huerfanos', '{\"day\": \""
            + tenant.clock().today()
            + "\"}') ON CONFLICT (name) DO UPDATE SET value = excluded.value RETURNING name");
    tenant.execute(lote);
    assertThat(canary.placesOf(tenant, server())).hasSize(2);

    events.awaitDelivered();
    setLegalHolds(true);
    tenant.clock().movePast(tenant.clock().today());
    tenant.runJob("sweep");
    assertThat(canary.placesOf(tenant, server())).hasSize(2);
    assertThat(archivist.all(ORPHANS)).hasSize(1);
    Disk.Harm.FLIP.to(disk.object(doomed, "huerfano"));
    tenant.runJob("fixity");
    assertThat(archivist.get("/preservacion/fallos").expect(200).each("items", "tipo"))
        .containsExactly("huerfano");

    events.awaitDelivered();
    setLegalHolds(false);
    tenant.runJob("sweep");
    assertThat(canary.placesOf(tenant, server())).isEmpty();
  }

  private Path worm() {
    return server().data().resolve("worm").resolve(tenant.id());
  }

  /** As somebody else may, in the store itself. */
  private void setLegalHolds(boolean held) throws Exception {
    try (Stream<Path> tree = Files.walk(worm())) {
      for (Path lock : tree.filter(path -> path.toString().endsWith(".lock")).toList()) {
        Files.writeString(lock, Files.readString(lock).replaceAll("true|false", "" + held));
      }
    }
  }

  /** Puts the records back as they were before some work, a day after it. */
  private void lose(Work work) throws Exception {
    events.awaitDelivered();
    try (var database = Database.asSuperuser(server())) {
      database.run("SET search_path = %s", tenant.schema());
      database.run(ON_EACH_TABLE, "CREATE TEMP TABLE was_%1$I AS SELECT %2$s FROM %1$I");
      work.run();
      events.awaitDelivered();
      database.run(
          ON_EACH_TABLE,
          "DELETE FROM %1$I; INSERT INTO %1$I (%2$s) OVERRIDING SYSTEM VALUE SELECT * FROM was_%1$I");
    }
    for (String store : List.of("content", "copies/files")) {
      // A file that is packaged before its turn comes gets no second copy.
      Path files = server().data().resolve(store).resolve(tenant.id());
      try (Stream<Path> tree = Files.exists(files) ? Files.walk(files) : Stream.empty()) {
        for (Path file : tree.toList()) {
          Files.setLastModifiedTime(file, FileTime.from(Instant.now().minus(Duration.ofHours(25))));
        }
      }
    }
  }

  private Json file(Canary canary) {
    return tenant.file("archivos", List.of(upload(canary)));
  }

  private void attach(Json radicado, Canary canary) {
    tenant
        .as(Role.RADICADOR)
        .post(
            "/radicados/" + radicado.id() + "/anexos", Map.of("archivos", List.of(upload(canary))))
        .expect(201);
  }

  private String upload(Canary canary) {
    return tenant.upload("oficio.txt", canary.word().getBytes(UTF_8));
  }
}
