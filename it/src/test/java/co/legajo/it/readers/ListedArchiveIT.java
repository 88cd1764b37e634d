package co.legajo.it.readers;

import static co.legajo.it.client.Role.ARCHIVISTA;
import static co.legajo.it.client.Role.FUNCIONARIO;
import static co.legajo.it.readers.ReadersIT.name;
import static co.legajo.it.readers.ReadersIT.pathOf;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Canary;
import co.legajo.it.client.Client;
import co.legajo.it.client.Disk;
import co.legajo.it.client.Events;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.support.Database;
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
    name(archivist, pathOf(own), reader).expect(200);
    name(archivist, "/subseries/" + tenant.subserie(Rule.SELECT), reader).expect(200);
    reader.put(pathOf(own) + "/radicados/" + radicados.get(0).id(), null).expect(204);
    new Events(server(), tenant).awaitDelivered();
    try (var database = Database.asSuperuser(server())) {
      database.run(
          """
          DELETE FROM %1$s.ledger_entries WHERE name ~ '^(lectores|tope)';
          DELETE FROM %1$s.listed_records;
          DELETE FROM %1$s.reader_lists;
          DELETE FROM %1$s.expediente_links;
          DELETE FROM %1$s.counters
          """,
          tenant.schema());
    }
    tenant.as(FUNCIONARIO).get(pathOf(own)).expect(200);

    platform().superadmin().post("/tenants/" + tenant.slug() + "/aprovisionamiento").expect(200);

    for (String path :
        List.of(pathOf(own), pathOf(inSubserie), "/radicados/" + radicados.get(0).id())) {
      tenant.as(FUNCIONARIO).get(path).expectNotFound();
      reader.get(path).expect(200);
    }
    tenant.as(FUNCIONARIO).get("/radicados/" + radicados.get(1).id()).expect(200);
  }
}
