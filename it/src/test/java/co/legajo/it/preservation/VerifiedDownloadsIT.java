package co.legajo.it.preservation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import co.legajo.it.client.Client;
import co.legajo.it.client.Disk;
import co.legajo.it.client.Disk.Harm;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Platform;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Role;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.support.Database;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A download of a damaged copy fails, and has it repaired. */
@Tag("full")
class VerifiedDownloadsIT extends FeatureTest {
  private final Tenant tenant = newTenant();
  private final Client archivist = tenant.as(Role.ARCHIVISTA);
  private final Disk disk = new Disk(server(), tenant);

  @Test
  void aDownloadNeverCompletesDamagedBytesAndHasThemRepaired() throws Exception {
    byte[] large = new byte[6 << 20];
    new Random(3).nextBytes(large);
    Json big = tenant.file("archivos", List.of(tenant.upload("plano.bin", large)));
    Json small = tenant.filePdf("oficio");
    Json file = tenant.closed(Rule.KEEP, big, small);
    byte[] aip = tenant.aip(file, 1);
    byte[] pdf = archivist.get(Tenant.firstAnexoOf(small)).expectFile();

    Harm.FLIP.to(disk.anexo(big));
    assertThatThrownBy(() -> archivist.get(Tenant.firstAnexoOf(big)))
        .isInstanceOf(UncheckedIOException.class);
    awaitRepaired(1);
    assertThat(archivist.get(Tenant.firstAnexoOf(big)).expectFile()).isEqualTo(large);

    // The package is damaged in the large document, and still gives the small one.
    Harm.FLIP.to(disk.object(file, "aip"));
    Harm.TRUNCATE.to(disk.anexo(small));
    archivist.get(Tenant.firstAnexoOf(small)).expectProblem(503, "archivo_danado");
    awaitRepaired(2);
    assertThat(archivist.get(Tenant.firstAnexoOf(small)).expectFile()).isEqualTo(pdf);
    assertThatThrownBy(() -> archivist.get("/expedientes/" + file.id() + "/aip"))
        .isInstanceOf(UncheckedIOException.class);
    awaitRepaired(3);
    assertThat(tenant.aip(file, 1)).isEqualTo(aip);
  }

  @Test
  void damagedIndexOrActaIsNeitherServedNorRenewed() throws Exception {
    Json lote = tenant.destroy(tenant.closed(Rule.ELIMINATE));
    Json file = tenant.closed(Rule.KEEP);
    tenant.aip(file, 1);
    disk.object(file, "indice");
    disk.object(lote, "acta_pdf");
    String acta = Tenant.pathOf(lote) + "/acta";
    Map<String, Supplier<Reply>> downloads =
        Map.of(
            "sealed_indices SET xml = xml",
                () -> archivist.get("/expedientes/" + file.id() + "/indice"),
            "actas SET json = json", () -> archivist.get(acta),
            "acta_pdfs SET pdf = pdf", () -> archivist.with("Accept", "application/pdf").get(acta));

    int repaired = 0;
    for (var download : downloads.entrySet()) {
      byte[] good = download.getValue().get().expectFile();
      addALineEnd(download.getKey());
      download.getValue().get().expectProblem(503, "archivo_danado");
      awaitRepaired(++repaired);
      assertThat(download.getValue().get().expectFile()).isEqualTo(good);
    }

    addALineEnd("sealed_indices SET provable_until = now(), xml = xml");
    addALineEnd("acta_pdfs SET provable_until = now(), pdf = pdf");
    assertThat(tenant.runJob("lta-renewal").toString()).contains("archivo_danado");
    assertThat(tenant.audit("preservation.firma_renovada")).isEmpty();
    awaitRepaired(repaired + 2);
    tenant.runJob("lta-renewal");
    assertThat(tenant.audit("preservation.firma_renovada")).hasSize(2);
  }

  /** A change that leaves the document readable, and fit to be signed again. */
  private void addALineEnd(String assignment) throws Exception {
    try (var database = Database.asSuperuser(server())) {
      database.run(
          "SET session_replication_role = replica; UPDATE %s.%s || decode('0a', 'hex')",
          tenant.schema(), assignment);
    }
  }

  private void awaitRepaired(int count) {
    Platform.awaitJson(
        archivist,
        "/preservacion/fallos?estado=reparado",
        page -> page.list("items").size() == count);
  }
}
