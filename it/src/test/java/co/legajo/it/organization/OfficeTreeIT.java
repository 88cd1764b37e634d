package co.legajo.it.organization;

import static co.legajo.it.organization.Town.codeOf;
import static co.legajo.it.organization.Town.idOf;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Pdf;
import co.legajo.it.client.Role;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.client.Tramite;
import co.legajo.it.organization.Town.Person;
import co.legajo.it.support.Patience;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The tree of offices, its chiefs, and who signs. */
class OfficeTreeIT extends FeatureTest {
  private static Town town;

  @BeforeAll
  static void found() {
    town = new Town(newTenant());
  }

  @Test
  void cycleIsRefusedAndANullClears() {
    Json top = town.office();
    Json middle = town.under(top);
    Json leaf = town.under(middle);

    town.change(top, "padre", codeOf(leaf)).expectInvalid("padre");
    town.change(top, "padre", codeOf(top)).expectInvalid("padre");
    town.change(top, "padre", "no-existe").expectInvalid("padre");
    town.change(top, "jefe", UUID.randomUUID()).expectInvalid("jefe");

    assertThat(town.change(leaf, "nombre", "Otra").expect(200).text("padre"))
        .isEqualTo(codeOf(middle));
    assertThat(town.change(leaf, "padre", null).expect(200).has("padre")).isFalse();
    town.change(top, "padre", codeOf(leaf)).expect(200);
  }

  @Test
  void chiefSeesAssignsAndReportsOnEverythingBelowAndNothingBeside() {
    Json top = town.office();
    Json secretariat = town.under(top);
    Json leaf = town.under(town.under(secretariat));
    Person chief = town.chief(secretariat);
    Person clerk = town.officer(secretariat);
    Person officer = town.officer(leaf);
    Tramite below = town.petition(leaf, "asunto", "Alcantarillado del corregimiento");
    Tramite secret = town.petition(leaf, "nivel_acceso", "clasificada", "fundamento", "Ley");
    Tramite above = town.petition(top, "asunto", "Alcantarillado del centro");
    Tramite beside = town.petition(town.under(top));

    assertThat(Stream.of(below, secret, above, beside).filter(chief::sees)).containsExactly(below);
    assertThat(clerk.sees(below)).isFalse();
    assertThat(chief.inbox("sin_asignar")).containsExactly(idOf(below));
    Patience.await("the index")
        .untilAsserted(
            () ->
                assertThat(chief.client().get("/busqueda?q=alcantarillado").expect(200).toString())
                    .contains(idOf(below))
                    .doesNotContain(idOf(above)));
    below.send(chief.client(), "redactar", "cuerpo", "No es su trámite").expectForbidden();
    below.step(chief.client(), "asignar", "usuario_id", officer.id());
    assertThat(chief.inbox("dependencia")).containsExactly(idOf(below));

    LocalDate today = town.tenant().clock().today();
    String report =
        "/informes/pqrsd?desde=%s&hasta=%s&dependencia=%s"
            .formatted(today, today, codeOf(secretariat));
    assertThat(chief.client().get(report).expect(200).number("total/recibidas")).isZero();
    assertThat(
            town.tenant()
                .as(Role.AUDITOR)
                .get(report + "&subordinadas=true")
                .expect(200)
                .number("total/recibidas"))
        .isEqualTo(2);

    town.change(secretariat, "jefe", null).expect(200);
    assertThat(chief.sees(below)).isFalse();
  }

  @Test
  void userOfTwoOfficesWorksInBothAndWorkStaysWhereItIs() {
    Json main = town.office();
    Json second = town.office();
    Person both =
        town.officer(
            main, "dependencias", List.of(codeOf(second), codeOf(main)), "cargo", "Técnica");

    Tramite tramite = town.assigned(second, both);

    Json user = town.admin().get("/usuarios/" + both.id()).expect(200);
    assertThat(user.texts("dependencias")).containsExactly(codeOf(main), codeOf(second));
    assertThat(user.text("cargo")).isEqualTo("Técnica");
    assertThat(tramite.read().text("dependencia")).isEqualTo(codeOf(second));
    assertThat(both.inbox("dependencia")).containsExactly(idOf(tramite));

    town.change(both, "dependencias", List.of(codeOf(main))).expect(200);
    assertThat(both.sees(tramite)).isFalse();
  }

  @Test
  void onlyChiefsAndThoseWithFirmaSign() throws Exception {
    Json office = town.office();
    Person author = town.officer(office);
    Person chief = town.chief(office, "cargo", "Secretaria de Hacienda");
    Person granted = town.officer(office, "firma", true);
    Tramite tramite = town.petition(office);
    tramite.step(author.client(), "redactar", "cuerpo", "Se concede.");

    tramite
        .send(author.client(), "someter", "firmantes", List.of(author.id()))
        .expectInvalid("datos.firmantes");
    tramite.step(
        author.client(),
        "someter",
        "aprobadores",
        List.of(author.id()),
        "firmantes",
        List.of(granted.id(), chief.id()));
    tramite.step(author.client(), "aprobar");
    tramite.step(granted.client(), "firmar");
    Json answer = tramite.seal(chief.client());

    assertThat(Pdf.textOf(author.client().get(Tenant.firstAnexoOf(answer)).expectFile()))
        .contains(chief.name(), "Secretaria de Hacienda")
        .doesNotContain("(E)");
  }

  @Test
  void draftReturnsWhenItsSignerStopsBeingOne() {
    Json office = town.office();
    Person author = town.officer(office);
    Person granted = town.officer(office, "firma", true);
    Tramite forChief = town.toSign(office, author, town.chief(office));
    Tramite forGranted = town.toSign(office, author, granted);

    town.change(office, "jefe", author.id()).expect(200);
    assertThat(forGranted.read().text("estado")).isEqualTo("por_firmar");
    town.change(granted, "firma", false).expect(200);

    assertThat(forChief.read().text("estado")).isEqualTo("en_tramite");
    assertThat(author.inbox("propia")).containsExactly(idOf(forChief), idOf(forGranted));
  }

  /**
   * Lists and search start from a user's records when they are few, and from the newest otherwise.
   */
  @Test
  void thoseWhoHoldMostOfTheRegisterFindTheirOwnAndNoOthers() {
    Json top = town.office();
    Json busy = town.under(top);
    IntStream.range(0, 8).forEach(n -> town.under(top));
    Person officer = town.officer(busy);
    Person ofTwo = town.officer(busy, "dependencias", List.of(codeOf(top)));
    Person chief = town.chief(top);
    Tramite own = town.petition(busy, "asunto", "Acueducto veredal");
    IntStream.range(0, 130)
        .parallel()
        .forEach(n -> town.tenant().file("tipo", "salida", "dependencia", codeOf(busy)));
    Json elsewhere = town.office();
    Tramite foreign = town.petition(elsewhere, "asunto", "Acueducto urbano");
    Tramite listed = town.petition(elsewhere, "asunto", "Acueducto del colegio");
    Json file = town.tenant().open(Rule.KEEP);
    town.tenant().link(file, listed.radicado());
    town.tenant()
        .as(Role.ARCHIVISTA)
        .put(
            "/expedientes/" + file.id() + "/lectores",
            Map.of("usuarios", List.of(officer.id(), chief.id())))
        .expect(200);

    for (Person user : List.of(officer, ofTwo, chief)) {
      List<String> expected =
          Stream.of(listed, own).skip(user.equals(ofTwo) ? 1 : 0).map(Town::idOf).toList();
      Patience.await("the index")
          .untilAsserted(
              () ->
                  assertThat(
                          user.client()
                              .get("/radicados?q=acueducto")
                              .expect(200)
                              .each("items", "id"))
                      .isEqualTo(expected));
      assertThat(user.inbox("todas")).containsExactlyInAnyOrderElementsOf(expected);
      assertThat(user.client().all("/radicados"))
          .extracting(Json::id)
          .hasSize(130 + expected.size())
          .doesNotContain(idOf(foreign));
    }
  }
}
