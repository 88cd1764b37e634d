package co.legajo.it.disposal;

import static co.legajo.it.client.Role.ARCHIVISTA;
import static co.legajo.it.client.Role.AUDITOR;
import static co.legajo.it.client.Tenant.pathOf;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.Disk;
import co.legajo.it.client.Events;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.disposal.Traps.Trap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Future;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("full")
class DestructionIT extends FeatureTest {
  private static Tenant tenant;
  private static Disk disk;
  private static Events events;

  @BeforeAll
  static void createTenant() {
    tenant = newTenant();
    disk = new Disk(server(), tenant);
    events = new Events(server(), tenant);
  }

  @Test
  void decisionIsTakenAgainBeforeEachDestruction() {
    Json radicado = tenant.filePdf("Prueba");
    Json held = tenant.closed(Rule.ELIMINATE, radicado);
    Json reopened = tenant.closed(Rule.ELIMINATE);
    Json marked = tenant.closed(Rule.OF_OTHER_OFFICE);
    Json free = tenant.closed(Rule.ELIMINATE);
    Json lote = tenant.endorse(tenant.publish(tenant.propose(held, reopened, marked, free)));
    Client archivist = tenant.as(ARCHIVISTA);
    tenant.hold(held, "Litigio");
    archivist
        .post("/expedientes/" + reopened.id() + "/reapertura", Map.of("motivo", "Falta"))
        .expect(200);
    archivist.patch("/subseries/" + marked.text("subserie_id"), Map.of("ddhh", true)).expect(200);

    Json executed = tenant.execute(lote);

    assertThat(executed.find("expedientes", "resultado", "eliminado").id()).isEqualTo(free.id());
    Json acta = archivist.get(pathOf(lote) + "/acta").expect(200);
    assertThat(acta.number("resultados/omitidos")).isEqualTo(3);
    assertThat(acta.find("addendum", "id", held.id()).texts("motivos")).containsExactly("hold");
    assertThat(acta.find("addendum", "id", reopened.id()).texts("motivos")).contains("abierto");
    assertThat(acta.find("addendum", "id", marked.id()).texts("motivos")).containsExactly("ddhh");
    assertThat(anexoOf(radicado).expectFile()).isNotEmpty();
    tombstoneOf(held).expectNotFound();
  }

  @Test
  void failureAfterAnyStepEndsOnRetryWithTheSameTombstoneAndOneActa() throws Exception {
    List<Point> steps =
        List.of(
            Point.INTENTION,
            Point.PRESERVATION,
            Point.BYTES,
            Point.DERIVED,
            Point.TEXT,
            Point.TOMBSTONE);
    List<Dossier> all = Dossier.make(server(), tenant, steps.size() + 2);
    Dossier amidFiles = all.get(steps.size());
    Dossier undisturbed = all.get(steps.size() + 1);
    Json lote = Dossier.endorsed(all);
    try (var atActa = new Traps(server())) {
      atActa.fail(Point.ACTA, undisturbed);
      try (var traps = new Traps(server())) {
        for (int i = 0; i < steps.size(); i++) {
          traps.fail(steps.get(i), all.get(i));
        }
        Path obstruction = obstructSecondAnexo(amidFiles);
        order(lote);
        awaitFate(undisturbed, lote, "eliminado");
        for (Dossier failed : all.subList(0, all.size() - 1)) {
          assertThat(failed.fateIn(lote)).isEqualTo("fallido error_interno");
          failed.tombstone().expectNotFound();
        }
        all.get(0).assertIntact();
        all.get(1).assertDocumentsRemain();
        Files.delete(obstruction);
      }
      tenant.runJob("disposal");
      assertThat(all).extracting(dossier -> dossier.fateIn(lote)).containsOnly("eliminado");
      assertThat(tenant.as(AUDITOR).get(pathOf(lote)).expect(200).text("estado"))
          .isEqualTo("en_ejecucion");
    }
    tenant.runJob("disposal");

    assertThat(undisturbed.attested())
        .contains(
            "documentos_eliminados=1",
            "anexos_eliminados=4",
            "artefactos_preservacion_eliminados=2",
            "notificaciones");
    for (Dossier dossier : all) {
      assertThat(dossier.attested()).isEqualTo(undisturbed.attested());
      dossier.assertGone();
    }
    assertThat(actaOf(lote).number("resultados/eliminados")).isEqualTo(all.size());
    assertThat(disk.query("SELECT tipo FROM %s.worm_objects WHERE owner_id = '" + lote.id() + "'"))
        .containsExactlyInAnyOrder("acta", "acta_pdf");
  }

  @Test
  void storeIsAskedBeforeAnythingGoesAndWhatAppearsLateIsDeclared() throws Exception {
    List<Dossier> all = Dossier.make(server(), tenant, 5);
    Dossier retained = all.get(0);
    Dossier held = all.get(1);
    Dossier unknown = all.get(2);
    Dossier heldLate = all.get(3);
    Dossier grown = all.get(4);
    Json lote = Dossier.endorsed(all);
    protectAip(retained, "locked_until", "\"9000-01-01T00:00:00Z\"");
    protectAip(held, "legal_hold", "true");
    events.emit("internal", "archive.expediente.protection_changed", held.id(), 0);
    events.awaitDelivered();
    String strange = plantObject(unknown, "otra_cosa");
    String late;
    try (var traps = new Traps(server())) {
      Trap beforeHold = traps.pause(Point.INTENTION, heldLate);
      Trap beforeGrowth = traps.pause(Point.INTENTION, grown);
      traps.fail(Point.TOMBSTONE, grown);
      order(lote);
      beforeHold.awaitArrival();
      protectAip(heldLate, "legal_hold", "true");
      beforeHold.open();
      beforeGrowth.awaitArrival();
      late = plantObject(grown, "firma_lta_renovada");
      beforeGrowth.open();
      awaitFate(grown, lote, "fallido error_interno");
    }
    assertThat(all.subList(0, 4))
        .extracting(dossier -> dossier.fateIn(lote))
        .containsExactly(
            "omitido retencion_worm",
            "omitido copia_no_destruible",
            "fallido tipo_worm_desconocido",
            "fallido copia_no_destruible");
    for (Dossier untouched : all.subList(0, 4)) {
      untouched.assertIntact();
    }
    assertThat(disk.object(unknown.expediente(), "otra_cosa")).exists();

    disk.query(
        "UPDATE %s.worm_objects SET tipo = 'indice' WHERE id = '" + strange + "' RETURNING id");
    protectAip(heldLate, "legal_hold", "false");
    tenant.runJob("disposal");

    assertThat(actaOf(lote).each("addendum", "id")).containsExactly(retained.id(), held.id());
    for (Dossier gone : all.subList(2, 5)) {
      gone.assertGone();
    }
    Json tombstone = grown.tombstone().expect(200);
    assertThat(tombstone.texts("artefactos_extra")).containsExactly(late);
    assertThat(tombstone.number("artefactos_preservacion_eliminados")).isEqualTo(3);
  }

  @Test
  void sharedRadicadoGoesWithTheLastOfTwoLotesWhicheverThatIs() throws Exception {
    List<Dossier> all = Dossier.make(server(), tenant, 3);
    Dossier overtaken = all.get(0);
    Dossier linked = all.get(1);
    Dossier packaged = all.get(2);
    Json other =
        tenant.closed(Rule.ELIMINATE, overtaken.radicado(), linked.radicado(), packaged.radicado());
    Client archivist = tenant.as(ARCHIVISTA);
    archivist
        .post("/expedientes/" + other.id() + "/reapertura", Map.of("motivo", "Sobra uno"))
        .expect(200);
    archivist
        .delete("/expedientes/" + other.id() + "/radicados/" + packaged.radicado().id())
        .expect(204);
    other = tenant.close(other);
    events.awaitDelivered();
    Json first = Dossier.endorsed(all);
    Json second = tenant.endorse(tenant.publish(tenant.propose(other)));
    try (var traps = new Traps(server())) {
      Trap early = traps.fail(Point.PRESERVATION, overtaken);
      traps.fail(Point.TOMBSTONE, overtaken);
      order(first);
      awaitFate(packaged, first, "eliminado");
      for (Dossier shared : List.of(linked, packaged)) {
        shared.assertDocumentsRemain();
        assertThat(shared.tombstone().expect(200).each("radicados_conservados", "id"))
            .containsExactly(shared.radicado().id());
      }
      assertThat(tenant.audit("archive.radicado_compartido_conservado"))
          .extracting(entry -> entry.text("objeto"))
          .containsExactlyInAnyOrder(linked.id(), packaged.id(), other.id(), other.id());

      tenant.execute(second);
      linked.assertGone();
      packaged.assertGone();
      overtaken.assertDocumentsRemain();

      early.open();
      tenant.runJob("disposal");
      assertThat(disk.anexo(overtaken.radicado())).doesNotExist();
    }
    tenant.runJob("disposal");

    overtaken.assertGone();
    assertThat(overtaken.attested()).contains("documentos_eliminados=1", "anexos_eliminados=4");
    assertThat(tombstoneOf(other).expect(200).each("radicados_conservados", "id"))
        .containsExactly(overtaken.radicado().id());
  }

  /** The radicado falls to it only after the intention, when another expediente lets it go. */
  @Test
  void holdStopsADestructionPartWayAndTheActaSaysWhatHadGone() throws Exception {
    Dossier stopped = Dossier.make(server(), tenant, 1).get(0);
    Json other = tenant.open(Rule.KEEP);
    tenant.link(other, stopped.radicado());
    Json lote = Dossier.endorsed(List.of(stopped));
    Path obstruction = obstructSecondAnexo(stopped);
    try (var traps = new Traps(server())) {
      Trap intention = traps.pause(Point.INTENTION, stopped);
      order(lote);
      intention.awaitArrival();
      Future<Reply> unlinking =
          Traps.meanwhile(
              () ->
                  tenant
                      .as(ARCHIVISTA)
                      .delete(
                          "/expedientes/" + other.id() + "/radicados/" + stopped.radicado().id()));
      intention.openUntilNextStep(stopped, unlinking);
      unlinking.get().expect(204);
    }
    awaitFate(stopped, lote, "fallido error_interno");

    tenant.hold(stopped.expediente(), "Orden judicial");
    Files.delete(obstruction);
    tenant.runJob("disposal");

    Json omission = actaOf(lote).at("addendum/0");
    assertThat(omission.texts("motivos")).containsExactly("hold");
    assertThat(omission.at("yaDestruido")).hasToString("{\"anexos\":1,\"preservacion\":2}");
    stopped.aip().expectProblem(410, "eliminado");
    stopped.anexo(0).expectProblem(410, "eliminado");
    assertThat(stopped.canary().isIn(stopped.anexo(1).expectFile())).isTrue();
    tenant.as(AUDITOR).get(stopped.path() + "/indice").expectFile();
  }

  private static void order(Json lote) {
    tenant.as(ARCHIVISTA).post(pathOf(lote) + "/ejecucion").expect(202);
  }

  private static void awaitFate(Dossier dossier, Json lote, String fate) {
    Traps.awaitThat(fate, () -> dossier.fateIn(lote).equals(fate));
  }

  private static Json actaOf(Json lote) {
    return tenant.as(AUDITOR).get(pathOf(lote) + "/acta").expect(200);
  }

  /** The store cannot delete that anexo until the returned path is deleted. */
  private static Path obstructSecondAnexo(Dossier dossier) throws IOException {
    return Files.createDirectories(disk.aside(dossier.radicado().text("anexos/1/id")).resolve("x"));
  }

  /** Changes a lock in the store alone. The index is older, and so would be the first to go. */
  private static void protectAip(Dossier dossier, String field, String value) throws IOException {
    Path lock = Path.of(disk.object(dossier.expediente(), "aip") + ".lock");
    Files.writeString(
        lock, Files.readString(lock).replaceFirst("(\"" + field + "\":)[^,}]+", "$1" + value));
  }

  /** Stores a copy of the index as one more object, and gives its id. */
  private static String plantObject(Dossier dossier, String kind) throws Exception {
    Path index = disk.object(dossier.expediente(), "indice");
    String id = UUID.randomUUID().toString();
    Path directory = Files.createDirectory(index.getParent().resolveSibling(id));
    for (Path file : List.of(index, Path.of(index + ".lock"))) {
      Files.copy(file, directory.resolve(file.getFileName()));
    }
    disk.query(
        """
      INSERT INTO %%1$s.worm_objects (id, tipo, owner_id, source_id, sha256, tamano, version_id, locked_through)
      SELECT '%s', '%s', owner_id, gen_random_uuid(), sha256, tamano, version_id, locked_through
      FROM %%1$s.worm_objects WHERE id = '%s'
      RETURNING id
      """
            .formatted(id, kind, index.getParent().getFileName()));
    return id;
  }

  private static Reply anexoOf(Json radicado) {
    return tenant.as(AUDITOR).get(Tenant.firstAnexoOf(radicado));
  }

  private static Reply tombstoneOf(Json expediente) {
    return tenant.as(AUDITOR).get("/expedientes/" + expediente.id() + "/lapida");
  }
}
