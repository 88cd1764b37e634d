package co.legajo.it.preservation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Platform;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Role;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.support.Anchors;
import co.legajo.it.support.Database;
import co.legajo.it.support.Verification;
import co.legajo.it.support.Zipped;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("full")
class AuditSealingIT extends FeatureTest {
  private final Tenant tenant = newTenant();
  private final SealedLog log = new SealedLog(server(), tenant);

  @Test
  void idleEntityGetsNoNewSealAndSealsOutliveADisposal() throws Exception {
    Json file = tenant.closed(Rule.ELIMINATE, tenant.filePdf("oficio"));
    log.seal();
    tenant.destroy(file);
    assertThat(Verification.of(log.export(), Anchors.of(server())).expectPass())
        .endsWith("Resultado: VÁLIDO.");

    var idle = new SealedLog(server(), newTenant());
    idle.seal();
    idle.seal();
    assertThat(idle.seals()).isEqualTo(1);
    idle.sealNews();
    assertThat(idle.seals()).isEqualTo(2);
    assertThat(idle.query("SELECT accion FROM %1$s.audit_log JOIN %1$s.audit_unsealed USING (seq)"))
        .containsExactly("preservation.objeto_protegido");
    assertThat(Files.readString(Path.of(idle.storedSeal(2) + ".lock")))
        .contains("\"" + idle.tenant().clock().today().plusYears(10).plusDays(1));
  }

  @Test
  void entryThatCommitsLateGoesIntoTheNextSeal() throws Exception {
    String late;
    try (var slow = Database.asSuperuser(server())) {
      slow.connection().setAutoCommit(false);
      late = slow.texts(SealedLog.INSERT, tenant.schema(), 1).get(0);
      log.sealNews();
      slow.connection().commit();
    }
    assertThat(Verification.of(log.export()).expectPass()).contains("Aviso: el asiento " + late);

    log.seal();

    byte[] export = log.export();
    assertThat(Zipped.of(export).text(SealedLog.sealFile(log.seals()))).contains(late);
    assertThat(Verification.of(export).expectPass())
        .doesNotContain(late)
        .contains("sin sellar, que nada protege: 2.");
  }

  @Test
  void backlogIsSealedInBoundedBatches() throws Exception {
    try (var database = Database.asSuperuser(server())) {
      database.run(SealedLog.INSERT, tenant.schema(), 11_000);
    }
    int before = log.query("SELECT id FROM %s.audit_log").size();

    log.seal();

    byte[] export = log.export();
    assertThat(Zipped.of(export).text(SealedLog.sealFile(2))).contains("\nasientos: 5000\n");
    assertThat(Verification.byTheScript(export, Anchors.of(server())).expectPass())
        .contains("Sellos: 3.", "sellados e intactos: " + (before + 2) + ".");
  }

  @Test
  void suspendedEntityIsSealedAndAnInactiveOneIsNot() throws Exception {
    var inactive = new SealedLog(server(), newTenant());
    platform().setStatus(inactive.tenant(), "inactive");
    platform().suspend(tenant);

    log.seal();
    log.seal();
    inactive.seal();

    assertThat(log.seals()).isEqualTo(1);
    assertThat(inactive.seals()).isZero();
    platform().reactivate(tenant);
    assertThat(tenant.audit("entidad.conservacion_admitida"))
        .filteredOn(entry -> entry.text("payload/operacion").equals("audit-sealing"))
        .hasSize(1);
  }

  @Test
  void sealThatCouldNotBeLockedIsLockedByTheNextRun() throws Exception {
    try (var database = Database.asSuperuser(server());
        var fault =
            database.failCommits(
                tenant.schema(), "audit_log", "NEW.accion = 'preservation.objeto_protegido'")) {
      assertThat(log.seal().text("status")).isEqualTo("FAILED");
    }

    log.seal();

    assertThat(log.query("SELECT id FROM %s.worm_objects WHERE version_id IS NOT NULL")).hasSize(1);
    assertThat(Verification.of(log.export()).expectPass()).contains("Sellos: 1.");
  }

  @Test
  void auditorExportsTheEntitysLogAndTheSuperadminThePlatforms() throws Exception {
    log.seal();
    platform().runJob("audit-sealing", Platform.PLATFORM);
    tenant.as(Role.ADMIN).get("/auditoria/exportacion").expectForbidden();

    Reply reply = platform().superadmin().get("/auditoria/exportacion");

    assertThat(reply.header("Content-Type")).isEqualTo("application/zip");
    assertThat(Zipped.of(reply.expectFile()).text(SealedLog.ENTRIES))
        .contains(tenant.id())
        .doesNotContain("archive.trd_importada");
    assertThat(Verification.of(reply.bytes(), Anchors.of(server())).expectPass())
        .contains("«plataforma»", "Último sello");
    assertThat(Zipped.of(log.export()).text(SealedLog.ENTRIES))
        .contains("archive.trd_importada", "auditoria.exportada");
  }

  /** Every seal ever made depends on this text. */
  @Test
  void entryIsAlwaysWrittenTheSameWay() throws Exception {
    log.tamper(
        """
        INSERT INTO audit_log (id, seq, ts, accion, actor, payload) VALUES ('00000000-0000-7000-8000-000000000001', 0,
          '2030-01-02 03:04:05.12-05', 'a.b', 'ñandú', '{"zz": [1, null], "b": "\\"\\n"}')
        """);

    assertThat(Zipped.of(log.export()).text(SealedLog.ENTRIES))
        .startsWith(
            """
            {"id": "00000000-0000-7000-8000-000000000001", "ts": "2030-01-02T08:04:05.12Z", "seq": 0, "actor": "ñandú", \
            "accion": "a.b", "objeto": null, "payload": {"b": "\\"\\n", "zz": [1, null]}, "actor_id": null}
            """);
  }

  /** The commands of docs/evidence.md. */
  @Test
  void opensslAcceptsASealsTimeStamp(@TempDir Path directory) throws Exception {
    log.seal();
    Files.copy(log.storedSeal(1), directory.resolve("00000001-1.txt"));
    Files.write(directory.resolve("ca.pem"), Anchors.of(server()));
    String manual = Files.readString(Path.of("../docs/evidence.md"));
    String commands = manual.substring(manual.indexOf("sed '"), manual.lastIndexOf("```"));

    Process shell =
        new ProcessBuilder("sh", "-ec", commands)
            .directory(directory.toFile())
            .redirectErrorStream(true)
            .start();

    assertThat(new String(shell.getInputStream().readAllBytes(), UTF_8))
        .contains("Verification: OK");
  }
}
