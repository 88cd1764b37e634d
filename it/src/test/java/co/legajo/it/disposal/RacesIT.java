package co.legajo.it.disposal;

import static co.legajo.it.client.Role.ARCHIVISTA;
import static co.legajo.it.client.Tenant.pathOf;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.Disk;
import co.legajo.it.client.Documentos;
import co.legajo.it.client.Events;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.disposal.Traps.Trap;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Each rival meets a destruction three times: ahead of it, at its intention, and half-way. */
@Tag("full")
class RacesIT extends FeatureTest {
  private static final Map<String, String> REASON = Map.of("motivo", "Orden judicial");

  private static Tenant tenant;
  private static Client archivist;
  private static Events events;
  private static Disk disk;

  private interface Rival<T> {
    T actOn(Dossier dossier) throws Exception;
  }

  /** An expediente, what the rival got, and the expediente's fate. */
  private record Round<T>(Dossier dossier, T answer, String fate) {}

  private record Race<T>(Json acta, Round<T> ahead, Round<T> atIntention, Round<T> halfWay) {}

  @BeforeAll
  static void createTenant() {
    tenant = newTenant();
    archivist = tenant.as(ARCHIVISTA);
    events = new Events(server(), tenant);
    disk = new Disk(server(), tenant);
  }

  @Test
  void holdThatIsAcknowledgedSavesEverythingAndIsRefusedOnlyOnceNothingIsLeft() throws Exception {
    Race<Reply> race =
        race(Point.HOLD, dossier -> archivist.post(dossier.path() + "/holds", REASON));

    for (Round<Reply> saved : List.of(race.ahead(), race.atIntention())) {
      saved.answer().expect(201);
      assertThat(saved.fate()).isEqualTo("omitido hold");
      saved.dossier().assertIntact();
      assertThat(race.acta().find("addendum", "id", saved.dossier().id()).toString())
          .doesNotContain("anexos", "preservacion");
    }
    assertRefused(race.halfWay(), 410, "eliminado");
  }

  @Test
  void newLinkSavesItsRadicadoOnlyAheadOfTheIntention() throws Exception {
    String links = "/expedientes/" + tenant.open(Rule.KEEP).id() + "/radicados/";
    Race<Reply> race =
        race(Point.LINK, dossier -> archivist.put(links + dossier.radicado().id(), null));

    Dossier linked = race.ahead().dossier();
    race.ahead().answer().expect(204);
    linked.assertDocumentsRemain();
    linked.version(2).expectProblem(410, "eliminado");
    assertThat(linked.tombstone().expect(200).each("radicados_conservados", "id"))
        .containsExactly(linked.radicado().id());
    assertRefused(race.atIntention(), 409, "disposicion_en_curso");
    assertRefused(race.halfWay(), 410, "eliminado");
  }

  @Test
  void reopeningSavesAnExpedienteOnlyAheadOfTheIntention() throws Exception {
    Race<Reply> race =
        race(Point.REOPENING, dossier -> archivist.post(dossier.path() + "/reapertura", REASON));

    race.ahead().answer().expect(200);
    assertThat(race.ahead().fate()).startsWith("omitido").contains("abierto");
    race.ahead().dossier().assertIntact();
    assertRefused(race.atIntention(), 409, "disposicion_en_curso");
    assertRefused(race.halfWay(), 410, "eliminado");
  }

  @Test
  void renewalIsDestroyedOrNeverKept() throws Exception {
    Race<Json> race =
        race(
            Point.RENEWAL,
            dossier -> {
              disk.ageSeals(dossier.expediente());
              return tenant.runJob("lta-renewal");
            });

    assertOnlyTheFirstActedAndAllAreGone(race, "preservation.firma_renovada", 0);
  }

  @Test
  void packageIsDestroyedOrNeverStored() throws Exception {
    Race<String> race =
        race(
            Point.PACKAGE,
            dossier -> {
              disk.query(
                  "UPDATE %1$s.aips a SET estado = 'pendiente' FROM %1$s.expediente_indices i WHERE i.id = a.id AND i.expediente_id = '"
                      + dossier.id()
                      + "' RETURNING a.id");
              return deliver("packaging", "preservation.aip.due", dossier.id());
            });

    assertOnlyTheFirstActedAndAllAreGone(race, "archive.aip_generado", 1);
  }

  @Test
  void repairedAnexoIsDestroyedOrNeverWritten() throws Exception {
    Race<String> race =
        race(
            Point.REPAIR,
            dossier -> {
              Disk.Harm.FLIP.to(disk.anexo(dossier.radicado()));
              return deliver(
                  "repair", "preservation.copy.suspected", dossier.radicado().text("anexos/0/id"));
            });

    assertOnlyTheFirstActedAndAllAreGone(race, "preservation.copia_reparada", 0);
  }

  @Test
  void repairedVersionOfADocumentoIsDestroyedOrNeverWritten() throws Exception {
    Race<String> race =
        race(
            Point.REPAIR,
            dossier -> {
              String replaced = dossier.documento().text("versiones/0/archivo/id");
              Disk.Harm.FLIP.to(disk.file(replaced));
              return deliver("repair", "preservation.copy.suspected", replaced);
            });

    assertOnlyTheFirstActedAndAllAreGone(race, "preservation.copia_reparada", 0);
  }

  @Test
  void groundGivenToADocumentoIsDestroyedOrNeverWritten() throws Exception {
    Race<Reply> race =
        race(
            Point.DOCUMENT_LEVEL,
            dossier ->
                archivist.patch(
                    Documentos.pathOf(dossier.documento()),
                    Map.of("nivel_acceso", "clasificada", "fundamento", dossier.canary().word())));

    race.ahead().answer().expect(200);
    race.ahead().dossier().assertGone();
    assertRefused(race.atIntention(), 409, "disposicion_en_curso");
    assertRefused(race.halfWay(), 410, "eliminado");
  }

  @Test
  void documentoAddedAfterAReopeningIsKeptWholeOrNeverStored() throws Exception {
    Documentos documents = Documentos.of(tenant);
    Race<Reply> race =
        race(
            Point.REOPENING,
            dossier -> {
              archivist.post(dossier.path() + "/reapertura", REASON);
              return documents.send(
                  dossier.expediente(), "origen", "papel", "nombre", dossier.canary().word());
            });

    race.ahead().answer().expect(201);
    assertThat(documents.listed(race.ahead().dossier().expediente())).hasSize(3);
    race.ahead().dossier().assertIntact();
    assertThat(race.atIntention().answer().status()).isIn(409, 410);
    race.atIntention().dossier().assertGone();
    assertRefused(race.halfWay(), 410, "eliminado");
  }

  /** Half-way the object is missing and its row is still there to repair it from. */
  @Test
  void repairedIndexIsDestroyedOrNeverWritten() throws Exception {
    Race<String> race =
        race(
            Point.REPAIR,
            dossier -> {
              Path version = disk.object(dossier.expediente(), "indice");
              Files.deleteIfExists(version);
              return deliver(
                  "repair",
                  "preservation.copy.suspected",
                  version.getParent().getFileName().toString());
            });

    assertOnlyTheFirstActedAndAllAreGone(race, "preservation.copia_reparada", 0);
  }

  @Test
  void suspensionLetsTheStepUnderWayEndAndAdmitsNoOther() throws Exception {
    List<Dossier> all = Dossier.make(server(), tenant, 3);
    Dossier halfWay = all.get(0);
    Dossier notBegun = all.get(1);
    Dossier intended = all.get(2);
    Json lote = Dossier.endorsed(all);
    try (var traps = new Traps(server())) {
      Trap destroying = traps.pause(Point.PRESERVATION, halfWay);
      Trap intending = traps.pause(Point.INTENTION, intended);
      archivist.post(pathOf(lote) + "/ejecucion").expect(202);

      suspendAt(destroying);
      assertThat(halfWay.fateIn(lote)).isEqualTo("eliminado");
      assertThat(notBegun.fateIn(lote)).isEqualTo("fallido tenant_inactivo");
      notBegun.assertIntact();

      platform().askForRun("disposal", tenant.slug());
      suspendAt(intending);
      assertThat(intended.fateIn(lote)).isEqualTo("fallido tenant_inactivo");
      assertThat(intended.audit("archive.eliminacion_iniciada")).hasSize(1);
      intended.assertIntact();
    }
    tenant.runJob("disposal");

    tenant.awaitExecuted(lote);
    for (Dossier dossier : all) {
      dossier.assertGone();
      assertThat(dossier.attested()).isEqualTo(halfWay.attested());
    }
  }

  /** Suspends the entity while the job is at a trap, until that run has ended. */
  private static void suspendAt(Trap trap) throws SQLException {
    trap.awaitArrival();
    Json run = platform().askForRun("disposal", tenant.slug());
    platform().suspend(tenant);
    trap.open();
    platform().awaitRun(run);
    platform().reactivate(tenant);
  }

  private static <T> Race<T> race(Point ofRival, Rival<T> rival) throws Exception {
    List<Dossier> all = Dossier.make(server(), tenant, 3);
    Json lote = Dossier.endorsed(all);
    List<Future<T>> answers = new ArrayList<>();
    try (var traps = new Traps(server())) {
      Trap ahead = traps.pause(ofRival, all.get(0));
      Trap intention = traps.pause(Point.INTENTION, all.get(1));
      Trap halfWay = traps.pause(Point.PRESERVATION, all.get(2));

      answers.add(Traps.meanwhile(() -> rival.actOn(all.get(0))));
      ahead.awaitArrival();
      archivist.post(pathOf(lote) + "/ejecucion").expect(202);
      ahead.awaitAnotherHeldUp();
      ahead.open();
      answers.get(0).get();

      intention.awaitArrival();
      answers.add(Traps.meanwhile(() -> rival.actOn(all.get(1))));
      intention.awaitAnotherHeldUp();
      intention.openUntilNextStep(all.get(1), answers.get(1));
      answers.get(1).get();

      // A job passes over what is being destroyed, and so may end without waiting.
      halfWay.awaitArrival();
      answers.add(Traps.meanwhile(() -> rival.actOn(all.get(2))));
      Traps.awaitThat("the rival", () -> answers.get(2).isDone() || halfWay.holdsUpAnother());
    }
    tenant.awaitExecuted(lote);
    List<Round<T>> rounds = new ArrayList<>();
    for (int i = 0; i < all.size(); i++) {
      rounds.add(new Round<>(all.get(i), answers.get(i).get(), all.get(i).fateIn(lote)));
    }
    return new Race<>(
        archivist.get(pathOf(lote) + "/acta").expect(200),
        rounds.get(0),
        rounds.get(1),
        rounds.get(2));
  }

  private static String deliver(String lane, String type, String subject) {
    String event = events.emit(lane, type, subject, 0);
    events.awaitDelivered();
    return event;
  }

  private static void assertRefused(Round<Reply> round, int status, String code) throws Exception {
    round.answer().expectProblem(status, code);
    round.dossier().assertGone();
  }

  private static void assertOnlyTheFirstActedAndAllAreGone(Race<?> race, String action, int earlier)
      throws Exception {
    for (Round<?> round : List.of(race.ahead(), race.atIntention(), race.halfWay())) {
      assertThat(round.dossier().audit(action))
          .hasSize(round.equals(race.ahead()) ? earlier + 1 : earlier);
      round.dossier().assertGone();
    }
    for (Round<?> late : List.of(race.atIntention(), race.halfWay())) {
      assertThat(late.dossier().audit("preservation.fixity_failed")).isEmpty();
    }
  }
}
