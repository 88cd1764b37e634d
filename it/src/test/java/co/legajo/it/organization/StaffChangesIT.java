package co.legajo.it.organization;

import static co.legajo.it.organization.Town.codeOf;
import static co.legajo.it.organization.Town.idOf;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Flow;
import co.legajo.it.client.Json;
import co.legajo.it.client.Role;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tramite;
import co.legajo.it.organization.Town.Person;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** A change to a user leaves no open work with someone who cannot do it. */
class StaffChangesIT extends FeatureTest {
  private static Town town;

  @BeforeAll
  static void found() {
    town = new Town(newTenant());
  }

  @Test
  void movedOfficersWorkIsListedAndStaysInItsOffice() {
    Json office = town.office();
    Json other = town.office();
    Person moved = town.officer(office);
    Person colleague = town.officer(office);
    Tramite tramite = town.assigned(office, moved);

    Json lost = simulate(moved, "dependencia", codeOf(other));
    assertThat(lost.each("tareas", "numero")).containsExactly(tramite.radicado().text("numero"));
    assertThat(simulate(moved, "cargo", "Asesora").number("total")).isZero();
    assertThat(moved.inbox("propia")).containsExactly(idOf(tramite));
    assertThat(town.tenant().as(Role.AUDITOR).all("/auditoria?objeto=" + moved.id()))
        .extracting(entry -> entry.text("accion"))
        .doesNotContain("auth.usuario_actualizado");

    town.change(moved, "dependencia", codeOf(other)).expect(200);

    assertThat(colleague.inbox("sin_asignar")).containsExactly(idOf(tramite));
    assertThat(
            town.admin()
                .get("/usuarios/" + moved.id() + "/pendientes")
                .expect(200)
                .each("tareas", "papel"))
        .containsExactly("dejado");
    assertThat(town.trail(tramite, "responsable"))
        .containsExactly("- > " + moved.name(), moved.name() + " > -");
  }

  @Test
  void lowerClearanceHandsOverOnlyWhatIsNowOutOfSight() {
    Json office = town.office();
    Person lowered = town.officer(office, "nivel_acceso", "reservada");
    Person successor = town.officer(office, "nivel_acceso", "clasificada");
    Tramite open = town.assigned(office, lowered);
    Tramite secret =
        town.assigned(office, lowered, "nivel_acceso", "clasificada", "fundamento", "Ley");
    Tramite reserved =
        town.assigned(
            office,
            lowered,
            "nivel_acceso",
            "reservada",
            "fundamento",
            "Ley",
            "reserva_hasta",
            town.tenant().clock().today().plusYears(1).toString());

    town.change(lowered, "nivel_acceso", "publica", "sucesor_id", successor.id()).expect(200);

    assertThat(lowered.inbox("propia")).containsExactly(idOf(open));
    assertThat(successor.inbox("propia")).containsExactly(idOf(secret));
    assertThat(reserved.read().has("responsable")).isFalse();
  }

  @Test
  void leaverIsReplacedInOneStepAndTheTrailNamesBoth() {
    Json office = town.office();
    Person leaver = town.chief(office);
    Person author = town.officer(office);
    Person successor = town.officer(office);
    Tramite held = town.assigned(office, leaver);
    Tramite waiting = town.toSign(office, author, leaver);
    Tramite ownDraft = town.toSign(office, leaver, leaver);
    Json request = new Flow(leaver.client(), Flow.publish(town.tenant(), Flow.PLAIN).id()).start();
    Json lost = simulate(leaver, "activo", false);
    assertThat(lost.each("tareas", "papel"))
        .containsExactly("responsable", "firmante", "firmante", "responsable", "solicitud");
    assertThat(lost.texts("jefaturas")).containsExactly(codeOf(office));

    town.change(leaver, "activo", false, "sucesor_id", leaver.id()).expectInvalid("sucesor_id");
    assertThat(leaver.sees(held)).isTrue();
    town.change(leaver, "activo", false, "sucesor_id", successor.id(), "sucesor_es_jefe", true)
        .expect(200);

    assertThat(successor.client().get("/workflows/inbox").expect(200).each("items", "request_id"))
        .containsExactly(
            held.radicado().text("request_id"),
            ownDraft.radicado().text("request_id"),
            request.id());
    assertThat(author.inbox("propia")).containsExactly(idOf(waiting));
    assertThat(town.reread(office).text("jefe")).isEqualTo(successor.id());
    assertThat(town.trail(held, "responsable")).endsWith(leaver.name() + " > " + successor.name());
  }

  @Test
  void chiefWhoMovesOutNoLongerHeadsTheOffice() {
    Json office = town.office();
    Person chief = town.chief(office);
    Tramite tramite = town.petition(office);

    Json moved = town.change(chief, "dependencia", codeOf(town.office())).expect(200);

    assertThat(moved.texts("jefe_de")).isEmpty();
    assertThat(chief.sees(tramite)).isFalse();
  }

  @Test
  void grantsAndResetsAreActsOfTheirOwnAndUnchangedFieldsAreNotListed() {
    Json office = town.office();
    Person user = town.officer(office);

    town.change(
            user,
            "nombre",
            user.name(),
            "dependencia",
            codeOf(office),
            "roles",
            List.of("FUNCIONARIO"))
        .expect(200);
    town.change(
            user,
            "nombre",
            user.name(),
            "cargo",
            "Asesor",
            "roles",
            List.of("FUNCIONARIO", "COMITE"),
            "nivel_acceso",
            "reservada",
            "password",
            "otra-clave-larga")
        .expect(200);

    List<Json> entries =
        town.tenant().as(Role.AUDITOR).all("/auditoria?actor=admin&objeto=" + user.id());
    assertThat(entries)
        .extracting(entry -> entry.text("accion"))
        .containsExactly(
            "auth.clave_restablecida",
            "auth.nivel_cambiado",
            "auth.roles_cambiados",
            "auth.usuario_actualizado",
            "auth.usuario_creado");
    assertThat(entries.get(3).texts("payload/campos")).containsExactly("cargo");
  }

  @Test
  void extensionIsAnActOfItsOwn() {
    Json office = town.office();
    Tramite tramite = town.petition(office);

    tramite.step(
        town.officer(office).client(), "prorrogar", "dias", 5, "motivo", "Falta un concepto");

    assertThat(town.tenant().audit("document.plazo_prorrogado"))
        .extracting(entry -> entry.text("objeto"))
        .containsExactly(idOf(tramite));
  }

  @Test
  void lastReaderLeavesOnlyWithASuccessorAndOnlyReadersAreTold() {
    Json office = town.office();
    Person reader = town.officer(office);
    Person successor = town.officer(office);
    Person colleague = town.officer(office);
    Tramite tramite = town.assigned(office, reader);
    Json file = town.tenant().open(Rule.KEEP);
    town.tenant().link(file, tramite.radicado());
    town.tenant()
        .as(Role.ARCHIVISTA)
        .put("/expedientes/" + file.id() + "/lectores", Map.of("usuarios", List.of(reader.id())))
        .expect(200);

    assertThat(simulate(reader, "activo", false).each("listas", "nombre"))
        .containsExactly(file.text("numero"));
    town.change(reader, "activo", false).expectProblem(409, "ultimo_lector");
    town.change(reader, "activo", false, "sucesor_id", successor.id()).expect(200);

    assertThat(successor.inbox("propia")).containsExactly(idOf(tramite));
    successor
        .client()
        .post(
            tramite.path() + "/eventos",
            Map.of(
                "evento",
                "informar",
                "revision",
                2,
                "datos",
                Map.of("dependencia", codeOf(office))))
        .expect(200);
    assertThat(town.tenant().audit("notification.creada"))
        .filteredOn(entry -> entry.text("payload/tipo").equals("copia_informativa"))
        .extracting(entry -> entry.text("payload/usuario_id"))
        .containsExactly(successor.id())
        .doesNotContain(colleague.id());
  }

  @Test
  void officeIsToldOfADraftThatReturnsToNobodyAndAdministratorsOfRequestsThatStay() {
    Json office = town.office();
    Person author = town.officer(office);
    Person signer = town.officer(office, "firma", true);
    Tramite tramite = town.toSign(office, author, signer);
    new Flow(author.client(), Flow.publish(town.tenant(), Flow.PLAIN).id()).start();

    town.change(author, "activo", false).expect(200);
    tramite.step(signer.client(), "rechazar", "motivo", "Incompleto");

    assertThat(signer.toldOf(tramite)).anyMatch(text -> text.startsWith("Se devolvió su borrador"));
    assertThat(town.admin().all("/notificaciones"))
        .extracting(one -> one.text("asunto"))
        .contains("Falta traspasar solicitudes de " + author.name());
  }

  @Test
  void deletingAnOfficeReturnsWhatWaitedForItsChiefsSignature() {
    Json office = town.office();
    Person signer = town.officer(office);
    Json unused = town.office("jefe", signer.id());
    Tramite tramite = town.toSign(office, town.officer(office), signer);

    town.admin().delete("/dependencias/" + unused.id()).expect(204);

    assertThat(tramite.read().text("estado")).isEqualTo("en_tramite");
  }

  private static Json simulate(Person user, Object... namesAndValues) {
    return town.admin()
        .post("/usuarios/" + user.id() + "/simulacion", Json.fields(Map.of(), namesAndValues))
        .expect(200);
  }
}
