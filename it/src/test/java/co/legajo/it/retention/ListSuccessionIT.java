package co.legajo.it.retention;

import static co.legajo.it.client.Role.FUNCIONARIO;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.client.Tramite;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The subseries KEEP of the first office has one reader, who works in the other. */
class ListSuccessionIT extends FeatureTest {
  private static final String PENDING = "lectores_sin_sucesora";

  private final Tenant tenant = newTenant();
  private final Archivist archivist = new Archivist(tenant);
  private final Client client = archivist.client();
  private final Client reader = tenant.newUser(Tenant.OTHER_OFFICE, "reservada", FUNCIONARIO);
  private final String listed = tenant.subserie(Rule.KEEP);

  @BeforeEach
  void nameReader() {
    name(client, listed, reader);
  }

  @Test
  void aRenamedSubseriesComesIntoForceOnlyWithItsReaders() {
    Json imported =
        archivist.load(
            "nueva", "100;1.2;SERIE;Otra cosa;1;1;E;", "100;9.9;SERIE;Historias;1;1;CT;");
    Json heir = archivist.rule("nueva", "Historias");

    assertThat(imported.text("advertencias/0/motivo")).contains("«KEEP»", "tiene lectores");
    assertThat(archivist.enact("nueva").expectProblem(409, PENDING).each("listas", "subserie_id"))
        .containsExactly(listed);
    enact("nueva", successor(listed, tenant.subserie(Rule.SELECT))).expectInvalid("sucesoras");
    assertThat(archivist.states("nueva")).containsExactly("100 borrador");
    enact("nueva", successor(listed, heir.id())).expect(200);

    assertOnlyForReader(heir, tenant.as(FUNCIONARIO));
    tenant.as(FUNCIONARIO).get(opened(archivist.rule("nueva", "Otra cosa"))).expect(200);
    assertThat(tenant.audit("archive.subserie_lectores"))
        .extracting(entry -> entry.text("objeto"))
        .contains(heir.id());
  }

  @Test
  void humanRightsMarkReachesTheDraftsThatWillTakeOver() {
    archivist.copy("base", "copia");
    client.patch("/subseries/" + tenant.subserie(Rule.ELIMINATE), Map.of("ddhh", true)).expect(200);
    archivist.load("importada", "100;1.1;SERIE;ELIMINATE;1;1;E;", "100;1.2;SERIE;SELECT;1;1;S;");

    for (String draft : List.of("copia", "importada")) {
      assertThat(archivist.rule(draft, "ELIMINATE").text("ddhh")).as(draft).isEqualTo("true");
      assertThat(archivist.rule(draft, "SELECT").text("ddhh")).as(draft).isEqualTo("false");
    }
  }

  @Test
  void aDraftThatIsEditedIsAskedToo() {
    archivist.copy("base", "nueva");
    assertThat(pending("nueva")).isEmpty();
    Json heir = archivist.rule("nueva", "KEEP");

    archivist.replace(archivist.rule("nueva", "SELECT"), "serie", "OTRA SERIE").expect(200);

    assertThat(pending("nueva")).containsExactly(listed);
    enact("nueva", successor(listed, heir.id())).expect(200);
    assertOnlyForReader(heir, tenant.as(FUNCIONARIO));
  }

  @Test
  void theArchivistMaySayThatAListHasNoSuccessor() {
    Json old = tenant.open(Rule.KEEP);
    archivist.load("nueva", "100;1.1;SERIE;Otra cosa;1;1;E;");

    enact("nueva", successor(listed, null)).expect(200);

    tenant.as(FUNCIONARIO).get("/expedientes/" + old.id()).expectNotFound();
    assertThat(tenant.audit("archive.trd_vigente").get(0).texts("payload/" + PENDING))
        .containsExactly(listed);
    archivist.load("tercera", "100;1.1;SERIE;Y otra;1;1;E;");
    assertThat(pending("tercera")).isEmpty();
  }

  @Test
  void aFirstTableThatMayHaveTakenAListedSubseriesWaitsAsADraft() {
    for (String office : List.of("300", "400", "500")) {
      archivist.addOffice(office);
    }
    archivist.load("nueva", "300;1.1;TALENTO;Historias;1;1;CT;");
    archivist.load("base", "400;1.1;Serie;Keep;1;1;CT;");
    archivist.load("base", "500;1.1;PLANES;Planes;1;1;CT;");
    Json heir = archivist.rule("nueva", "Historias");

    assertThat(archivist.states("base")).endsWith("400 borrador", "500 vigente");
    archivist.open(heir).expectProblem(409, "trd_no_vigente");
    archivist.enact("nueva").expectProblem(409, PENDING);
    enact("nueva", successor(listed, heir.id())).expect(200);

    assertOnlyForReader(heir, tenant.newUser("300", "reservada", FUNCIONARIO));
  }

  @Test
  void repealingATableFirstDoesNotShakeOffItsLists() {
    client.post("/trd/base/derogacion").expect(200);

    archivist.load("nueva", "100;1.1;SERIE;Historias;1;1;CT;");

    assertThat(archivist.states("nueva")).containsExactly("100 borrador");
    assertThat(pending("nueva")).containsExactly(listed);
  }

  @Test
  void aListThatOnlyADraftHasIsNotEditedAway() {
    archivist.load("nueva", "100;1.1;SERIE;Historias;1;1;CT;");
    Json rule = archivist.rule("nueva", "Historias");
    name(client, rule.id(), reader);

    archivist.replace(rule, "subserie", "Hojas de vida").expectProblem(409, PENDING);
    client.delete("/subseries/" + rule.id()).expectProblem(409, PENDING);
    client.delete("/trd/nueva").expectProblem(409, PENDING);
    archivist.replace(rule, "anios_central", 80).expect(200);
    name(reader, rule.id());
    archivist.replace(rule, "subserie", "Hojas de vida").expect(200);
  }

  @Test
  void aSuccessorGainsNoReaderFromASecondList() {
    String other = tenant.subserie(Rule.SELECT);
    name(client, other, tenant.as(FUNCIONARIO));
    archivist.load("nueva", "100;1.1;SERIE;Historias;1;1;CT;");
    Json heir = archivist.rule("nueva", "Historias");
    Object[] both = {successor(listed, heir.id()), successor(other, heir.id())};

    enact("nueva", both).expectInvalid("sucesoras");
    assertThat(client.all("/trd/nueva/lectores")).isEmpty();
    name(client, heir.id(), reader);
    assertThat(enact("nueva", both).expectInvalid("sucesoras").text("detail"))
        .contains("ya tiene otros lectores");
    enact("nueva", both[0], successor(other, null)).expect(200);

    assertOnlyForReader(heir, tenant.as(FUNCIONARIO));
  }

  private void assertOnlyForReader(Json rule, Client ofItsOffice) {
    String file = opened(rule);
    reader.get(file).expect(200);
    ofItsOffice.get(file).expectNotFound();
  }

  private String opened(Json rule) {
    return "/expedientes/" + archivist.open(rule).expect(201).id();
  }

  private List<String> pending(String version) {
    return client
        .get("/trd/" + version + "/vigencia/lectores")
        .expect(200)
        .each("items", "subserie_id");
  }

  private Reply enact(String version, Object... successors) {
    return archivist.enact(version, "sucesoras", successors);
  }

  private static Map<String, Object> successor(String subserie, String heir) {
    return Json.fields(Map.of("subserie_id", subserie), "sucesora_id", heir);
  }

  private static void name(Client user, String subserie, Client... readers) {
    user.put(
            "/subseries/" + subserie + "/lectores",
            Map.of("usuarios", Stream.of(readers).map(Tramite::idOf).toList()))
        .expect(200);
  }
}
