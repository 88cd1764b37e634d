package co.legajo.it.signing;

import static co.legajo.it.support.Patience.await;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Pdf;
import co.legajo.it.client.Role;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.client.Tramite;
import co.legajo.it.support.Anchors;
import co.legajo.it.support.Database;
import co.legajo.print.VeraPdf;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SignaturesIT extends FeatureTest {
  private static final String RENEWED = "preservation.firma_renovada";

  private final Tenant tenant = newTenant();
  @TempDir Path scratch;

  @Test
  @Tag("full")
  void xmlsecAcceptsTheIndexAlsoOnceRenewedAndRejectsAChangedOne() throws Exception {
    Json expediente = tenant.closed(Rule.KEEP, tenant.filePdf("Oficio"));
    var judges = new Judges(scratch, Anchors.of(server()));
    String index = index(expediente);

    judges.xmlsec(index.getBytes(UTF_8)).expectSuccess();
    Program changed = judges.xmlsec(index.replace("oficio.pdf", "oficia.pdf").getBytes(UTF_8));
    assertThat(changed.exit()).isNotZero();
    assertThat(changed.output()).contains("FAIL");

    ageSignatures();
    tenant.runJob("lta-renewal");
    assertThat(index(expediente)).isNotEqualTo(index);
    judges.xmlsec(index(expediente).getBytes(UTF_8)).expectSuccess();
  }

  @Test
  @Tag("full")
  void veraPdfAndPdfsigAcceptTheActaAlsoOnceRenewedAndRejectAChangedOne() throws Exception {
    Json lote = tenant.destroy(tenant.close(tenant.open(Rule.ELIMINATE, "nombre", "Año 漢字 🙂")));
    var judges = new Judges(scratch, Anchors.of(server()));
    byte[] issued = acta(lote);
    ageSignatures();
    tenant.runJob("lta-renewal");
    byte[] renewed = acta(lote);

    assertThat(renewed).startsWith(issued).hasSizeGreaterThan(issued.length);
    for (byte[] pdf : List.of(issued, renewed)) {
      assertThat(VeraPdf.brokenClauses(pdf)).isEmpty();
      assertThat(judges.pdfsig(pdf)).isEqualTo("Signature is Valid.");
      byte[] changed = pdf.clone();
      changed["%PDF-1.7\n%".length()] = 'x';
      assertThat(VeraPdf.brokenClauses(changed)).containsExactly("6.1.2");
      assertThat(judges.pdfsig(changed)).isEqualTo("Digest Mismatch.");
    }
  }

  @Test
  @Tag("full")
  void veraPdfAndPdfsigAcceptAnAnswerWithTwoSigners() throws Exception {
    Client first = tenant.as(Role.FUNCIONARIO);
    Client second = tenant.newUser(Tenant.OFFICE, "publica", Role.FUNCIONARIO);
    var tramite = new Tramite(tenant, tenant.file());
    tramite.step(first, "redactar", "cuerpo", "Año\t漢字 🙂");
    tramite.step(first, "someter", "firmantes", List.of(Tramite.idOf(first), Tramite.idOf(second)));
    tramite.step(first, "firmar");
    Json salida = tramite.seal(second);
    byte[] pdf = second.get(Tenant.firstAnexoOf(salida)).expectFile();
    assertThat(VeraPdf.brokenClauses(pdf)).isEmpty();
    assertThat(new Judges(scratch, Anchors.of(server())).pdfsig(pdf))
        .isEqualTo("Signature is Valid.");
    try (PDDocument signed = Loader.loadPDF(pdf)) {
      assertThat(signed.getSignatureDictionaries())
          .filteredOn(signature -> signature.getName() != null)
          .hasSize(2);
    }
  }

  @Test
  void signaturesAreRenewedInASuspendedEntityAndNotInAnInactiveOne() throws Exception {
    Json lote = tenant.destroy(tenant.closed(Rule.ELIMINATE));
    Json expediente = tenant.closed(Rule.KEEP);
    byte[] json = tenant.as(Role.AUDITOR).get(Tenant.pathOf(lote) + "/acta").expectFile();
    assertThat(expediente.text("indice_sellado")).isEqualTo("true");
    assertThat(index(expediente))
        .containsOnlyOnce("<xades141:ArchiveTimeStamp")
        .contains("no es una entidad de certificación acreditada");
    assertThat(Pdf.textOf(acta(lote)))
        .contains(
            HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(json)),
            "no es una entidad de certificación acreditada");
    tenant.runJob("lta-renewal");
    assertThat(tenant.audit(RENEWED)).isEmpty();

    ageSignatures();
    platform().setStatus(tenant, "inactive");
    tenant.runJob("lta-renewal");
    try (var database = Database.asSuperuser(server())) {
      assertThat(
              database.texts(
                  "SELECT renewal FROM %1$s.sealed_indices UNION SELECT renewal FROM %1$s.acta_pdfs",
                  tenant.schema()))
          .containsExactly("0");
    }
    platform().suspend(tenant);
    tenant.runJob("lta-renewal");
    tenant.runJob("lta-renewal");
    platform().reactivate(tenant);

    assertThat(tenant.audit(RENEWED)).hasSize(2);
    assertThat(tenant.audit("entidad.conservacion_admitida"))
        .filteredOn(entry -> entry.text("payload/operacion").equals("lta-renewal"))
        .hasSize(1);
    assertThat(index(expediente).split("<xades141:ArchiveTimeStamp")).hasSize(3);
    try (var pdf = Loader.loadPDF(acta(lote))) {
      assertThat(pdf.getSignatureDictionaries())
          .extracting(signature -> signature.getSubFilter())
          .containsExactly("ETSI.CAdES.detached", "ETSI.RFC3161", "ETSI.RFC3161");
    }
    awaitStored(expediente, "indice", "firma_lta_renovada");
    awaitStored(lote, "acta", "acta_pdf", "acta_pdf");
  }

  @Test
  void renewalsAreDestroyedWithTheirExpediente() throws Exception {
    Json expediente = tenant.closed(Rule.ELIMINATE);
    ageSignatures();
    tenant.runJob("lta-renewal");
    awaitStored(expediente, "indice", "firma_lta_renovada");

    tenant.destroy(expediente);
    tenant.runJob("index-sealing");

    awaitStored(expediente);
    try (var database = Database.asSuperuser(server())) {
      assertThat(database.texts("SELECT id FROM %s.sealed_indices", tenant.schema())).isEmpty();
    }
  }

  /** Real time cannot be moved, so the signatures are made to look about to expire. */
  private void ageSignatures() throws Exception {
    try (var database = Database.asSuperuser(server())) {
      database.run("SET session_replication_role = replica");
      for (String table : List.of("sealed_indices", "acta_pdfs")) {
        database.run(
            "UPDATE %s.%s SET provable_until = now() + interval '30 days'", tenant.schema(), table);
      }
    }
  }

  private void awaitStored(Json owner, String... kinds) throws Exception {
    try (var database = Database.asSuperuser(server())) {
      await()
          .untilAsserted(
              () ->
                  assertThat(
                          database.texts(
                              "SELECT tipo FROM %s.worm_objects WHERE owner_id = '%s' AND tipo <> 'aip' AND version_id IS NOT NULL",
                              tenant.schema(), owner.id()))
                      .containsExactlyInAnyOrder(kinds));
    }
  }

  private String index(Json expediente) {
    return new String(
        tenant.as(Role.AUDITOR).get("/expedientes/" + expediente.id() + "/indice").expectFile(),
        UTF_8);
  }

  private byte[] acta(Json lote) {
    return tenant
        .as(Role.AUDITOR)
        .with("Accept", "application/pdf")
        .get(Tenant.pathOf(lote) + "/acta")
        .expectFile();
  }
}
