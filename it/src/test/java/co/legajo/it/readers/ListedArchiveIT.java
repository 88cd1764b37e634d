package co.legajo.it.readers;

import static co.legajo.it.client.Role.ARCHIVISTA;
import static co.legajo.it.client.Role.FUNCIONARIO;
import static co.legajo.it.readers.ReadersIT.name;
import static co.legajo.it.readers.ReadersIT.pathOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Canary;
import co.legajo.it.client.Client;
import co.legajo.it.client.Disk;
import co.legajo.it.client.Events;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.client.Tramite;
import co.legajo.it.support.Database;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What an archivist who is no reader does with a listed expediente, and what a restore does. */
@Tag("full")
class ListedArchiveIT extends FeatureTest {
  private final Tenant tenant = newTenant();
  private final Client archivist = tenant.as(ARCHIVISTA);
  private final Client reader =
      tenant.newUser(Tenant.OTHER_OFFICE, "reservada", FUNCIONARIO, ARCHIVISTA);

  @Test
  void itIsHeldTransferredAndDestroyedByNumberAndASurvivorKeepsItsReaders() throws Exception {
    Canary word = Canary.fresh();
    Json survivor = tenant.file("asunto", word.word());
    Json keeper = tenant.open(Rule.KEEP, "caja", "2");
    tenant.link(keeper, survivor);
    Json file =
        tenant.close(
            tenant.open(Rule.ELIMINATE, "nombre", word.word(), "caja", "1"),
            tenant.file(),
            survivor);
    name(archivist, pathOf(file), reader).expect(200);

    reader.post(pathOf(file) + "/holds", Map.of("motivo", word.word())).expect(201);
    tenant.hold(file, "Demanda");
    Json shown = archivist.get(pathOf(file)).expect(200);
    assertThat(shown.each("holds", "motivo"))
        .containsExactly("[Solo para sus lectores]", "Demanda");
    shown
        .each("holds", "id")
        .forEach(hold -> archivist.delete(pathOf(file) + "/holds/" + hold).expect(204));

    byte[] inventory = archivist.get("/fuid").expectFile();
    assertThat(word.isIn(inventory)).isFalse();
    assertThat(word.isIn(reader.get("/fuid").expectFile())).isTrue();
    assertThat(archivist.post("/fuid?simular=true", inventory).expect(200).number("expedientes"))
        .isZero();

    tenant.clock().movePast(file.date("gestion_hasta"));
    String transfer =
        "/transferencias/"
            + archivist
                .post(
                    "/transferencias",
                    Map.of("tipo", "primaria", "expedientes", List.of(file.id())))
                .expect(201)
                .id();
    archivist.post(transfer + "/envio").expect(200);
    archivist.post(transfer + pathOf(file) + "/recepcion").expect(200);
    assertThat(reader.get(transfer).text()).contains(word.word());

    Json endorsed = tenant.endorse(tenant.publish(tenant.propose(file)));
    String lote = Tenant.pathOf(endorsed);
    archivist
        .post(
            lote + "/ejecucion",
            Map.of("papel", Map.of("responsable", "Archivo", "metodo", "Picado")))
        .expect(202);
    tenant.awaitExecuted(endorsed);
    for (String path :
        List.of(transfer, transfer + "/acta", lote, lote + "/acta", pathOf(file) + "/lapida")) {
      assertThat(word.isIn(archivist.get(path).expectFile())).as(path).isFalse();
    }
    archivist.get("/radicados/" + survivor.id()).expectNotFound();
    archivist.get(pathOf(keeper) + "/hoja-de-control").expectNotFound();
    reader
        .post(
            "/radicados/" + survivor.id() + "/acceso/liberacion", Map.of("motivo", "Ya no aplica"))
        .expect(204);
    archivist.get("/radicados/" + survivor.id()).expect(200);
  }

  @Test
  void neitherAFuidPreviewNorALapsedReserveTellsATitle() {
    String fuid = "/fuid?trd_version=base&dependencia=100";
    String code =
        archivist.all("/trd/base/subseries").stream()
            .filter(rule -> rule.id().equals(tenant.subserie(Rule.KEEP)))
            .findFirst()
            .orElseThrow()
            .text("codigo");
    String table =
        "Código;Unidad documental;Fecha inicial;Fecha final;Caja;Carpeta\n"
            + code
            + ";%s;2001-01-01;2001-12-31;%s\n";
    for (String place : List.of("7;1", ";")) {
      archivist
          .post(fuid, table.formatted("Queja " + place.length(), place).getBytes(UTF_8))
          .expect(201);
    }
    archivist
        .all("/expedientes")
        .forEach(file -> name(archivist, pathOf(file), reader).expect(200));

    for (String place : List.of("7;1", "8;1", ";")) {
      assertThat(
              Stream.of("Queja 1", "Queja 3", "Otra cosa")
                  .map(title -> table.formatted(title, place).getBytes(UTF_8))
                  .map(guess -> archivist.post(fuid + "&simular=true", guess).expect(200))
                  .distinct()
                  .toList())
          .as(place)
          .singleElement()
          .extracting(preview -> preview.number("omitidos"))
          .isEqualTo(place.equals("7;1") ? 1 : 0);
    }
    byte[] known = table.formatted("Queja 1", ";").getBytes(UTF_8);
    assertThat(reader.post(fuid + "&simular=true", known).expect(200).number("omitidos")).isOne();

    LocalDate end = tenant.clock().today().plusDays(2);
    Json reserved =
        tenant.open(
            Rule.KEEP,
            "nombre",
            "Queja",
            "nivel_acceso",
            "reservada",
            "fundamento",
            "Ley 1712",
            "reserva_hasta",
            end.toString());
    name(archivist, pathOf(reserved), reader).expect(200);
    tenant.clock().movePast(end);
    assertThat(archivist.get("/reservas-vencidas").expect(200).each("items", "titulo"))
        .containsExactly("[Solo para sus lectores]");
    assertThat(reader.get("/reservas-vencidas").expect(200).each("items", "titulo"))
        .containsExactly("Queja");
  }

  @Test
  void anOrphanOfAListedExpedienteIsForItsReaders() {
    String orphan = "/preservacion/huerfanos/" + new Disk(server(), tenant).plantOrphan();
    Json file = tenant.open(Rule.KEEP);
    archivist.put(orphan + "/expediente", Map.of("expediente_id", file.id())).expect(204);

    name(archivist, pathOf(file), reader).expect(200);

    archivist.get(orphan + "/archivo").expectForbidden();
    reader.get(orphan + "/archivo").expectFile();
  }

  @Test
  void readersWhoWereNamedSinceTheBackupAreNamedAgain() throws Exception {
    // Past the first block of numbers, whose loss shows the restore.
    List<Json> radicados = Stream.generate(tenant::file).limit(11).toList();
    Json own = tenant.open(Rule.KEEP);
    Json inSubserie = tenant.open(Rule.SELECT);
    Json moved = tenant.open(Rule.KEEP);
    String subserie = "/subseries/" + tenant.subserie(Rule.SELECT);
    tenant.link(own, radicados.get(2));
    tenant.link(inSubserie, radicados.get(3));
    tenant.link(moved, radicados.get(4));
    Json petition = tenant.file("tipo_peticion", "peticion");
    Json answer = tenant.file("tipo", "salida");
    tenant.link(own, petition);
    name(archivist, pathOf(own), reader).expect(200);
    name(archivist, subserie, reader).expect(200);
    archivist
        .post(
            pathOf(moved) + "/reasignacion",
            Map.of("subserie_id", tenant.subserie(Rule.SELECT), "motivo", "Error"))
        .expect(200);
    Client clerk = tenant.newUser(Tenant.OFFICE, "reservada", FUNCIONARIO);
    name(reader, pathOf(own), reader, clerk).expect(200);
    String tramite = new Tramite(tenant, petition).path();
    int revision = clerk.get(tramite).expect(200).number("revision");
    Map<String, String> chosen = Map.of("radicado_id", answer.id());
    clerk
        .post(
            tramite + "/eventos",
            Map.of("evento", "asociar", "revision", revision, "datos", chosen))
        .expect(200);
    new Events(server(), tenant).awaitDelivered();
    name(reader, subserie, reader, clerk).expect(200);
    reader.put(pathOf(own) + "/radicados/" + radicados.get(0).id(), null).expect(204);
    new Events(server(), tenant).awaitDelivered();
    try (var database = Database.asSuperuser(server())) {
      database.run(
          """
          DELETE FROM %1$s.ledger_entries WHERE name ~ '^(lectores|tope)';
          DELETE FROM %1$s.listed_records;
          DELETE FROM %1$s.reader_lists;
          DELETE FROM %1$s.expediente_links;
          DELETE FROM %1$s.companions;
          DELETE FROM %1$s.counters
          """,
          tenant.schema());
    }
    tenant.as(FUNCIONARIO).get(pathOf(own)).expect(200);

    platform().superadmin().post("/tenants/" + tenant.slug() + "/aprovisionamiento").expect(200);

    for (String path :
        Stream.concat(
                Stream.of(own, inSubserie, moved).map(ReadersIT::pathOf),
                Stream.concat(Stream.of(0, 2, 3, 4).map(radicados::get), Stream.of(answer))
                    .map(radicado -> "/radicados/" + radicado.id()))
            .toList()) {
      tenant.as(FUNCIONARIO).get(path).expectNotFound();
      reader.get(path).expect(200);
    }
    assertThat(clerk.get(pathOf(inSubserie) + "/lectores").expect(200).text("de"))
        .isEqualTo("subserie");
    tenant.as(FUNCIONARIO).get("/radicados/" + radicados.get(1).id()).expect(200);
  }
}
