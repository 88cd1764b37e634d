package co.legajo.it.organization;

import static co.legajo.it.organization.Town.codeOf;
import static co.legajo.it.organization.Town.idOf;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Pdf;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Role;
import co.legajo.it.client.Tenant;
import co.legajo.it.client.Tramite;
import co.legajo.it.organization.Town.Person;
import co.legajo.it.support.Patience;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Stand-ins. The tests move the clock, so each counts from its own today. */
class AbsencesIT extends FeatureTest {
  private static Town town;

  @BeforeAll
  static void found() {
    town = new Town(newTenant());
  }

  @Test
  void standInHasTheWorkAndSignsOnlyOnThoseDays() throws Exception {
    Json office = town.office();
    Json below = town.under(office);
    Person chief = town.chief(office, "cargo", "Secretario de Salud");
    Person author = town.officer(below);
    Person standIn = town.officer(town.office());
    Tramite earlier = town.assigned(office, chief);
    LocalDate first = today().plusDays(1);
    plan(chief.client(), chief, standIn, first, first).expect(201);
    assertThat(standIn.sees(earlier)).isFalse();

    town.tenant().clock().moveTo(first.atTime(0, 1));
    Tramite toSign = town.toSign(below, author, chief);
    Tramite unassigned = town.petition(office);
    assertThat(standIn.client().get("/auth/me").expect(200).texts("trabaja_en"))
        .contains(codeOf(office));
    assertThat(standIn.inbox("propia")).containsExactly(idOf(earlier), idOf(toSign));
    assertThat(standIn.toldOf(toSign))
        .anyMatch(text -> text.startsWith("Lo recibe por la ausencia de " + chief.name()));
    Patience.await("the office's notice").until(() -> !standIn.toldOf(unassigned).isEmpty());
    Json answer = toSign.seal(standIn.client());
    unassigned.step(standIn.client(), "redactar", "cuerpo", "A medias");
    earlier.step(standIn.client(), "redactar", "cuerpo", "A medias");
    assertThat(Pdf.textOf(author.client().get(Tenant.firstAnexoOf(answer)).expectFile()))
        .contains(standIn.name() + " (E)", "Secretario de Salud (E)");
    Json signature = town.tenant().audit("document.respuesta_firmada").get(0);
    assertThat(signature.texts("payload/firmantes")).containsExactly(standIn.id());
    assertThat(signature.texts("payload/por_ausencia_de")).containsExactly(chief.id());
    assertThat(town.trail(toSign, "por_ausencia_de")).containsExactly("- > " + chief.name());

    town.tenant().clock().moveTo(first.atTime(23, 50));
    assertThat(standIn.sees(earlier)).isTrue();
    town.tenant().clock().moveTo(first.plusDays(1).atTime(0, 1));
    assertThat(standIn.inbox("todas")).isEmpty();
    assertThat(chief.inbox("propia")).containsExactly(idOf(earlier), idOf(unassigned));
  }

  @Test
  void officeIsToldOfWhatTheStandInMayNotSee() {
    Json office = town.office();
    Person absent = town.officer(office, "nivel_acceso", "clasificada");
    Person cleared = town.officer(office, "nivel_acceso", "clasificada");
    Person standIn = town.officer(office);
    plan(absent.client(), absent, standIn, today(), today()).expect(201);

    Tramite secret =
        town.assigned(office, absent, "nivel_acceso", "clasificada", "fundamento", "Ley");

    assertThat(standIn.inbox("propia")).isEmpty();
    assertThat(standIn.toldOf(secret)).isEmpty();
    assertThat(cleared.toldOf(secret)).anyMatch(text -> text.contains("está ausente"));

    town.change(cleared, "activo", false).expect(200);
    Tramite unattended = town.petition(office, "nivel_acceso", "clasificada", "fundamento", "Ley");
    Person counter = new Person("", "", town.tenant().as(Role.RADICADOR));
    Patience.await("the counter's notice").until(() -> !counter.toldOf(unattended).isEmpty());
  }

  @Test
  void absenceThatItsAuthorRecordedDoesNotGrowWithTheirPowers() {
    Json office = town.office();
    Person standIn = town.officer(office);
    Person promoted = town.officer(office);
    Person covered = town.officer(office);
    Json own = plan(promoted.client(), promoted, standIn, today(), today()).expect(201);
    Json ordered = plan(town.admin(), covered, standIn, today(), today()).expect(201);

    town.change(office, "jefe", promoted.id()).expect(200);
    town.change(covered, "firma", true).expect(200);

    assertThat(standIn.client().all("/ausencias"))
        .extracting(Json::id)
        .contains(ordered.id())
        .doesNotContain(own.id());
    assertThat(promoted.client().all("/notificaciones"))
        .extracting(one -> one.text("tipo"))
        .contains("sin_reemplazo");
  }

  @Test
  void workFollowsAChainOfAbsencesAndReturnsEarly() {
    Json office = town.office();
    Person first = town.officer(office);
    Person second = town.officer(town.office());
    Person third = town.officer(town.office());
    Tramite tramite = town.assigned(office, first);
    Json absence = plan(town.admin(), first, second, today(), today().plusDays(5)).expect(201);
    plan(town.admin(), second, first, today(), today()).expectInvalid("suplente_id");
    plan(town.admin(), second, third, today(), today()).expect(201);
    assertThat(third.inbox("propia")).containsExactly(idOf(tramite));

    second.client().delete("/ausencias/" + absence.id()).expectForbidden();
    first.client().delete("/ausencias/" + absence.id()).expect(204);

    assertThat(third.sees(tramite)).isFalse();
  }

  @Test
  void nobodyButTheAdministratorHandsOutMoreThanIsTheirs() {
    Json office = town.office();
    Json elsewhere = town.office();
    Person chief = town.chief(office);
    Person officer = town.officer(office);
    Person signer = town.officer(office, "firma", true);
    Person shared = town.officer(office, "dependencias", List.of(codeOf(elsewhere)));
    Person outsider = town.officer(elsewhere);
    LocalDate day = today().plusDays(30);

    plan(officer.client(), officer, outsider, day, day).expectForbidden();
    plan(officer.client(), chief, officer, day, day).expectForbidden();
    plan(signer.client(), signer, officer, day, day).expectForbidden();
    plan(chief.client(), shared, chief, day, day).expectForbidden();
    plan(chief.client(), signer, officer, day, day).expect(201);
    plan(officer.client(), officer, shared, day, day).expectForbidden();
  }

  @Test
  void mistakenDatesAreRefusedAndALeaverStandsInForNobody() {
    Json office = town.office();
    Person absent = town.officer(office);
    Person standIn = town.officer(office);
    LocalDate today = today();

    plan(town.admin(), absent, absent, today, today).expectInvalid("suplente_id");
    plan(town.admin(), absent, standIn, today.plusDays(2), today).expectInvalid("hasta");
    plan(town.admin(), absent, standIn, today.minusDays(2), today.minusDays(1))
        .expectInvalid("hasta");
    plan(town.admin(), absent, standIn, today, today.plusYears(10)).expectInvalid("hasta");
    Json absence = plan(town.admin(), absent, standIn, today, today.plusDays(3)).expect(201);
    plan(town.admin(), absent, standIn, today.plusDays(3), today.plusDays(9))
        .expectInvalid("desde");

    assertThat(
            town.admin()
                .post("/usuarios/" + standIn.id() + "/simulacion", Map.of("activo", false))
                .expect(200)
                .each("encargos", "id"))
        .containsExactly(absence.id());
    town.change(standIn, "activo", false).expect(200);
    assertThat(absent.client().all("/ausencias")).extracting(Json::id).doesNotContain(absence.id());
  }

  private static LocalDate today() {
    return town.tenant().clock().today();
  }

  private static Reply plan(
      Client as, Person absent, Person standIn, LocalDate first, LocalDate last) {
    return as.post(
        "/ausencias",
        Map.of(
            "usuario_id",
            absent.id(),
            "suplente_id",
            standIn.id(),
            "desde",
            first.toString(),
            "hasta",
            last.toString()));
  }
}
