package co.legajo.it.preservation;

import static co.legajo.it.support.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import co.legajo.it.client.Client;
import co.legajo.it.client.Disk;
import co.legajo.it.client.Disk.Harm;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Platform;
import co.legajo.it.client.Role;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.support.Database;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("full")
class FixityIT extends FeatureTest {
  private final Tenant tenant = newTenant();
  private final Client archivist = tenant.as(Role.ARCHIVISTA);
  private final Disk disk = new Disk(server(), tenant);

  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Damaged(Json owner, String kind, Harm harm, byte[] original) {}

  @Test
  void eachHarmToEachKindOfCopyIsFoundReportedAndRepaired() throws Exception {
    List<Damaged> all = new ArrayList<>();
    for (Harm harm : Harm.values()) {
      Json radicado = tenant.filePdf("oficio");
      Json intact = tenant.closed(Rule.KEEP, radicado);
      Json other = tenant.closed(Rule.KEEP, tenant.filePdf("otro"));
      all.add(new Damaged(radicado, "anexo", harm, Files.readAllBytes(disk.anexo(radicado))));
      all.add(
          new Damaged(intact, "indice", harm, Files.readAllBytes(disk.object(intact, "indice"))));
      all.add(new Damaged(other, "aip", harm, tenant.aip(other, 1)));
      tenant.aip(intact, 1);
    }
    tenant.runJob("fixity");
    assertThat(failures()).isEmpty();
    for (Damaged copy : all) {
      copy.harm().to(pathOf(copy));
    }

    tenant.runJob("fixity");
    tenant.runJob("fixity");

    for (Damaged copy : all) {
      assertThat(pathOf(copy)).hasBinaryContent(copy.original());
    }
    assertThat(failures())
        .extracting(
            one ->
                String.join(
                    " ",
                    one.text("pertenece_a"),
                    one.text("tipo"),
                    one.text("dano"),
                    one.text("estado")))
        .containsExactlyInAnyOrderElementsOf(
            all.stream()
                .map(
                    copy ->
                        String.join(
                            " ", copy.owner().id(), copy.kind(), copy.harm().reported, "reparado"))
                .toList());
    assertThat(tenant.audit("preservation.fixity_failed")).hasSize(9);
    assertThat(ownTotal("found")).isEqualTo(9);
    await().until(() -> gauge("failures") == total("found"));
    assertThat(archivist.all("/notificaciones"))
        .extracting(one -> one.text("tipo"))
        .containsExactly("copia_danada");
  }

  @Test
  void withNoGoodCopyTheReportSaysSoAndDownloadsFailUntilABackupIsPutBack() throws Exception {
    Json radicado = tenant.filePdf("oficio");
    Json file = tenant.closed(Rule.KEEP, radicado);
    byte[] aip = tenant.aip(file, 1);
    byte[] backup = Files.readAllBytes(disk.anexo(radicado));
    tenant.runJob("fixity");
    Harm.FLIP.to(disk.anexo(radicado));
    Harm.REMOVE.to(disk.object(file, "aip"));

    tenant.runJob("fixity");
    tenant.runJob("fixity");

    assertThat(archivist.all("/preservacion/fallos?estado=sin_copia"))
        .hasSize(2)
        .hasSameSizeAs(failures());
    assertThat(ownTotal("unrepaired")).isEqualTo(2);
    await().until(() -> gauge("unrepaired") == total("unrepaired"));
    assertThat(archivist.all("/notificaciones"))
        .extracting(one -> one.text("tipo"))
        .containsOnlyOnce("sin_copia_integra");
    archivist.get(Tenant.firstAnexoOf(radicado)).expectProblem(500, "sin_copia_integra");
    archivist.get("/expedientes/" + file.id() + "/aip").expectProblem(500, "sin_copia_integra");
    tenant.as(Role.FUNCIONARIO).get("/preservacion/fallos").expectForbidden();
    assertThat(health(archivist).number("danadas")).isEqualTo(2);

    Files.write(disk.anexo(radicado), backup);
    tenant.runJob("fixity");
    assertThat(tenant.aip(file, 1)).isEqualTo(aip);
    assertThat(ownTotal("unrepaired")).isZero();
    assertThat(health(archivist).number("danadas")).isZero();
    assertThat(health(archivist).number("integras")).isGreaterThanOrEqualTo(3);
  }

  @Test
  void resumedRunFinishesARepairThatWasCutShort() throws Exception {
    Json radicado = tenant.filePdf("oficio");
    tenant.aip(tenant.closed(Rule.KEEP, radicado), 1);
    Harm.REMOVE.to(disk.anexo(radicado));
    Json run;
    try (var database = Database.asSuperuser(server());
        var unused =
            database.failCommits(
                tenant.schema(), "audit_log", "NEW.accion = 'preservation.copia_reparada'")) {
      run = tenant.runJob("fixity");
    }
    assertThat(failures()).extracting(one -> one.text("estado")).containsExactly("detectado");

    platform().superadmin().post(Platform.pathOf(run) + "/restart").expect(202);
    platform().awaitRun(run);

    assertThat(failures()).extracting(one -> one.text("estado")).containsExactly("reparado");
  }

  @Test
  void theSummaryCountsOnlyTheCopiesOfWhatTheCallerMaySee() {
    Client uncleared = tenant.newUser(Tenant.OTHER_OFFICE, "publica", Role.ARCHIVISTA);
    tenant.file("archivos", List.of(tenant.upload("abierto.bin", new byte[1])));
    tenant.file(
        "archivos",
        List.of(tenant.upload("secreto.bin", new byte[1 << 20])),
        "nivel_acceso",
        "clasificada",
        "fundamento",
        "Ley 1712, art. 18");

    assertThat(health(archivist).number("bytes")).isGreaterThan(1 << 20);
    assertThat(health(uncleared).number("bytes")).isBetween(1, 1 << 20);
    tenant.as(Role.FUNCIONARIO).get("/preservacion/resumen").expectForbidden();
  }

  @Test
  void aRepairedVersionIsHeldAndLockedAsLongAsTheOldOne() throws Exception {
    Json file = tenant.closed(Rule.ELIMINATE, tenant.filePdf("oficio"));
    Path old = disk.object(file, "aip");
    archivist
        .post("/expedientes/" + file.id() + "/reapertura", Map.of("motivo", "Falta uno"))
        .expect(200);
    tenant.hold(file, "Litigio");
    await().until(() -> Disk.lockOf(old).text("legal_hold").equals("true"));
    Harm.FLIP.to(old);

    tenant.runJob("fixity");

    Path repaired = disk.object(file, "aip");
    assertThat(repaired).isNotEqualTo(old);
    assertThat(Disk.lockOf(repaired).text("legal_hold")).isEqualTo("true");
    assertThat(Disk.lockOf(repaired).text("locked_until"))
        .isEqualTo(Disk.lockOf(old).text("locked_until"));
  }

  @Test
  void rowsAreRestoredFromTheWormStoreAndAcceptNoOtherChange() throws Exception {
    Json lote = tenant.destroy(tenant.closed(Rule.ELIMINATE));
    disk.object(tenant.closed(Rule.KEEP), "indice");
    disk.object(lote, "acta_pdf");
    tenant.runJob("audit-sealing");
    Map<String, String> columns =
        Map.of(
            "sealed_indices", "xml", "actas", "json", "acta_pdfs", "pdf", "audit_seals", "sello");
    try (var database = Database.asSuperuser(server())) {
      for (String change : List.of("aips SET description = 'x'", "aip_parts SET path = 'x'")) {
        assertThatThrownBy(() -> database.run("UPDATE " + tenant.schema() + "." + change))
            .hasMessageContaining("append-only");
      }
      for (var column : columns.entrySet()) {
        String update = "UPDATE " + tenant.schema() + "." + column.getKey() + " SET ";
        for (String change :
            List.of(column.getValue() + " = 'x'", "fingerprints = '{}'", "id = id")) {
          assertThatThrownBy(() -> database.run(update + change))
              .hasMessageContaining("append-only");
        }
        database.run(
            "SET session_replication_role = replica; %s%s = 'x'; RESET session_replication_role",
            update, column.getValue());
      }
      tenant.runJob("fixity");
      for (var column : columns.entrySet()) {
        assertThat(
                database.texts(
                    "SELECT length(%s) > 1 FROM %s.%s",
                    column.getValue(), tenant.schema(), column.getKey()))
            .containsOnly("t");
      }
    }
    assertThat(failures())
        .extracting(one -> one.text("lugar") + " " + one.text("estado"))
        .containsOnly("base_de_datos reparado");
  }

  @Test
  void lostLockIsReportedAndWrittenAgainAndHidesNothingFromADestruction() throws Exception {
    Json file = tenant.closed(Rule.ELIMINATE, tenant.filePdf("oficio"));
    Json kept = tenant.closed(Rule.KEEP);
    List<Path> versions =
        List.of(disk.object(file, "aip"), disk.object(file, "indice"), disk.object(kept, "aip"));
    List<Path> locks = versions.stream().map(version -> Path.of(version + ".lock")).toList();
    Json hold = tenant.hold(file, "Litigio");
    awaitHeld(versions.subList(0, 2), true);
    List<Json> before = locksOf(versions);

    Harm.REMOVE.to(locks.get(0));
    tenant.runJob("fixity");
    Harm.TRUNCATE.to(locks.get(1));
    Files.writeString(
        locks.get(2), Files.readString(locks.get(2)).replace("until\":\"2", "until\":\"1"));
    tenant.runJob("fixity");

    assertThat(locksOf(versions)).isEqualTo(before);
    assertThat(failures())
        .extracting(
            one -> String.join(" ", one.text("lugar"), one.text("dano"), one.text("estado")))
        .containsExactlyInAnyOrder(
            "bloqueo ausente reparado", "bloqueo ilegible reparado", "bloqueo alterada reparado");

    archivist.delete("/expedientes/" + file.id() + "/holds/" + hold.id()).expect(204);
    awaitHeld(versions.subList(0, 2), false);
    Json lote = tenant.endorse(tenant.publish(tenant.propose(file)));
    Harm.REMOVE.to(locks.get(0));
    Harm.TRUNCATE.to(locks.get(1));
    assertThat(tenant.execute(lote).each("expedientes", "resultado")).containsExactly("eliminado");
    assertThat(versions.subList(0, 2)).noneMatch(version -> Files.exists(version.getParent()));
  }

  @Test
  void thePlatformsOwnObjectsAreRepairedToo() throws Exception {
    platform().runJob("audit-sealing", Platform.PLATFORM);
    String[] seal =
        disk.query(
                "SELECT id || ' ' || version_id FROM public.worm_objects WHERE version_id IS NOT NULL")
            .get(0)
            .split(" ", -1);
    Harm.REMOVE.to(
        server().data().resolve(Path.of("worm", new UUID(0, 0).toString(), seal[0], seal[1])));

    Json run = platform().runJob("fixity", Platform.PLATFORM);

    assertThat(run.find("entidades", "tenant", "plataforma").text("resultado"))
        .isEqualTo("completado");
    Json failure =
        platform()
            .superadmin()
            .get("/preservacion/fallos")
            .expect(200)
            .find("items", "objeto_id", seal[0]);
    assertThat(failure.text("estado")).isEqualTo("reparado");
  }

  @Test
  void whatAStoppedDestructionTookIsNotBroughtBack() throws Exception {
    Json radicado = tenant.filePdf("oficio");
    Json file = tenant.closed(Rule.ELIMINATE, radicado);
    Path aip = disk.object(file, "aip");
    Path index = disk.object(file, "indice");
    Json lote = tenant.endorse(tenant.publish(tenant.propose(file)));
    try (var database = Database.asSuperuser(server())) {
      var fault = database.failCommits(tenant.schema(), "tombstones", "true");
      archivist.post(Tenant.pathOf(lote) + "/ejecucion").expect(202);
      Platform.awaitJson(
          archivist,
          Tenant.pathOf(lote),
          now -> now.each("expedientes", "resultado").contains("fallido"));
      tenant.runJob("fixity");
      archivist.get(Tenant.firstAnexoOf(radicado)).expectProblem(409, "disposicion_en_curso");
      tenant.hold(file, "Litigio");
      fault.close();
    }
    tenant.runJob("disposal");
    assertThat(tenant.awaitExecuted(lote).each("expedientes", "resultado"))
        .containsExactly("omitido");

    for (String job : List.of("fixity", "aip-packaging", "worm-renewal")) {
      tenant.runJob(job);
    }

    assertThat(List.of(aip.getParent(), index.getParent(), disk.anexo(radicado)))
        .noneMatch(Files::exists);
    assertThat(failures()).isEmpty();
    archivist.get(Tenant.firstAnexoOf(radicado)).expectProblem(410, "eliminado");
  }

  private static void awaitHeld(List<Path> versions, boolean held) {
    await()
        .until(
            () ->
                locksOf(versions).stream()
                    .allMatch(lock -> lock.text("legal_hold").equals(String.valueOf(held))));
  }

  private static List<Json> locksOf(List<Path> versions) throws IOException {
    var locks = new ArrayList<Json>();
    for (Path version : versions) {
      locks.add(Disk.lockOf(version));
    }
    return locks;
  }

  private Path pathOf(Damaged copy) {
    return copy.kind().equals("anexo")
        ? disk.anexo(copy.owner())
        : disk.object(copy.owner(), copy.kind());
  }

  private List<Json> failures() {
    return archivist.all("/preservacion/fallos");
  }

  /** The installation's, which repairs in other tests' entities can change at any moment. */
  private static long total(String column) throws Exception {
    return sum(column, "true");
  }

  private long ownTotal(String column) throws Exception {
    return sum(column, "slug = '" + tenant.slug() + "'");
  }

  private static long sum(String column, String condition) throws Exception {
    try (var database = Database.asSuperuser(server())) {
      return Long.parseLong(
          database
              .texts("SELECT coalesce(sum(%s), 0) FROM fixity_totals WHERE %s", column, condition)
              .get(0));
    }
  }

  /** It may be a few seconds old. */
  private static double gauge(String name) {
    return platform()
        .superadmin()
        .get("/../../metrics")
        .text()
        .lines()
        .filter(line -> line.startsWith("legajo_fixity_" + name))
        .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
        .findFirst()
        .orElseThrow();
  }

  private static Json health(Client client) {
    return client.get("/preservacion/resumen").expect(200);
  }
}
