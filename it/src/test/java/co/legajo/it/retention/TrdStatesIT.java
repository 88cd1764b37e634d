package co.legajo.it.retention;

import static co.legajo.it.client.Role.FUNCIONARIO;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.Crowd;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TrdStatesIT extends FeatureTest {
  private static final String ACTAS = "100;01.01;ACTAS;Actas;2;8;CT;";

  private final Tenant tenant = newTenant();
  private final Archivist archivist = new Archivist(tenant);
  private final Client client = archivist.client();

  @Test
  void aFirstTableIsInForceAtOnceAndASecondWaitsAsADraft() {
    archivist.addOffice("300");
    String[] rows = {ACTAS, "300;01.01;PLANES;Planes;1;4;E;"};

    Json preview = archivist.send("nueva&simular=true", rows).expect(200);
    Json imported = archivist.load("nueva", rows);

    assertThat(preview.at("tablas")).isEqualTo(imported.at("tablas"));
    assertThat(imported.each("tablas", "estado")).containsExactly("borrador", "vigente");
    assertThat(archivist.states("nueva")).containsExactly("100 borrador", "300 vigente");
    archivist.open(archivist.rule("nueva", "Planes")).expect(201);
    archivist.open(archivist.rule("nueva", "Actas")).expectProblem(409, "trd_no_vigente");
    rebind(tenant.open(Rule.KEEP), archivist.rule("nueva", "Actas"))
        .expectProblem(409, "trd_no_vigente");
    fuid("trd_version=nueva", "Actas").expectProblem(422, "fuid_invalido");
    fuid("fase=gestion", "Actas").expectProblem(422, "fuid_invalido");
  }

  @Test
  void aVersionForOneOfficeLeavesTheOthersTheirTables() {
    Json old = tenant.open(Rule.KEEP);
    archivist.load("nueva", ACTAS);
    tenant.clock().movePast(tenant.clock().today());
    tenant.as(FUNCIONARIO).post("/trd/nueva/vigencia", Map.of()).expectForbidden();

    Json enacted = archivist.enact("nueva").expect(200);

    assertThat(enacted.text("estado")).isEqualTo("vigente");
    assertThat(enacted.date("vigente_desde")).isEqualTo(tenant.clock().today());
    assertThat(archivist.states("base")).containsExactly("100 derogada", "200 vigente");
    assertThat(client.all("/trd/base/dependencias").get(0).date("vigente_hasta"))
        .isEqualTo(tenant.clock().today());
    assertThat(tenant.as(FUNCIONARIO).all("/subseries"))
        .extracting(rule -> rule.text("subserie"))
        .containsExactly("OF_OTHER_OFFICE", "Actas");
    tenant.open(Rule.OF_OTHER_OFFICE);
    archivist.open(archivist.rule("base", "KEEP")).expectProblem(409, "trd_no_vigente");
    assertThat(tenant.close(old).text("trd_version")).isEqualTo("base");
    assertThat(tenant.audit("archive.trd_derogada")).hasSize(1);
    archivist.enact("nueva").expectProblem(409, "trd_no_es_borrador");
    archivist.enact("base").expectProblem(409, "trd_no_es_borrador");
  }

  @Test
  void aDraftComesIntoForceOfficeByOffice() {
    archivist.copy("base", "nueva");
    LocalDate today = tenant.clock().today();

    archivist
        .enact("nueva", "vigente_desde", today.plusDays(1).toString())
        .expectInvalid("vigente_desde");
    archivist.enact("nueva", "dependencia", "200").expect(200);
    assertThat(archivist.states("nueva")).containsExactly("100 borrador", "200 vigente");
    archivist.enact("nueva", "vigente_desde", today.minusDays(9).toString()).expect(200);

    Json base = client.get("/trd/base").expect(200);
    assertThat(base.text("estado")).isEqualTo("derogada");
    assertThat(base.date("vigente_hasta")).isEqualTo(today);
    assertThat(client.get("/trd/nueva").expect(200).date("vigente_desde"))
        .isEqualTo(today.minusDays(9));
  }

  @Test
  void oldTablesAndTvdsServeOldFilesOnly() {
    archivist.addOffice("300");
    archivist.load("2005&uso=anterior", ACTAS, "300;01.01;PLANES;Planes;1;4;E;");
    archivist.load("fondo&uso=tvd", "100;01.01;LIBROS;Libros;0;20;CT;");

    assertThat(archivist.states("2005")).containsExactly("100 derogada", "300 derogada");
    assertThat(client.get("/trd/fondo").expect(200).text("clase")).isEqualTo("tvd");
    archivist.send("fondo", "200;01.01;A;B;1;1;E;").expectProblem(409, "trd_existente");
    archivist.open(archivist.rule("2005", "Planes")).expectProblem(409, "trd_no_vigente");
    archivist.open(archivist.rule("fondo", "Libros")).expectProblem(409, "trd_no_vigente");
    rebind(tenant.closed(Rule.KEEP), archivist.rule("2005", "Actas"))
        .expectProblem(409, "trd_no_vigente");
    fuid("trd_version=fondo", "Libros").expect(201);
    fuid("trd_version=base", "KEEP").expect(201);
    List<Json> paper = client.all("/expedientes?q=antigua");
    assertThat(paper).hasSize(2);
    for (Json file : paper) {
      assertThat(rebind(file, archivist.rule("2005", "Actas")).expect(200).text("trd_version"))
          .isEqualTo("2005");
    }
    archivist.copy("fondo", "fondo2");
    archivist.enact("fondo2").expectProblem(409, "trd_no_vigente");
    assertThat(client.post("/trd/fondo2/derogacion").expect(200).text("estado"))
        .isEqualTo("derogada");
  }

  @Test
  void anOfficeWhoseTableIsRepealedOpensNothingUntilItHasAnother() {
    client.post("/trd/base/derogacion?dependencia=100").expect(200);

    archivist.open(archivist.rule("base", "KEEP")).expectProblem(409, "trd_no_vigente");
    client.post("/trd/base/derogacion?dependencia=100").expectProblem(409, "trd_no_vigente");
    archivist.load("espera&uso=borrador", ACTAS);
    archivist.load("nueva", ACTAS);
    assertThat(archivist.states("espera")).containsExactly("100 borrador");
    archivist.open(archivist.rule("nueva", "Actas")).expect(201);
  }

  @Test
  void firstTablesThatArriveTogetherLeaveOneInForce() {
    archivist.addOffice("300");

    List<Reply> replies =
        Crowd.of(4, n -> archivist.send("v" + n, "300;01.01;PLANES;Planes;1;4;E;"));

    assertThat(replies)
        .extracting(reply -> reply.expect(201).text("tablas/0/estado"))
        .containsExactlyInAnyOrder("vigente", "borrador", "borrador", "borrador");
  }

  @Test
  void aVersionKeepsItsActsAndItsDates() {
    archivist.load("2005&uso=anterior", ACTAS);
    Map<String, Object> acts =
        Map.of(
            "acto_adopcion", "Decreto 12 de 2005",
            "fecha_adopcion", "2005-03-01",
            "acto_convalidacion", "Acta 3 del Consejo Departamental",
            "fecha_convalidacion", "2005-06-01",
            "vigente_desde", "2005-07-01",
            "vigente_hasta", "2018-12-31");

    client.put("/trd/2005", acts).expect(200);
    client
        .put("/trd/2005", Json.fields(acts, "vigente_hasta", "2004-01-01", "acto_adopcion", "Otro"))
        .expectInvalid("vigente_hasta");
    client
        .put("/trd/2005", Json.fields(acts, "fecha_adopcion", "0005-03-01"))
        .expectInvalid("fecha_adopcion");
    client.put("/trd/base", acts).expectInvalid("vigente_hasta");

    Json version = client.get("/trd/2005").expect(200);
    acts.forEach((field, value) -> assertThat(version.text(field)).isEqualTo(value));
    assertThat(tenant.audit("archive.trd_actualizada")).hasSize(1);
  }

  private Reply rebind(Json file, Json rule) {
    return client.post(
        "/expedientes/" + file.id() + "/reasignacion",
        Map.of("subserie_id", rule.id(), "motivo", "Error"));
  }

  private Reply fuid(String query, String subserie) {
    String rows =
        "Subserie;Unidad documental;Fecha inicial;Fecha final\n%s;Carpeta antigua de %1$s;1990-01-01;1990-12-31"
            .formatted(subserie);
    return client.post("/fuid?" + query, rows.getBytes(UTF_8));
  }
}
