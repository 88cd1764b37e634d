package co.legajo.it.preservation;

import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Canary;
import co.legajo.it.client.Client;
import co.legajo.it.client.Disk;
import co.legajo.it.client.Disk.Harm;
import co.legajo.it.client.Events;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Pdf;
import co.legajo.it.client.Role;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.publication.Showcase;
import co.legajo.it.support.Database;
import co.legajo.it.support.ReleasedSchema;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("full")
class SecondCopiesIT extends FeatureTest {
  private final Tenant tenant = newTenant();
  private final Client archivist = tenant.as(Role.ARCHIVISTA);
  private final Disk disk = new Disk(server(), tenant);
  private final Events events = new Events(server(), tenant);

  @Test
  void eitherCopyOfAFileInNoPackageIsRepairedFromTheOther() throws Exception {
    Json secret = tenant.filePdf("oficio", "nivel_acceso", "clasificada", "fundamento", "Ley 1712");
    String version = new Showcase(tenant).propose(secret, "tachada").id();
    String anexo = secret.text("anexos/0/id");
    String other = tenant.filePdf("otro").text("anexos/0/id");
    Json downloaded = tenant.filePdf("descargado");
    events.awaitDelivered();
    Map<String, byte[]> originals = new HashMap<>();
    for (String file : List.of(version, anexo, other, downloaded.text("anexos/0/id"))) {
      originals.put(file, Files.readAllBytes(disk.file(file)));
    }

    Harm.TRUNCATE.to(disk.anexo(downloaded));
    archivist.get(Tenant.firstAnexoOf(downloaded)).expectProblem(503, "archivo_danado");
    events.awaitDelivered();
    Harm.REMOVE.to(disk.file(anexo));
    Harm.FLIP.to(disk.file(version));
    Harm.FLIP.to(disk.secondCopy(other));
    tenant.runJob("fixity");

    originals.forEach(
        (file, bytes) -> {
          assertThat(disk.file(file)).hasBinaryContent(bytes);
          assertThat(disk.secondCopy(file)).hasBinaryContent(bytes);
        });
    assertThat(failures())
        .containsExactlyInAnyOrder(
            "anexo contenido truncada reparado",
            "anexo contenido ausente reparado",
            "version_publica contenido alterada reparado",
            "anexo segunda_copia alterada reparado");
  }

  @Test
  void aPackageTakesItsPlaceUntilThePackageIsDestroyedAndDisposalReachesIt() throws Exception {
    Canary canary = Canary.fresh();
    Json shared = tenant.filePdf("compartido");
    Json secret =
        tenant.filePdf("secreto", "nivel_acceso", "clasificada", "fundamento", "Ley 1712");
    String version = new Showcase(tenant).propose(secret, canary.word()).id();
    Path copy = disk.secondCopy(shared.text("anexos/0/id"));
    tenant.link(tenant.open(Rule.KEEP), shared);
    events.awaitDelivered();
    assertThat(copy).hasSameBinaryContentAs(disk.anexo(shared));

    Json closed = tenant.closed(Rule.ELIMINATE, shared, secret);
    events.awaitDelivered();
    assertThat(copy).doesNotExist();
    assertThat(canary.placesOf(tenant, server()))
        .contains(server().data().relativize(disk.secondCopy(version)).toString());

    tenant.destroy(closed);
    events.awaitDelivered();
    assertThat(canary.placesOf(tenant, server())).isEmpty();
    assertThat(copy).hasSameBinaryContentAs(disk.anexo(shared));
    assertThat(failures()).isEmpty();
  }

  @Test
  void anexosOfTheFirstReleaseGetTheirsFromFixityInASuspensionToo() throws Exception {
    Json radicado = tenant.filePdf("oficio");
    disk.loseSecondCopy(radicado);
    try (var released = ReleasedSchema.on(server())) {
      String columns = "id, radicado_id, orden, nombre, formato, tamano, sha256, anexado_at";
      Database database = released.database();
      database.run(
          "SET session_replication_role = replica; INSERT INTO anexos (%1$s) SELECT %1$s FROM %2$s.anexos",
          columns, tenant.schema());
      released.upgrade();
      database.run(
          "DELETE FROM %1$s.anexos; INSERT INTO %1$s.anexos SELECT * FROM anexos", tenant.schema());
    }
    assertThat(waiting()).isOne();

    platform().suspend(tenant);
    tenant.runJob("fixity");
    platform().reactivate(tenant);

    assertThat(disk.secondCopy(radicado.text("anexos/0/id")))
        .hasSameBinaryContentAs(disk.anexo(radicado));
    assertThat(waiting()).isZero();
    assertThat(failures()).isEmpty();
  }

  @Test
  void aDamagedOriginalIsReportedAndNeverCopied() throws Exception {
    String upload = tenant.upload("oficio.pdf", Pdf.of("oficio"));
    Harm.FLIP.to(disk.file(upload));
    tenant.file("archivos", List.of(upload));
    events.awaitDelivered();

    assertThat(disk.secondCopy(upload)).doesNotExist();
    assertThat(failures()).containsExactly("anexo contenido alterada sin_copia");
  }

  private int waiting() {
    return archivist.get("/preservacion/resumen").expect(200).number("sin_segunda_copia");
  }

  private List<String> failures() {
    return archivist.all("/preservacion/fallos").stream()
        .map(
            one ->
                String.join(
                    " ", one.text("tipo"), one.text("lugar"), one.text("dano"), one.text("estado")))
        .toList();
  }
}
