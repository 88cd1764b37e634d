package co.legajo.it.trail;

import static co.legajo.it.client.Role.ADMIN;
import static co.legajo.it.client.Role.ARCHIVISTA;
import static co.legajo.it.client.Role.AUDITOR;
import static co.legajo.it.client.Role.FUNCIONARIO;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.client.Tramite;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The log in names, and its filters. */
class AuditSearchIT extends FeatureTest {
  private static Tenant tenant;

  @BeforeAll
  static void shareAnEntity() {
    tenant = newTenant();
  }

  @Test
  void numberIsFoundHoweverItIsTypedWithTheEntriesThatOnlyMentionIt() {
    Json radicado = tenant.file("asunto", "Poda del samán");
    tenant.file("tipo", "interno");
    Json file = tenant.open(Rule.KEEP);
    tenant.link(file, radicado);
    String number = radicado.text("numero");
    String hurried = " %s e %s ".formatted(number.substring(0, 4), radicado.text("consecutivo"));

    for (String typed : List.of(number, number.toLowerCase(Locale.ROOT), hurried)) {
      List<Json> found = numbered(tenant.as(AUDITOR), typed);
      assertThat(acts(found))
          .as(typed)
          .containsSubsequence("archive.radicado_vinculado", "document.radicado_creado");
      assertThat(found)
          .allSatisfy(entry -> assertThat(name(entry, radicado.id())).isEqualTo(number))
          .noneMatch(entry -> entry.toString().contains("samán"));
    }
    Json linked = numbered(tenant.as(AUDITOR), file.text("numero")).get(0);
    assertThat(name(linked, file.id())).isEqualTo(file.text("numero"));
    assertThat(linked.text("nombres/" + file.id() + "/clave")).isEqualTo(file.id());
    assertThat(name(linked, linked.text("actor_id"))).isEqualTo("Persona ficticia");
    assertThat(numbered(tenant.as(AUDITOR), "1999-E-1")).isEmpty();
    for (String nonsense : List.of("samán", "15", "2026-E-99999999999", "%' OR 1=1")) {
      tenant.as(AUDITOR).get(byNumber(nonsense)).expectInvalid("numero");
    }
  }

  @Test
  void recordAboveTheAuditorsClearanceHasNoNumberAndIsNotFound() {
    Json radicado = tenant.file();
    Json file = tenant.open(Rule.KEEP, "nivel_acceso", "clasificada", "fundamento", "Art. 18");
    tenant.link(file, radicado);
    Client uncleared = tenant.newUser(Tenant.OFFICE, "publica", AUDITOR);

    for (Json record : List.of(radicado, file)) {
      assertThat(numbered(uncleared, record.text("numero"))).isEmpty();
      assertThat(numbered(tenant.as(AUDITOR), record.text("numero"))).isNotEmpty();
      assertThat(uncleared.all("/auditoria?objeto=" + record.id()))
          .isNotEmpty()
          .noneMatch(entry -> entry.toString().contains(record.text("numero")))
          .noneMatch(entry -> entry.has("nombres/" + record.id() + "/clave"));
    }
  }

  @Test
  void auditorLeftOffAListFindsTheExpedienteByNumberAndSeesOnlyWhoReadIt() {
    Client reader = tenant.newUser(Tenant.OFFICE, "publica", FUNCIONARIO);
    String readerId = Tramite.idOf(reader);
    Json radicado =
        tenant.file("asunto", "Licencia secreta", "remitente", Map.of("nombre", "Persona secreta"));
    Json file = tenant.open(Rule.KEEP, "nombre", "Historia secreta");
    tenant.link(file, radicado);
    tenant
        .as(ARCHIVISTA)
        .put("/expedientes/" + file.id() + "/lectores", Map.of("usuarios", List.of(readerId)))
        .expect(200);
    reader.get("/expedientes/" + file.id()).expect(200);
    reader.get("/radicados/" + radicado.id()).expect(200);

    for (Json record : List.of(file, radicado)) {
      List<Json> found = numbered(tenant.as(AUDITOR), record.text("numero"));
      assertThat(found)
          .allSatisfy(
              entry -> assertThat(name(entry, record.id())).isEqualTo(record.text("numero")))
          .noneMatch(entry -> entry.has("nombres/" + record.id() + "/clave"))
          .noneMatch(entry -> entry.toString().contains("secreta"))
          .filteredOn(entry -> entry.text("accion").equals("document.acceso_restringido"))
          .extracting(entry -> entry.text("actor_id"))
          .containsOnly(readerId);
    }
    assertThat(name(tenant.audit("archive.expediente_lectores").get(0), readerId))
        .isEqualTo("Persona ficticia");
  }

  @Test
  void userWhoLeftIsNamedAndFoundWithWhatWasDoneToTheirAccount() {
    Client leaver = tenant.newUser(Tenant.OFFICE, "publica", FUNCIONARIO);
    String id = Tramite.idOf(leaver);
    Tramite tramite = new Tramite(tenant, tenant.file("tipo_peticion", "peticion"));
    tramite.step(leaver, "comentar", "comentario", "Visto");
    Map<String, Object> leaving = Map.of("nombre", "Inés Ficticia", "activo", false);
    tenant.as(ADMIN).patch("/usuarios/" + id, leaving).expect(200);

    List<Json> found = tenant.as(AUDITOR).all("/auditoria?usuario=" + id);

    assertThat(acts(found))
        .containsSubsequence(
            "auth.usuario_actualizado",
            "document.tramite_actualizado",
            "auth.sesion_iniciada",
            "auth.usuario_creado");
    assertThat(found).extracting(Json::id).doesNotHaveDuplicates();
    assertThat(found).extracting(entry -> name(entry, id)).containsOnly("Inés Ficticia");
    assertThat(found.get(0).text("nombres/" + id + "/baja")).isEqualTo("desactivado");
    assertThat(acts(tenant.as(AUDITOR).all("/auditoria?grupo=permisos&usuario=" + id)))
        .containsExactly("auth.usuario_actualizado", "auth.usuario_creado");
    assertThat(tenant.as(FUNCIONARIO).all("/radicados/" + tramite.radicado().id() + "/historial"))
        .filteredOn(entry -> id.equals(entry.node().path("actor_id").asText()))
        .extracting(entry -> name(entry, id))
        .containsOnly("Inés Ficticia");
  }

  @Test
  void closedAndDeletedOfficesKeepTheirNames() {
    Client admin = tenant.as(ADMIN);
    Json closed =
        admin.post("/dependencias", Map.of("codigo", "C", "nombre", "Catastro")).expect(201);
    Json deleted =
        admin.post("/dependencias", Map.of("codigo", "B", "nombre", "Bodega")).expect(201);
    admin
        .post("/dependencias/" + closed.id() + "/cierre", Map.of("sucesora", Tenant.OTHER_OFFICE))
        .expect(200);
    admin.delete("/dependencias/" + deleted.id()).expect(204);

    Json closing = tenant.audit("entidad.dependencia_cerrada").get(0);
    assertThat(name(closing, closed.id())).isEqualTo("Catastro");
    assertThat(closing.text("nombres/" + closed.id() + "/baja")).isEqualTo("cerrado");
    assertThat(name(closing, closing.text("payload/sucesora_id"))).isEqualTo("Oficina 200");
    assertThat(tenant.as(AUDITOR).all("/auditoria?objeto=" + deleted.id()))
        .extracting(
            entry ->
                name(entry, deleted.id()) + " " + entry.text("nombres/" + deleted.id() + "/baja"))
        .containsExactly("Bodega borrado", "Bodega borrado");
  }

  @Test
  void kindOfActIsPagedInTheOrderOfTheLog() {
    Client auditor = tenant.as(AUDITOR);
    tenant.as(FUNCIONARIO);
    List<String> expected =
        auditor.all("/auditoria").stream()
            .filter(
                entry ->
                    entry.text("accion").matches("auth\\.usuario_(creado|actualizado)|.*_lectores"))
            .map(Json::id)
            .toList();

    List<String> paged = new ArrayList<>();
    Json page = auditor.get("/auditoria?grupo=permisos&limit=2").expect(200);
    paged.addAll(page.each("items", "id"));
    while (page.has("next_cursor")) {
      page =
          auditor
              .get("/auditoria?grupo=permisos&limit=2&cursor=" + page.text("next_cursor"))
              .expect(200);
      paged.addAll(page.each("items", "id"));
    }

    assertThat(paged).hasSizeGreaterThan(2).isEqualTo(expected);
    auditor.get("/auditoria?grupo=otro").expectInvalid("grupo");
  }

  @Test
  void platformsEntriesNameTheEntityAndKeepEachReason() {
    Tenant entity = newTenant();
    Client superadmin = platform().superadmin();
    String path = "/tenants/" + entity.slug();
    superadmin.patch(path, Map.of("status", "suspended", "motivo", "Mora")).expect(200);
    superadmin.patch(path, Map.of("status", "suspended", "motivo", "Mora")).expect(200);
    superadmin.patch(path, Map.of("status", "suspended", "motivo", "Orden judicial")).expect(200);
    Json renamed = superadmin.patch(path, Map.of("nombre", "Villa Ficticia")).expect(200);

    List<Json> found = superadmin.all("/auditoria?accion=tenant.updated&objeto=" + entity.id());

    assertThat(renamed.text("motivo")).isEqualTo("Orden judicial");
    assertThat(found)
        .extracting(entry -> entry.texts("payload/campos") + entry.node().path("motivo").asText(""))
        .containsExactly(
            "[nombre]", "[motivo]Orden judicial", "[status]Mora", "[provisioning_status]");
    assertThat(found).extracting(entry -> name(entry, entity.id())).containsOnly("Villa Ficticia");
    assertThat(found.get(0).text("nombres/" + entity.id() + "/clave")).isEqualTo(entity.slug());
    Json run = entity.runJob("notification-purge");
    assertThat(name(superadmin.all("/auditoria?objeto=" + run.id()).get(0), run.id()))
        .isEqualTo("Limpieza de notificaciones, en Villa Ficticia");
    superadmin.get(byNumber("2026-E-1")).expectInvalid("numero");
  }

  @Test
  @Tag("full")
  void destroyedRecordsKeepOnlyTheirNumbersAndTheirLoteAndTransferAreFound() {
    Tenant archive = newTenant();
    Client auditor = archive.as(AUDITOR);
    Json radicado = archive.file();
    Json file = archive.closed(Rule.ELIMINATE, radicado);
    Json kept = archive.closed(Rule.KEEP);
    Json lote = archive.destroy(file);
    archive.clock().movePast(kept.date("gestion_hasta"));
    Json transfer =
        archive
            .as(ARCHIVISTA)
            .post("/transferencias", Map.of("tipo", "primaria", "expedientes", List.of(kept.id())))
            .expect(201);

    for (Json record : List.of(radicado, file)) {
      Json named = numbered(auditor, record.text("numero")).get(0).at("nombres/" + record.id());
      assertThat(named.text("nombre")).isEqualTo(record.text("numero"));
      assertThat(named.text("baja")).isEqualTo("eliminado");
      assertThat(named.has("clave")).isFalse();
    }
    assertThat(acts(numbered(auditor, lote.text("numero").toLowerCase(Locale.ROOT))))
        .containsSubsequence(
            "archive.lote_ejecutado", "archive.expediente_eliminado", "archive.lote_propuesto");
    Json prepared = numbered(auditor, transfer.text("numero")).get(0);
    assertThat(name(prepared, transfer.id())).isEqualTo(transfer.text("numero"));
    assertThat(name(prepared, kept.id())).isEqualTo(kept.text("numero"));
    assertThat(acts(numbered(auditor, kept.text("numero"))))
        .contains("archive.transferencia_preparada");
  }

  private static List<Json> numbered(Client auditor, String typed) {
    return auditor.all(byNumber(typed));
  }

  private static String byNumber(String typed) {
    return "/auditoria?numero=" + URLEncoder.encode(typed, UTF_8);
  }

  private static List<String> acts(List<Json> entries) {
    return entries.stream().map(entry -> entry.text("accion")).toList();
  }

  private static String name(Json entry, String id) {
    return entry.text("nombres/" + id + "/nombre");
  }
}
