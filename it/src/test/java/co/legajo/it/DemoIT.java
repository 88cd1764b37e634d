package co.legajo.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import co.legajo.it.client.Client;
import co.legajo.it.client.Json;
import co.legajo.it.client.Pdf;
import co.legajo.it.client.Tenant;
import co.legajo.it.support.Launcher;
import co.legajo.it.support.Scratch;
import co.legajo.it.support.Server;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** What a visitor finds. The launcher that fills it is killed, and a second one serves it. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Tag("full")
class DemoIT {

  private final LocalDate today = LocalDate.now(ZoneId.of("America/Bogota"));
  private String firstOutput;
  private List<ProcessHandle> orphans;
  private String adminPassword;
  private String password;
  private Client auditor;
  private Launcher launcher;
  private Server server;

  @BeforeAll
  void startTwice() throws Exception {
    Path data = Scratch.fresh("demo");
    try (var first = Launcher.startReleased(data, Map.of(), "demo")) {
      adminPassword = first.awaitReady().adminPassword();
      firstOutput = first.output();
      orphans = first.servers();
      first.kill();
      assertThat(orphans.stream().filter(Launcher::runs)).hasSizeGreaterThan(2);
    }
    launcher = Launcher.start(data, Map.of(), "demo");
    server = launcher.awaitReady();
    password = Files.readString(data.resolve("keys/demo.password"));
    auditor = signIn("demo", "auditor", password);
  }

  @AfterAll
  void stop() {
    if (launcher != null) {
      launcher.close();
    }
  }

  @Test
  void startReplacesTheServersOfAKilledLauncher() {
    assertThat(orphans).isNotEmpty().noneMatch(Launcher::runs);
  }

  @Test
  void everyStartShowsTheAccountsAndOnlyTheFirstFills() throws Exception {
    assertThat(firstOutput).contains("Creando la entidad ficticia", "archivista", password);
    assertThat(launcher.output()).contains("archivista", password).doesNotContain("Creando");
    assertThat(Files.getPosixFilePermissions(server.data().resolve("keys/demo.password")))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    assertThat(server.logs()).doesNotContain(password);
  }

  @Test
  void everyRoleOfAnEntityHasAnAccountThatSignsIn() throws Exception {
    List<Json> users = auditor.all("/usuarios");
    assertThat(users)
        .extracting(user -> user.text("roles/0"))
        .containsExactlyInAnyOrder(
            "ADMIN",
            "RADICADOR",
            "FUNCIONARIO",
            "FUNCIONARIO",
            "ARCHIVISTA",
            "COMITE",
            "AUDITOR",
            "FLOW_ADMIN",
            "EXECUTION_OPERATOR");
    for (String username : texts(users, "username")) {
      assertThat(firstOutput).contains("  " + username + " ");
      signIn("demo", username, password).get("/auth/me").expect(200);
    }
    assertThat(texts(users, "nombre")).allMatch(name -> name.contains("ficticia"));
  }

  @Test
  void clockEndsAtTheRealTime() throws Exception {
    assertThat(server.data().resolve("demo-clock")).hasContent("PT0S");
    Json clock = signIn(null, "admin", adminPassword).get("/demo/reloj").expect(200);
    assertThat(clock.time("ahora").toInstant())
        .isCloseTo(Instant.now(), within(1, ChronoUnit.MINUTES));
  }

  @Test
  void registerHoldsYearsOfEveryKindOfRadicado() throws Exception {
    List<Json> all = auditor.all("/radicados");
    assertThat(all).hasSizeBetween(100, 150);
    assertThat(texts(all, "tipo")).containsOnly("entrada", "salida", "interno");
    assertThat(texts(all, "nivel_acceso")).containsOnly("publica", "clasificada", "reservada");
    assertThat(texts(all, "estado")).containsOnlyOnce("anulado");
    assertThat(all)
        .anyMatch(r -> r.text("radicado_at").startsWith(today.getYear() - 11 + "-"))
        .anyMatch(r -> r.has("vence") && r.date("vence").isAfter(today));
    assertThat(all.stream().flatMap(r -> r.node().findValuesAsText("email").stream()))
        .isNotEmpty()
        .allMatch(address -> address.endsWith("@example.org"));
  }

  @Test
  void noticeThatNoMailServerCanSendIsATask() throws Exception {
    assertThat(auditor.all("/workflows/pendientes?bandeja=todas"))
        .extracting(chore -> chore.text("tipo") + " " + chore.text("causa"))
        .containsExactly("requerimiento sin_servidor");
  }

  @Test
  void anexoIsAPdfThatSaysItIsFictitious() throws Exception {
    Json radicado = auditor.all("/radicados").get(0);
    String path = Tenant.firstAnexoOf(radicado);
    assertThat(Pdf.textOf(auditor.get(path).expectFile()))
        .contains("DOCUMENTO FICTICIO", "los sábados");
  }

  @Test
  void expedientesAreInEveryPhase() throws Exception {
    List<Json> closed = details("/expedientes", "cerrado");
    assertThat(closed)
        .anyMatch(file -> file.date("retener_hasta").isAfter(today))
        .anyMatch(
            file -> file.date("retener_hasta").isBefore(today) && file.list("holds").isEmpty())
        .anyMatch(
            file -> file.date("retener_hasta").isBefore(today) && !file.list("holds").isEmpty());
    assertThat(texts(closed, "disposicion")).containsOnly("CT", "E", "S");
    assertThat(texts(closed, "soporte")).containsOnly("electronico", "papel", "hibrido");
    assertThat(texts(auditor.all("/trd/1/subseries"), "ddhh")).containsOnlyOnce("true");

    List<Json> open = details("/expedientes", "abierto");
    List<String> linked =
        open.stream().flatMap(file -> file.list("radicados").stream()).map(Json::id).toList();
    assertThat(Set.copyOf(linked)).as("one radicado is in two").hasSize(linked.size() - 1);
    assertThat(open)
        .as("a reopened expediente keeps its index")
        .satisfiesOnlyOnce(
            file -> auditor.get("/expedientes/" + file.id() + "/indice?version=1").expectFile());
  }

  @Test
  void paperWasTransferredLentAndImported() throws Exception {
    List<Json> transfers = auditor.all("/transferencias");
    assertThat(texts(transfers, "estado")).containsExactly("enviada", "concluida");
    assertThat(
            Pdf.textOf(
                auditor.get("/transferencias/" + transfers.get(1).id() + "/acta").expectFile()))
        .contains("Acta de transferencia primaria");
    assertThat(auditor.all("/prestamos"))
        .singleElement()
        .matches(loan -> loan.date("hasta").isAfter(today));
    assertThat(auditor.all("/expedientes?fase=central"))
        .as("two received, and one imported")
        .hasSize(3)
        .satisfiesOnlyOnce(
            file ->
                auditor
                    .get("/expedientes/" + file.id() + "/indice")
                    .expectProblem(409, "sin_indice"));
  }

  @Test
  void aLoteWaitsAtEveryStep() throws Exception {
    assertThat(texts(auditor.all("/eliminacion/lotes"), "estado"))
        .containsOnly("borrador", "publicado", "avalado", "ejecutado", "cancelado");
    assertThat(details("/eliminacion/lotes", "publicado"))
        .extracting(lote -> lote.date("plazo_efectivo_hasta").isBefore(today))
        .containsExactlyInAnyOrder(true, false);
  }

  @Test
  void publicHasPetitionedAndObjected() {
    List<Json> objections =
        auditor.all("/eliminacion/lotes?estado=publicado").stream()
            .flatMap(
                lote -> auditor.all("/eliminacion/lotes/" + lote.id() + "/oposiciones").stream())
            .toList();

    assertThat(texts(objections, "estado")).containsExactlyInAnyOrder("rechazada", "abierta");
    assertThat(auditor.all("/auditoria?accion=document.solicitud_recibida")).hasSize(5);
  }

  @Test
  void publicHarvestsAContractWithOneRedactedDocument() {
    assertThat(auditor.get("/public/demo/oai?verb=ListRecords&metadataPrefix=oai_dc").text())
        .contains("Estudios previos para dotar la biblioteca", "sin datos personales")
        .containsOnlyOnce("Versión pública")
        .doesNotContain("hojas de vida");
  }

  @Test
  void oneShipmentWasDeliveredAndOneReturned() {
    assertThat(auditor.all("/auditoria?accion=document.envio_registrado"))
        .extracting(entry -> get("/envios/" + entry.text("objeto")).text("estado"))
        .containsExactly("devuelto", "entregado");
  }

  @Test
  void executedLotesLeftActasAndTombstones() throws Exception {
    List<Json> executed = details("/eliminacion/lotes", "ejecutado");
    assertThat(executed)
        .extracting(lote -> lote.number("dias_suspendidos") > 0)
        .containsExactlyInAnyOrder(true, false);
    for (Json lote : executed) {
      Json acta = get("/eliminacion/lotes/" + lote.id() + "/acta");
      assertThat(acta.node().at("/publicidadPrevia/diasPlazoInterrumpido").asInt())
          .isEqualTo(lote.number("dias_suspendidos"));
      assertThat(lote.list("expedientes")).isNotEmpty();
      for (Json file : lote.list("expedientes")) {
        auditor.get("/expedientes/" + file.id()).expectProblem(410, "eliminado");
        assertThat(get("/expedientes/" + file.id() + "/lapida").toString())
            .contains(file.text("numero"));
      }
    }
  }

  @Test
  void fillingThatWasCutIsRefusedInOneLine() throws Exception {
    Path data = Files.createDirectory(Scratch.fresh("demo cut"));
    Files.writeString(data.resolve("demo-clock"), "PT-50000H");
    Files.writeString(data.resolve("demo-filling"), "STARTED");
    try (var refused = Launcher.start(data, Map.of(), "demo")) {
      assertThat(refused.awaitExit()).isEqualTo(1);
      assertThat(refused.output()).hasLineCount(1).contains("quedó a medio crear");
    }
  }

  private List<Json> details(String path, String state) {
    return auditor.all(path + "?estado=" + state).stream()
        .map(item -> get(path + "/" + item.id()))
        .toList();
  }

  private Json get(String path) {
    return auditor.get(path).expect(200);
  }

  private Client signIn(String tenant, String username, String secret) {
    Client anonymous = Client.anonymous(server.address());
    var login = Json.fields(Map.of("username", username, "password", secret), "tenant", tenant);
    return anonymous.withToken(
        anonymous.post("/auth/token", login).expect(200).text("access_token"));
  }

  private static List<String> texts(List<Json> items, String field) {
    return items.stream().map(item -> item.text(field)).toList();
  }
}
