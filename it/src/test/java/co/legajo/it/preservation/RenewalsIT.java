package co.legajo.it.preservation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.evidence.Digests;
import co.legajo.evidence.Leaf;
import co.legajo.evidence.Seal;
import co.legajo.it.client.Canary;
import co.legajo.it.client.Client;
import co.legajo.it.client.Disk;
import co.legajo.it.client.Events;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Role;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.client.Tramite;
import co.legajo.it.support.Anchors;
import co.legajo.it.support.Database;
import co.legajo.it.support.Zipped;
import co.legajo.launcher.verify.Verifier;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The renewal of signed answers and of audit seals. */
@Tag("full")
class RenewalsIT extends FeatureTest {
  private static final String RENEWED = "preservation.firma_renovada";

  private final Tenant tenant = newTenant();
  private final Disk disk = new Disk(server(), tenant);
  private final Events events = new Events(server(), tenant);

  @TempDir Path scratch;

  @Test
  void anAnswerIsRenewedBesideItsAnexoAndItsRenewalsGoWithIt() throws Exception {
    Canary canary = Canary.fresh();
    Client officer = tenant.as(Role.FUNCIONARIO);
    var tramite = new Tramite(tenant, tenant.file());
    Json salida = tramite.answer(officer, "cuerpo", canary.word());
    tramite.step(officer, "despachar", "medio", "personal");
    String anexo = Tenant.firstAnexoOf(salida);
    String renewal = anexo.replace("anexos", "firmas");
    byte[] signed = officer.get(anexo).expectFile();

    tenant.runJob("lta-renewal");
    assertThat(disk.query("SELECT provable_until > now() + interval '9 years' FROM %s.anexos"))
        .containsExactly("t");
    officer.get(renewal).expectNotFound();

    byte[] last = signed;
    for (int round = 1; round <= 2; round++) {
      disk.query("UPDATE %s.anexos SET provable_until = now() + interval '30 days' RETURNING id");
      platform().suspend(tenant);
      tenant.runJob("lta-renewal");
      tenant.runJob("lta-renewal");
      platform().reactivate(tenant);
      assertThat(tenant.audit(RENEWED)).hasSize(round);
      byte[] renewed = officer.get(renewal).expectFile();
      assertThat(renewed).startsWith(last).hasSizeGreaterThan(last.length);
      last = renewed;
    }
    assertThat(verify(last, Anchors.of(server()), Duration.ZERO)).endsWith("Resultado: VÁLIDO.");
    assertThat(officer.get(anexo).expectFile()).isEqualTo(signed);
    assertThat(
            officer
                .get("/radicados/" + salida.id() + "/firmas")
                .expect(200)
                .each("items", "anexo_id"))
        .containsExactly(salida.text("anexos/0/id"));
    tenant.newUser(Tenant.OTHER_OFFICE, "publica", Role.FUNCIONARIO).get(renewal).expectNotFound();

    events.awaitDelivered();
    Disk.Harm.REMOVE.to(
        disk.file(disk.query("SELECT id FROM %s.answer_renewals WHERE renewal = 2").get(0)));
    tenant.runJob("fixity");
    assertThat(officer.get(renewal).expectFile()).isEqualTo(last);

    tenant.destroy(tenant.closed(Rule.ELIMINATE, tramite.radicado()));
    assertThat(canary.placesOf(tenant, server())).isEmpty();
  }

  @Test
  void anIdleLogGetsASealThatOutlastsItsLastOne() throws Exception {
    var log = new SealedLog(server(), tenant);
    var brief = new FictitiousTimeServer(Duration.ofDays(30));
    byte[] trust = (new String(Anchors.of(server()), UTF_8) + brief.pem()).getBytes(UTF_8);
    sealWith(brief, log);
    log.seal();
    byte[] unrenewed = log.export();
    Duration later = Duration.ofDays(60);
    assertThat(verify(unrenewed, trust, Duration.ZERO)).endsWith("Resultado: VÁLIDO.");
    assertThat(verify(unrenewed, trust, later))
        .endsWith("Resultado: NO CONCLUYENTE: los sellos vencieron.");

    tenant.runJob("lta-renewal");
    tenant.runJob("lta-renewal");

    assertThat(log.seals()).isEqualTo(2);
    assertThat(tenant.audit(RENEWED)).hasSize(1);
    assertThat(verify(log.export(), trust, later)).endsWith("Resultado: VÁLIDO.");
  }

  /** Makes the log's first seal, as a server with that authority would have. */
  private void sealWith(FictitiousTimeServer authority, SealedLog log) throws Exception {
    List<Leaf> leaves = new ArrayList<>();
    for (String line : Zipped.of(log.export()).text(SealedLog.ENTRIES).lines().toList()) {
      JsonNode entry = new ObjectMapper().readTree(line);
      leaves.add(
          Leaf.of(entry.get("seq").asLong(), UUID.fromString(entry.get("id").asText()), line));
    }
    byte[] file =
        new Seal(UUID.fromString(tenant.id()), 1, Seal.NO_GAP, 1, Seal.NO_PREVIOUS, leaves)
            .stampedBy(authority::stamp)
            .bytes();
    try (var database = Database.asSuperuser(server())) {
      database.run(
          """
          SET search_path = %1$s;
          DELETE FROM audit_unsealed;
          INSERT INTO audit_seals (id, numero, epoca, sha256, sello) VALUES ('%2$s', 1, 1, '%3$s', decode('%4$s', 'hex'));
          INSERT INTO worm_objects (id, tipo, owner_id, source_id, sha256, tamano)
          VALUES ('%2$s', 'sello_auditoria', '%2$s', '%2$s', '%3$s', %5$d)
          """,
          tenant.schema(),
          "5e110000-0000-8000-8000-000000000001",
          Digests.hex(file),
          HexFormat.of().formatHex(file),
          file.length);
    }
  }

  private List<String> verify(byte[] file, byte[] trust, Duration fromNow) throws Exception {
    var lines = new ArrayList<String>();
    Verifier.verify(
        Files.write(scratch.resolve("evidencia"), file),
        null,
        Files.write(scratch.resolve("confianza.pem"), trust),
        Instant.now().plus(fromNow),
        lines::add);
    return lines;
  }
}
