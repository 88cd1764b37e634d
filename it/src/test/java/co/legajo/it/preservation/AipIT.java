package co.legajo.it.preservation;

import static co.legajo.it.preservation.PackageJudges.brokenMusts;
import static co.legajo.it.preservation.PackageJudges.commonsIp;
import static co.legajo.it.preservation.PackageJudges.requireSchemaValid;
import static co.legajo.it.support.Patience.await;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import co.legajo.it.client.BusinessClock;
import co.legajo.it.client.Client;
import co.legajo.it.client.Disk;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Role;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.support.Database;
import co.legajo.it.support.Zipped;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.xml.sax.SAXException;

@Tag("full")
class AipIT extends FeatureTest {
  private static final List<String> NAMES =
      List.of("Caf\u00e9.pdf", "Cafe\u0301.pdf", "Caf\u00e9.pdf", "../../<a>&\"%.sh", "METS.xml");

  private final Tenant tenant = newTenant();
  private final Client archivist = tenant.as(Role.ARCHIVISTA);
  private final Disk disk = new Disk(server(), tenant);

  @Test
  void holdsEveryDocumentUnderASafeNameAndTheSignedIndex() throws Exception {
    Json file = closedWithAwkwardNames();
    Zipped zip = Zipped.of(tenant.aip(file, 1));

    assertThat(zip.files().keySet())
        .allMatch(name -> name.matches("[\\w/.-]+") && !name.contains(".."));
    assertThat(documents(zip))
        .containsExactly("#!/bin/sh 0", "#!/bin/sh 1", "#!/bin/sh 2", "#!/bin/sh 3", "#!/bin/sh 4");
    assertThat(description(zip).each("radicados/0/anexos", "nombre")).isEqualTo(NAMES);
    assertThat(zip.text(named(zip, "premis.xml")))
        .contains(NAMES.get(0), NAMES.get(1), "&lt;a&gt;&amp;");
    assertThat(zip.text(named(zip, "indice.xml")))
        .contains("ArchiveTimeStamp")
        .isEqualTo(archivist.get("/expedientes/" + file.id() + "/indice").text());
    assertThat(Instant.parse(Disk.lockOf(disk.object(file, "aip")).text("locked_until")))
        .isEqualTo(
            file.date("retener_hasta").plusDays(1).atStartOfDay(BusinessClock.BOGOTA).toInstant());
    archivist.get(aipOf(file) + "?version=2").expectNotFound();
    archivist.post(aipOf(file) + "/reintento").expectProblem(409, "aip_guardado");
    archivist.get(aipOf(tenant.open(Rule.KEEP))).expectProblem(409, "expediente_abierto");
  }

  @Test
  void commonsIpAcceptsItAndRejectsItOnceTamperedWith(@TempDir Path scratch) throws Exception {
    byte[] aip = tenant.aip(closedWithAwkwardNames(), 1);
    for (byte[] sound : List.of(aip, tenant.aip(tenant.closed(Rule.KEEP), 1))) {
      Json report = commonsIp(sound, scratch);
      assertThat(brokenMusts(report)).isEmpty();
      assertThat(report.text("summary/result")).isEqualTo("VALID");
    }
    Zipped zip = Zipped.of(aip);
    String document = named(zip, "00002-Cafe.pdf");
    assertThat(commonsIp(zip.bytes(), scratch).text("summary/result")).isEqualTo("VALID");
    for (Zipped tampered :
        List.of(
            zip.replacing(document, "1", "7"),
            zip.without(document),
            zip.replacing(named(zip, "premis.xml"), "success", "failure"))) {
      assertThat(commonsIp(tampered.bytes(), scratch).text("summary/result")).isEqualTo("INVALID");
    }
  }

  @Test
  void itsMetadataFollowThePublishedSchemas() throws Exception {
    Json radicado = tenant.filePdf("oficio");
    Json file = tenant.closed(Rule.KEEP, radicado);
    Zipped zip = Zipped.of(tenant.aip(file, 1));
    Disk.Harm.FLIP.to(disk.anexo(radicado));
    tenant.runJob("fixity");

    String events = archivist.get(aipOf(file) + "/premis").text();
    String mets = zip.text(named(zip, "/METS.xml"));
    String premis = zip.text(named(zip, "premis.xml"));
    assertThat(events).contains("<eventType>recovery<", "<eventOutcome>fail<");
    for (String xml : List.of(mets, premis, zip.text(named(zip, "dc.xml")), events)) {
      requireSchemaValid(xml);
    }
    for (String xml :
        List.of(mets.replace("\"SHA-256\"", "\"SHA-9\""), premis.replace("eventType>", "kind>"))) {
      assertThatThrownBy(() -> requireSchemaValid(xml)).isInstanceOf(SAXException.class);
    }
  }

  @Test
  void isOnlyForWhoeverMaySeeEveryDocument() {
    Json file =
        tenant.closed(
            Rule.KEEP, tenant.filePdf("a", "nivel_acceso", "clasificada", "fundamento", "Ley"));
    tenant.aip(file, 1);
    Client uncleared = tenant.newUser(Tenant.OFFICE, "publica", Role.ARCHIVISTA);
    uncleared.get("/expedientes/" + file.id()).expect(200);
    uncleared.get(aipOf(file)).expectNotFound();
    uncleared.get(aipOf(file) + "/premis").expectNotFound();
  }

  @Test
  void aDamagedDocumentExhaustsTheTriesAndALateVersionIsAsItWasClosed() throws Exception {
    Json radicado = tenant.filePdf("primero", "asunto", "Antes");
    byte[] original = Files.readAllBytes(disk.anexo(radicado));
    disk.loseSecondCopy(radicado);
    Disk.Harm.FLIP.to(disk.anexo(radicado));
    Json file = tenant.closed(Rule.KEEP, radicado);
    archivist.get(aipOf(file)).expectProblem(409, "aip_pendiente");
    for (int run = 0; run < 6; run++) {
      tenant.runJob("aip-packaging");
    }
    assertThat(archivist.get(aipOf(file)).expectProblem(409, "aip_agotado").text("causa"))
        .isEqualTo("documento_danado");
    assertThat(tenant.audit("archive.aip_agotado")).hasSize(1);
    assertThat(disk.query("SELECT failures FROM %s.aips")).containsExactly("5");

    Files.write(disk.anexo(radicado), original);
    archivist
        .post("/expedientes/" + file.id() + "/reapertura", Map.of("motivo", "Falta uno"))
        .expect(200);
    archivist.patch("/expedientes/" + file.id(), Map.of("nombre", "Otro nombre")).expect(200);
    tenant
        .as(Role.RADICADOR)
        .patch("/radicados/" + radicado.id(), Map.of("asunto", "Después"))
        .expect(200);
    tenant.close(file, tenant.filePdf("segundo"));
    tenant.as(Role.FUNCIONARIO).post(aipOf(file) + "/reintento").expectForbidden();
    archivist.post(aipOf(file) + "/reintento").expect(204);

    Json first = description(Zipped.of(tenant.aip(file, 1)));
    assertThat(first.text("expediente/nombre")).isEqualTo("Expediente");
    assertThat(first.each("radicados", "asunto")).containsExactly("Antes");
    assertThat(description(Zipped.of(tenant.aip(file, 2))).each("radicados", "asunto"))
        .containsExactly("Después", "Solicitud");
    assertThat(archivist.get(aipOf(file)).expectFile()).isEqualTo(tenant.aip(file, 2));
  }

  @Test
  void packagingAndFixityGoOnInASuspensionAndNotInAnInactiveEntity() throws Exception {
    Json radicado = tenant.filePdf("oficio");
    Json file;
    try (var database = Database.asSuperuser(server())) {
      var fault = database.failCommits(tenant.schema(), "aip_parts", "true");
      file = tenant.closed(Rule.KEEP, radicado);
      await().until(() -> disk.query("SELECT failures > 0 FROM %s.aips").contains("t"));
      platform().setStatus(tenant, "inactive");
      fault.close();
    }
    tenant.runJob("aip-packaging");
    tenant.runJob("fixity");
    assertThat(disk.query("SELECT estado FROM %s.aips")).containsExactly("pendiente");
    assertThat(disk.query("SELECT count(intact) FROM %s.anexos")).containsExactly("0");

    platform().suspend(tenant);
    tenant.runJob("aip-packaging");
    Disk.Harm.REMOVE.to(disk.anexo(radicado));
    tenant.runJob("fixity");
    assertThat(disk.anexo(radicado)).exists();
    platform().reactivate(tenant);
    archivist.get(aipOf(file)).expectFile();
    assertThat(tenant.audit("entidad.conservacion_admitida"))
        .extracting(entry -> entry.text("payload/operacion"))
        .containsOnlyOnce("aip-packaging", "fixity");
  }

  @Test
  void aPackageOnItsWayKeepsDisposalWaitingButNoHold() throws Exception {
    Json file = tenant.closed(Rule.ELIMINATE, tenant.filePdf("oficio"));
    tenant.aip(file, 1);
    Json lote = tenant.endorse(tenant.publish(tenant.propose(file)));
    try (var transfer = Database.asSuperuser(server())) {
      transfer.run("SELECT pg_advisory_lock(hashtextextended('legajo.transfer.%s', 0))", file.id());
      archivist.post(Tenant.pathOf(lote) + "/ejecucion").expect(202);
      transfer.awaitSessionBehind();
      tenant.hold(file, "Litigio");
    }
    assertThat(tenant.awaitExecuted(lote).each("expedientes", "resultado"))
        .containsExactly("omitido");
    archivist.get(aipOf(file)).expectFile();
  }

  private Json closedWithAwkwardNames() {
    List<String> files = new ArrayList<>();
    NAMES.forEach(
        name -> files.add(tenant.upload(name, ("#!/bin/sh " + files.size()).getBytes(UTF_8))));
    return tenant.closed(Rule.ELIMINATE, tenant.file("archivos", files), tenant.file());
  }

  private static String aipOf(Json expediente) {
    return "/expedientes/" + expediente.id() + "/aip";
  }

  private static String named(Zipped zip, String ending) {
    return zip.files().keySet().stream()
        .filter(name -> name.endsWith(ending))
        .findFirst()
        .orElseThrow();
  }

  private static List<String> documents(Zipped zip) {
    return zip.files().keySet().stream()
        .filter(name -> name.contains("/original/data/"))
        .map(zip::text)
        .toList();
  }

  private static Json description(Zipped zip) throws IOException {
    return new Json(new ObjectMapper().readTree(zip.text(named(zip, "expediente.json"))));
  }
}
