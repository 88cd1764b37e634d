package co.legajo.it.organization;

import static co.legajo.it.organization.Town.codeOf;
import static co.legajo.it.organization.Town.idOf;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Role;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.client.Tramite;
import co.legajo.it.organization.Town.Person;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Closing an office into its successor, and deleting an unused one. */
class OfficeClosingIT extends FeatureTest {
  private static Town town;

  @BeforeAll
  static void found() {
    town = new Town(newTenant());
  }

  @Test
  void successorGetsTheOpenWorkAndOldRecordsKeepTheName() {
    Tenant tenant = town.tenant();
    Json closing =
        town.admin().get("/dependencias").expect(200).find("items", "codigo", Tenant.OFFICE);
    Json successor = town.office();
    Json child = town.under(closing);
    Person officer = town.officer(closing);
    Person chief = town.chief(closing);
    Person heir = town.officer(successor);
    Tramite taken = town.assigned(closing, officer);
    Tramite untaken = town.petition(closing);
    Tramite toSign = town.toSign(closing, officer, chief);
    Tramite archived = new Tramite(tenant, tenant.file());
    archived.step(officer.client(), "archivar");
    Json open = tenant.open(Rule.KEEP);
    Json closed = tenant.closed(Rule.KEEP, tenant.file("tipo", "salida"));
    town.admin().put("/configuracion/ventanilla", Map.of("dependencia", Tenant.OFFICE)).expect(200);
    assertThat(
            town.admin()
                .get("/dependencias/" + closing.id() + "/uso")
                .expect(200)
                .number("tramites"))
        .isEqualTo(3);

    close(closing, closing).expectInvalid("sucesora");
    assertThat(close(closing, successor).expect(200).text("sucesora")).isEqualTo(codeOf(successor));

    assertThat(heir.inbox("dependencia")).containsExactly(idOf(taken), idOf(untaken), idOf(toSign));
    assertThat(officer.inbox("propia")).containsExactly(idOf(taken), idOf(toSign));
    assertThat(taken.read().text("dependencia")).isEqualTo(codeOf(successor));
    assertThat(taken.read().date("plazo/vence")).isEqualTo(taken.radicado().date("vence"));
    assertThat(heir.client().get("/radicados/" + idOf(archived)).expect(200).text("dependencia"))
        .isEqualTo(Tenant.OFFICE);
    assertThat(officeOf(heir, open)).isEqualTo(codeOf(successor));
    assertThat(officeOf(heir, closed)).isEqualTo(Tenant.OFFICE);
    assertThat(town.reread(child).text("padre")).isEqualTo(codeOf(successor));
    assertThat(officer.client().get("/auth/me").expect(200).texts("dependencias"))
        .containsExactly(codeOf(successor));
    assertThat(town.admin().get("/configuracion/ventanilla").expect(200).text("dependencia"))
        .isEqualTo(codeOf(successor));

    Json later =
        heir.client()
            .post(
                "/expedientes",
                Map.of("subserie_id", tenant.subserie(Rule.KEEP), "nombre", "Nuevo"))
            .expect(201);
    assertThat(later.text("dependencia")).isEqualTo(codeOf(successor));
    heir.client()
        .put("/expedientes/" + open.id() + "/radicados/" + idOf(archived), null)
        .expect(204);
    assertThat(
            heir.client()
                .post("/expedientes/" + open.id() + "/cierre")
                .expect(200)
                .text("dependencia"))
        .isEqualTo(codeOf(successor));
  }

  @Test
  void closedOfficeTakesNothingNew() {
    Json closing = town.office();
    Json successor = town.office();
    Tramite tramite = town.petition(successor);
    close(closing, successor).expect(200);
    Client clerk = town.tenant().as(Role.RADICADOR);

    assertThat(clerk.all("/dependencias"))
        .extracting(Json::id)
        .contains(successor.id())
        .doesNotContain(closing.id());
    assertThat(town.reread(closing).text("nombre")).isEqualTo(closing.text("nombre"));
    clerk
        .post("/radicados", Tenant.filing("dependencia", codeOf(closing)))
        .expectInvalid("dependencia");
    tramite
        .send(clerk, "asignar", "dependencia", codeOf(closing))
        .expectInvalid("datos.dependencia");
    town.change(successor, "padre", codeOf(closing)).expectInvalid("padre");
    town.change(closing, "nombre", "Otra").expectProblem(409, "dependencia_cerrada");
    close(successor, closing).expectInvalid("sucesora");
    close(closing, town.office()).expectProblem(409, "dependencia_cerrada");
    close(closing, successor).expect(200);
  }

  @Test
  void successorFromBelowTakesItsPlaceAndPassesItsInheritanceOn() {
    Json top = town.office();
    Json closing = town.under(top);
    Json middle = town.under(closing);
    Json successor = town.under(middle);
    Json last = town.office();
    Tramite old =
        new Tramite(
            town.tenant(), town.tenant().file("tipo", "salida", "dependencia", codeOf(closing)));

    close(closing, successor).expect(200);
    assertThat(town.reread(successor).text("padre")).isEqualTo(codeOf(top));
    assertThat(town.reread(middle).text("padre")).isEqualTo(codeOf(successor));

    close(successor, last).expect(200);
    assertThat(town.reread(closing).text("sucesora")).isEqualTo(codeOf(last));
    assertThat(town.officer(last).sees(old)).isTrue();
  }

  @Test
  void returningAPetitionToAClosedOfficeReachesItsSuccessor() {
    Json origin = town.office();
    Json successor = town.office();
    Person officer = town.officer(town.office());
    Tramite tramite = town.assigned(origin, officer);
    close(origin, successor).expect(200);

    assertThat(
            tramite.step(officer.client(), "devolver", "motivo", "No es mío").text("dependencia"))
        .isEqualTo(codeOf(successor));
  }

  @Test
  void onlyAnUnusedOfficeIsDeleted() {
    Json parent = town.office();
    Json unused = town.under(parent);
    Json staffed = town.office();
    town.officer(staffed);
    Json used = town.office();
    town.petition(used)
        .step(town.tenant().as(Role.RADICADOR), "asignar", "dependencia", codeOf(staffed));

    for (Json office : List.of(parent, staffed, used)) {
      town.admin().delete("/dependencias/" + office.id()).expectProblem(409, "dependencia_en_uso");
    }
    town.admin().delete("/dependencias/" + unused.id()).expect(204);
    town.admin().delete("/dependencias/" + parent.id()).expect(204);
    town.office("codigo", codeOf(unused));
  }

  private static Reply close(Json office, Json successor) {
    return town.admin()
        .post("/dependencias/" + office.id() + "/cierre", Map.of("sucesora", codeOf(successor)));
  }

  private static String officeOf(Person reader, Json expediente) {
    return reader.client().get("/expedientes/" + expediente.id()).expect(200).text("dependencia");
  }
}
