package co.legajo.it.preservation;

import static co.legajo.it.support.Patience.await;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.BusinessClock;
import co.legajo.it.client.Client;
import co.legajo.it.client.Disk;
import co.legajo.it.client.Events;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Role;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.support.Database;
import co.legajo.it.support.ReleasedSchema;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("full")
class LockRenewalIT extends FeatureTest {
  private final Tenant tenant = newTenant();

  @Test
  void whatIsToBeEliminatedIsLockedThroughItsRetentionAndNoLonger() throws Exception {
    Json file = tenant.closed(Rule.ELIMINATE, tenant.filePdf("oficio"));
    awaitLockedThrough(file, file.date("retener_hasta"));

    String path = "/expedientes/" + file.id();
    tenant.clock().movePast(file.date("retener_hasta"));
    tenant
        .as(Role.ARCHIVISTA)
        .post(path + "/reapertura", Map.of("motivo", "Falta un oficio"))
        .expect(200);
    awaitLockedThrough(file, tenant.clock().today().plusYears(1));
    tenant.clock().moveTo(tenant.clock().today().plusMonths(7));
    tenant.runJob("worm-renewal");
    awaitLockedThrough(file, tenant.clock().today().plusYears(1));

    Json again = tenant.as(Role.ARCHIVISTA).post(path + "/cierre").expect(200);
    awaitLockedThrough(file, again.date("retener_hasta"));
  }

  @Test
  void whatIsKeptForeverIsLockedTenYearsAtATimeInASuspensionToo() throws Exception {
    Json permanent = tenant.closed(Rule.KEEP);
    Json sampled = tenant.closed(Rule.SELECT);
    Json marked = tenant.closed(Rule.OF_OTHER_OFFICE);
    awaitLockedThrough(permanent, tenant.clock().today().plusYears(10));
    Json lote = tenant.destroy(tenant.closed(Rule.ELIMINATE));
    awaitLockedThrough(lote, tenant.clock().today().plusYears(10));
    Client archivist = tenant.as(Role.ARCHIVISTA);
    archivist
        .post(
            "/eliminacion/muestras",
            Map.of("subserie_id", tenant.subserie(Rule.SELECT), "porcentaje", 10))
        .expect(201);
    awaitLockedThrough(sampled, tenant.clock().today().plusYears(10));
    archivist
        .patch("/subseries/" + tenant.subserie(Rule.OF_OTHER_OFFICE), Map.of("ddhh", true))
        .expect(200);

    platform().suspend(tenant);
    tenant.clock().moveTo(tenant.clock().today().plusYears(9).plusMonths(1));
    tenant.runJob("worm-renewal");
    platform().reactivate(tenant);

    for (Json owner : List.of(permanent, sampled, marked, lote)) {
      awaitLockedThrough(owner, tenant.clock().today().plusYears(10));
    }
    assertThat(tenant.audit("entidad.conservacion_admitida"))
        .filteredOn(entry -> entry.text("payload/operacion").equals("worm-renewal"))
        .hasSize(1);
  }

  @Test
  void aLongRetentionIsLockedTenYearsAtATimeAndAMistypedOneIsRefused() throws Exception {
    Client archivist = tenant.as(Role.ARCHIVISTA);
    String closing = "/expedientes/" + tenant.open(Rule.ELIMINATE).id() + "/cierre";
    LocalDate today = tenant.clock().today();
    archivist
        .post(closing, Map.of("fecha_inicio_retencion", today.plusYears(30).plusDays(1).toString()))
        .expectInvalid("fecha_inicio_retencion");
    String table =
        "dependencia;serie;subserie;anios_gestion;anios_central;disposicion\n100;A;B;2;%d;E";
    assertThat(
            archivist
                .post("/trd?version=errada", table.formatted(800).getBytes(UTF_8))
                .expect(422)
                .toString())
        .contains("suma 802 años");
    archivist.post("/trd?version=larga", table.formatted(98).getBytes(UTF_8)).expect(201);

    Json file =
        archivist
            .post(closing, Map.of("fecha_inicio_retencion", today.plusYears(11).toString()))
            .expect(200);
    tenant.aip(file, 1);
    awaitLockedThrough(file, today.plusYears(10));
    tenant.runJob("worm-renewal");
    assertThat(tenant.audit("preservation.retencion_renovada")).isEmpty();

    tenant.clock().moveTo(today.plusYears(9).plusMonths(1));
    tenant.runJob("worm-renewal");
    awaitLockedThrough(file, file.date("retener_hasta"));
  }

  @Test
  void aLockThatTheFirstReleaseSetForCenturiesIsCutBack() throws Exception {
    Json file = tenant.closed(Rule.ELIMINATE);
    new Events(server(), tenant).awaitDelivered();
    for (String kind : List.of("indice", "aip")) {
      Path lock = Path.of(new Disk(server(), tenant).object(file, kind) + ".lock");
      Files.writeString(
          lock, Files.readString(lock).replaceFirst("until\":\"\\d{4}", "until\":\"2972"));
    }
    try (var released = ReleasedSchema.on(server())) {
      String columns = "id, tipo, owner_id, source_id, sha256, tamano, version_id";
      released
          .database()
          .run(
              "INSERT INTO worm_objects (%1$s, locked_through) SELECT %1$s, '2972-01-01' FROM %2$s.worm_objects",
              columns, tenant.schema());
      released.upgrade();
      released
          .database()
          .run(
              "DELETE FROM %1$s.worm_objects; INSERT INTO %1$s.worm_objects SELECT * FROM worm_objects",
              tenant.schema());
    }

    tenant.runJob("worm-renewal");

    awaitLockedThrough(file, file.date("retener_hasta"));
    assertThat(tenant.destroy(file).each("expedientes", "resultado")).containsExactly("eliminado");
  }

  /** Reads the locks in the store itself, for every version of every object of an owner. */
  private void awaitLockedThrough(Json owner, LocalDate day) {
    Instant end = day.plusDays(1).atStartOfDay(BusinessClock.BOGOTA).toInstant();
    await().untilAsserted(() -> assertThat(locksOf(owner)).containsOnly(end));
  }

  private List<Instant> locksOf(Json owner) throws Exception {
    var locks = new ArrayList<Instant>();
    try (var database = Database.asSuperuser(server())) {
      for (String id :
          database.texts(
              "SELECT id FROM %s.worm_objects WHERE owner_id = '%s' AND version_id IS NOT NULL",
              tenant.schema(), owner.id())) {
        try (Stream<Path> files =
            Files.list(server().data().resolve(Path.of("worm", tenant.id(), id)))) {
          for (Path lock : files.filter(file -> file.toString().endsWith(".lock")).toList()) {
            locks.add(
                Instant.parse(
                    new ObjectMapper().readTree(lock.toFile()).get("locked_until").asText()));
          }
        }
      }
    }
    return locks;
  }
}
