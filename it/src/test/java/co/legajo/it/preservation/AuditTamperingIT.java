package co.legajo.it.preservation;

import static co.legajo.it.preservation.SealedLog.ENTRIES;
import static co.legajo.it.preservation.SealedLog.sealFile;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.evidence.Digests;
import co.legajo.evidence.Stamped;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Tenant;
import co.legajo.it.support.Anchors;
import co.legajo.it.support.Verification;
import co.legajo.it.support.Zipped;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("full")
class AuditTamperingIT extends FeatureTest {
  private final Tenant tenant = newTenant();
  private final SealedLog log = new SealedLog(server(), tenant);

  @Test
  void entriesThatTheDatabasesOwnerChangedRemovedOrReorderedAreNamed() throws Exception {
    log.sealNews();
    String changed = log.entry(7);
    String removed = log.entry(5);
    String moved = log.entry(2);

    log.tamper("UPDATE audit_log SET actor = 'otro' WHERE seq = 7");
    assertThat(Verification.of(log.export()).expectFailures())
        .containsExactly("el asiento " + changed + " (n.º 7, sello 1) fue modificado.");

    log.tamper("DELETE FROM audit_log WHERE seq = 5");
    assertThat(Verification.of(log.export()).expectFailures())
        .hasSize(2)
        .startsWith("el asiento " + removed + " (n.º 5, sello 1) fue eliminado.");

    log.tamper(
        "UPDATE audit_log SET seq = -seq WHERE seq IN (2, 3); UPDATE audit_log SET seq = 5 + seq WHERE seq < 0");
    assertThat(Verification.of(log.export()).expectFailures())
        .hasSize(4)
        .startsWith("el asiento " + moved + " (n.º 2, sello 1) fue cambiado de orden.");
  }

  @Test
  void sealThatTheOwnerRemovedWithItsEntriesIsFoundInTheStore() throws Exception {
    log.sealNews();
    log.sealNews();
    String last =
        log.query(
                "SELECT id FROM %s.audit_log WHERE accion = 'document.radicado_creado' ORDER BY seq DESC")
            .get(0);

    log.tamper(
        "DELETE FROM worm_objects WHERE id IN (SELECT id FROM audit_seals WHERE numero = 2); DELETE FROM audit_seals WHERE numero = 2; DELETE FROM audit_log WHERE id = '"
            + last
            + "'");

    try {
      assertThat(Verification.of(log.export()).expectFailures())
          .singleElement()
          .asString()
          .contains(last, "sello 2) fue eliminado");
      assertThat(log.seal().toString()).contains("sello_desconocido");
    } finally {
      platform().setStatus(tenant, "inactive");
    }
  }

  @Test
  void gapOverTheWholeLogExcusesOnlyItsEndAndAdoptsNoDamagedSeal() throws Exception {
    log.sealNews();
    log.sealNews();
    String last =
        log.query(
                "SELECT id FROM %s.audit_log WHERE accion = 'document.radicado_creado' ORDER BY seq DESC")
            .get(0);
    String removed = log.entry(5);
    String moved = log.entry(2);
    Path stored = log.storedSeal(2);
    byte[] seal = Files.readAllBytes(stored);
    Stamped good = Stamped.parse(seal);
    byte[] token = good.token();
    token[token.length - 5] ^= 1;
    Files.write(
        stored.resolveSibling(new UUID(0, 0).toString()),
        new Stamped(good.head(), Base64.getEncoder().encodeToString(token), good.body()).bytes());
    log.tamper(
        """
        DELETE FROM worm_objects WHERE id IN (SELECT id FROM audit_seals);
        DELETE FROM audit_seals;
        DELETE FROM audit_unsealed;
        DELETE FROM audit_log WHERE seq >= (SELECT seq FROM audit_log WHERE id = '%s')
        """
            .formatted(last));

    reconcile().expect(200);
    log.seal();

    assertThat(log.query("SELECT sha256 FROM %s.audit_seals WHERE numero = 2"))
        .containsExactly(Digests.hex(seal));
    assertThat(
            Verification.of(log.export(), Anchors.of(server()))
                .expectInconclusive("faltan asientos sellados"))
        .contains("retrocedió a antes del sello 1.", "falta el asiento " + last);

    log.tamper(
        """
        DELETE FROM audit_log WHERE seq = 5;
        UPDATE audit_log SET seq = -seq WHERE seq IN (2, 3);
        UPDATE audit_log SET seq = 5 + seq WHERE seq < 0;
        INSERT INTO audit_log (id, ts, accion, actor, payload) VALUES ('%s', now(), 'auth.sesion_iniciada', 'ficticio', '{}')
        """
            .formatted(last));
    assertThat(Verification.of(log.export()).expectFailures())
        .hasSize(4)
        .startsWith("el asiento " + moved + " (n.º 2, sello 1) fue cambiado de orden.")
        .contains("el asiento " + removed + " (n.º 5, sello 1) fue eliminado.")
        .last()
        .asString()
        .contains(last, "cambiado de orden");
  }

  @Test
  void noRowCanDeclareAGap() throws Exception {
    log.sealNews();
    log.tamper(
        "INSERT INTO ledger_entries (name, body) SELECT 'hueco_' || sha256 || '_1', '1' FROM audit_seals");
    reconcile().expectProblem(503, "tenant_no_provisionado");
    log.tamper("DELETE FROM ledger_entries WHERE name ^@ 'hueco_'");
    reconcile().expect(200);

    log.sealNews();
    assertThat(Files.readString(log.storedSeal(log.seals())))
        .contains("epoca: 1")
        .doesNotContain("hueco_desde");
  }

  @Test
  void sealLostFromTheStoreIsMissed() throws Exception {
    log.sealNews();
    Path stored = log.storedSeal(1);
    byte[] seal = Files.readAllBytes(stored);

    Files.delete(stored);
    byte[] export = log.export();
    Files.write(stored, seal);

    assertThat(Verification.of(export).expectFailures()).containsExactly("falta el sello 1 de 1.");
  }

  @Test
  void exportAlteredAfterItsDownloadFails() throws Exception {
    log.sealNews();
    log.sealNews();
    Zipped export = Zipped.of(log.export());
    List<String> lines = export.text(ENTRIES).lines().toList();
    String second = lines.get(1) + "\n";
    String third = lines.get(2) + "\n";
    String edited = lines.get(1).replace("\"ts\": \"2", "\"ts\": \"3");

    assertThat(failuresOf(export.replacing(ENTRIES, second + third, third + second)))
        .first()
        .asString()
        .contains(log.entry(2), "cambiado de orden");
    assertThat(failuresOf(export.replacing(ENTRIES, second, second + second)))
        .singleElement()
        .asString()
        .contains("la línea 3");
    assertThat(
            failuresOf(
                export
                    .replacing(ENTRIES, lines.get(1), edited)
                    .replacing(
                        sealFile(1),
                        Digests.hex(lines.get(1).getBytes(UTF_8)),
                        Digests.hex(edited.getBytes(UTF_8)))))
        .containsExactly("el sello 1 fue alterado o sustituido.");
    assertThat(failuresOf(export.replacing(sealFile(2), "epoca: 1", "epoca: 2")))
        .containsExactly("el sello 2 fue alterado o sustituido.");
    assertThat(failuresOf(export.without(sealFile(2)).with("otro\nResultado: VÁLIDO", "")))
        .containsExactly("falta el sello 2 de 2.", "sobra el archivo otro?Resultado: VÁLIDO.");
    Verification.of(
            export
                .without(sealFile(2))
                .replacing("manifiesto.txt", "sellos: 2", "sellos: 1")
                .bytes())
        .expectOneLine("manifiesto");
    assertThat(
            Verification.of(
                    export
                        .with("sellos/00000001-2.txt", export.text(sealFile(1)))
                        .with(sealFile(1), "dañado")
                        .bytes())
                .expectPass())
        .contains("el sello 1 tiene una copia dañada");
  }

  @Test
  void identityIsCheckedOnlyAgainstTheAnchorsGiven() throws Exception {
    log.sealNews();
    byte[] export = log.export();

    assertThat(Verification.of(export).expectPass())
        .contains("no se comprobó la identidad")
        .containsPattern("huella SHA-256 [0-9a-f]{64}")
        .doesNotContain("VÁLIDO");
    assertThat(Verification.of(export, Anchors.impersonating(server())).expectFailures())
        .hasSize(2)
        .allMatch(line -> line.contains("no procede de un certificado de confianza"));
    Verification.of(export, "texto".getBytes(UTF_8)).expectOneLine("ningún certificado");
  }

  @Test
  void whatIsNoEvidenceOrIsCutShortGetsOneLine() throws Exception {
    byte[] export = log.export();

    Verification.of(Arrays.copyOf(export, export.length - 30)).expectOneLine("incompleto");
    Verification.of(new byte[0]).expectOneLine("no es una exportación");
    Verification.of(new Zipped(Map.of()).with("a.txt", "a").bytes())
        .expectOneLine("no es una exportación");
    Verification.run("no-existe.zip").expectOneLine("no se pudo leer");
    assertThat(Verification.run().lines())
        .singleElement()
        .asString()
        .contains("falta el argumento ARCHIVO");
  }

  /** Compares the entity with the WORM store, as a start does. */
  private Reply reconcile() {
    return platform().superadmin().post("/tenants/" + tenant.slug() + "/aprovisionamiento");
  }

  private static List<String> failuresOf(Zipped export) throws Exception {
    return Verification.of(export.bytes()).expectFailures();
  }
}
