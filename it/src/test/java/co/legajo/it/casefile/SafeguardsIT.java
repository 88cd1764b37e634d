package co.legajo.it.casefile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Role;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Ways round a hold, a draw, a deadline or a custody. */
class SafeguardsIT extends FeatureTest {
  private final Tenant tenant = newTenant();

  @Test
  void radicadoCannotLeaveAHeldExpediente() {
    Json file = tenant.open(Rule.ELIMINATE);
    Json radicado = tenant.file();
    tenant.link(file, radicado);
    tenant.hold(file, "Litigio");
    tenant
        .as(Role.FUNCIONARIO)
        .delete("/expedientes/" + file.id() + "/radicados/" + radicado.id())
        .expectProblem(409, "hold_vigente");
  }

  @Test
  void officeThatHandedARecordOnReadsItButCannotChangeIt() {
    String path = "/radicados/" + tenant.file().id();
    Client former = tenant.as(Role.FUNCIONARIO);
    former.patch(path, Map.of("dependencia", Tenant.OTHER_OFFICE)).expect(200);
    former.get(path).expect(200);
    former.patch(path, Map.of("dependencia", Tenant.OFFICE)).expectForbidden();
  }

  @Test
  void expiredTermCannotBeLengthenedByCorrection() {
    Json radicado = tenant.file("tipo_peticion", "informacion");
    tenant.clock().movePast(radicado.date("vence"));
    tenant
        .as(Role.FUNCIONARIO)
        .patch("/radicados/" + radicado.id(), Map.of("tipo_peticion", "consulta"))
        .expectProblem(409, "plazo_vencido");
  }

  @Test
  void drawCountsOnlyInItsOwnSubseriesUnlessItKeptTheExpediente() {
    Client archivist = tenant.as(Role.ARCHIVISTA);
    List<Json> files = List.of(tenant.closed(Rule.SELECT), tenant.closed(Rule.SELECT));
    tenant.clock().movePast(files.get(1).date("retener_hasta"));
    Json draw =
        archivist
            .post(
                "/eliminacion/muestras",
                Map.of("subserie_id", tenant.subserie(Rule.SELECT), "porcentaje", 50))
            .expect(201);
    archivist
        .post(
            "/trd?version=nueva&dependencia=100",
            "serie;ag;ac;disposicion\nOTRA;1;1;S".getBytes(UTF_8))
        .expect(201);
    tenant.enact("nueva");
    String other = archivist.get("/trd/nueva/subseries").expect(200).text("items/0/id");
    for (Json file : files) {
      archivist
          .post(
              "/expedientes/" + file.id() + "/reasignacion",
              Map.of("subserie_id", other, "motivo", "Nueva TRD"))
          .expect(200);
      boolean kept = draw.find("expedientes", "id", file.id()).text("seleccionado").equals("true");
      assertThat(
              archivist
                  .post("/eliminacion/lotes?simular=true", Tenant.proposal(file))
                  .expect(200)
                  .texts("expedientes/0/motivos"))
          .containsExactly(kept ? "seleccionado" : "muestra_pendiente");
    }
  }

  @Test
  void tombstoneNamesOnlyTheRadicadosThatTheReaderMaySee() {
    Json open = tenant.file();
    Json file =
        tenant.closed(
            Rule.ELIMINATE,
            open,
            tenant.file("nivel_acceso", "clasificada", "fundamento", "Art. 18"));
    tenant.destroy(file);
    Json tombstone =
        tenant
            .newUser(Tenant.OFFICE, "publica", Role.FUNCIONARIO)
            .get("/expedientes/" + file.id() + "/lapida")
            .expect(200);
    assertThat(tombstone.each("radicados_eliminados", "id")).containsExactly(open.id());
  }

  @Test
  void patternThatWouldRepeatAnotherTypesNumbersIsRefused() {
    Client admin = tenant.as(Role.ADMIN);
    admin
        .put("/configuracion/radicacion", Map.of("patron", "{anio}-{tipo}E{consecutivo}"))
        .expect(200);
    tenant.file("tipo", "salida");
    admin
        .put("/configuracion/radicacion", Map.of("patron", "{anio}-S{tipo}{consecutivo}"))
        .expectInvalid("patron");
  }

  @Test
  void instantWithAnyOffsetFiltersTheAuditLog() {
    assertThat(tenant.as(Role.AUDITOR).all("/auditoria?desde=2000-01-01T00:00:00-17:00"))
        .isNotEmpty();
  }
}
