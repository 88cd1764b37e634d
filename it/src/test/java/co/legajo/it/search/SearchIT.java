package co.legajo.it.search;

import static co.legajo.it.client.Role.ADMIN;
import static co.legajo.it.client.Role.AUDITOR;
import static co.legajo.it.client.Role.FUNCIONARIO;
import static co.legajo.it.client.Role.RADICADOR;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.Events;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Tenant;
import co.legajo.it.client.Tramite;
import co.legajo.it.support.Database;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class SearchIT extends FeatureTest {
  private static Tenant tenant;
  private static Searcher clerk;

  @BeforeAll
  static void createTenant() {
    tenant = newTenant();
    clerk = new Searcher(tenant.as(RADICADOR));
  }

  @Test
  void everyFormOfAWordFindsEveryOtherAtOnce() {
    for (List<String> forms :
        List.of(
            List.of("notificacion", "NOTIFICACIÓN", "notificaciones", "notificacio\u0301n"),
            List.of("resolución", "resoluciones", "RESOLUCION"),
            List.of("pensión", "pensiones", "pension"),
            List.of("alcaldía", "ALCALDIAS"),
            List.of("Muñoz", "munoz"),
            List.of("estado", "estados"),
            List.of("acta", "actas"),
            List.of("obra", "OBRAS"),
            List.of("día", "días"),
            List.of("79.123.456", "79123456"))) {
      List<String> filed = forms.stream().map(form -> tenant.file("asunto", form).id()).toList();

      forms.forEach(form -> assertThat(clerk.find(form)).as(form).hasSameElementsAs(filed));
    }
  }

  @Test
  void findsByNumberPartyPhraseAndExclusionAndFollowsCorrections() {
    Json road = tenant.file("asunto", "Arreglo de la vía <b>terciaria</b>", "tipo", "interno");
    Json other =
        tenant.file(
            "asunto", "Vía: arreglo urgente",
            "tipo", "salida",
            "destinatario", Map.of("nombre", "Inés Modelo", "email", "ines@example.org"));

    assertThat(clerk.find(road.text("numero"))).containsExactly(road.id());
    assertThat(clerk.find(other.text("numero").replace("-00000", "-"))).containsExactly(other.id());
    assertThat(clerk.find("ines@example.org")).containsExactly(other.id());
    assertThat(clerk.find("arreglo de la via")).containsExactly(other.id(), road.id());
    assertThat(clerk.find("«arreglos de la via»")).containsExactly(road.id());
    assertThat(clerk.find("arreglo -urgente")).containsExactly(road.id());
    assertThat(clerk.find("arreglo -\"la vía\"")).containsExactly(other.id());
    assertThat(Searcher.snippetsOf(clerk.hits("terciarias vias").at("items/0")))
        .containsExactly("asunto: Arreglo de la [vía] <b>[terciaria]</b>");

    clerk.client().patch("/radicados/" + road.id(), Map.of("asunto", "Puente caído")).expect(200);

    assertThat(clerk.find("terciaria")).isEmpty();
    assertThat(clerk.find("puentes")).containsExactly(road.id());
  }

  @Test
  void anyTextIsAQuery() {
    Json odd = tenant.file("asunto", "O'Higgins & (50%) \\ a:* | !<-> #0 _ 😀 ½");
    var random = new Random(7);
    List<String> pieces =
        List.of(
            "\"", "'", "-", " ", "\\", "&", "|", "!", "(", ":*", "<->", "#", "%", "{", ":q", "de",
            "ñ", "0", "1e5", "😀", "\u0301", "ﷺ", "中", "\n");
    for (int i = 0; i < 60; i++) {
      clerk.hits(
          random.ints(8, 0, pieces.size()).mapToObj(pieces::get).collect(Collectors.joining()));
    }

    assertThat(clerk.find(odd.text("asunto"))).containsExactly(odd.id());
    assertThat(clerk.find("\"o'higgins")).containsExactly(odd.id());
    assertThat(clerk.find("higgins ".repeat(300))).containsExactly(odd.id());
    assertThat(clerk.find("x".repeat(3000))).isEmpty();
    assertThat(clerk.find("¿?")).isEmpty();
    assertThat(clerk.hits("").number("total")).isZero();
  }

  @Test
  void phraseIsFoundAnywhereInALongAnexoAndSubjectsRankFirst() {
    String text =
        "x ".repeat(1993)
            + "bocatoma del acueducto veredal "
            + "relleno ".repeat(30_000)
            + "tanque elevado";
    Json inSubject = tenant.file("asunto", "Tanque roto");
    Json inAnexo = tenant.file("asunto", "Informe técnico");
    String path = "/radicados/" + inAnexo.id() + "/anexos";
    String anexo = tenant.upload("informe.txt", text.getBytes(UTF_8));
    clerk.client().post(path, Map.of("archivos", List.of(anexo))).expect(201);
    new Events(server(), tenant).awaitDelivered();

    assertThat(clerk.find("\"bocatoma del acueducto veredal\"")).containsExactly(inAnexo.id());
    assertThat(clerk.find("\"tanque elevado\" bocatoma técnico")).containsExactly(inAnexo.id());
    assertThat(clerk.find("\"elevado tanque\"")).isEmpty();
    assertThat(clerk.find("tanque -bocatoma")).containsExactly(inSubject.id());
    Json hits = clerk.hits("tanques");
    assertThat(hits.each("items", "radicado/id")).containsExactly(inSubject.id(), inAnexo.id());
    assertThat(hits.text("items/1/fragmentos/0/anexo_id")).isEqualTo(anexo);
    assertThat(Searcher.snippetsOf(hits.at("items/1")).get(0)).endsWith("relleno [tanque] elevado");
    Json first = clerk.client().get(path + "/" + anexo + "/texto").expect(200);
    Json second =
        clerk
            .client()
            .get(path + "/" + anexo + "/texto?cursor=" + first.text("next_cursor"))
            .expect(200);
    assertThat(first.text("texto") + second.text("texto")).isEqualTo(text);
  }

  @Test
  void signedAnswerIsFoundByItsText() {
    Json petition = tenant.file("tipo_peticion", "queja", "remitente", Map.of("nombre", "Rosa"));
    Json answer =
        new Tramite(tenant, petition)
            .answer(tenant.as(FUNCIONARIO), "cuerpo", "Se repara la luminaria");
    new Events(server(), tenant).awaitDelivered();

    assertThat(clerk.find("luminarias")).containsExactly(answer.id());
  }

  @Test
  void hitsSnippetsAndCountsFollowTheAccessRuleAtOnce() {
    Json radicado = tenant.filePdf("Diagnóstico médico", "asunto", "Incapacidad");
    String text = Tenant.firstAnexoOf(radicado) + "/texto";
    var colleague = new Searcher(tenant.newUser(Tenant.OFFICE, "publica", FUNCIONARIO));
    var outsider = new Searcher(tenant.newUser(Tenant.OTHER_OFFICE, "reservada", FUNCIONARIO));
    var admin = new Searcher(tenant.newUser(Tenant.OTHER_OFFICE, "reservada", ADMIN));
    new Events(server(), tenant).awaitDelivered();

    assertThat(colleague.find("diagnostico")).containsExactly(radicado.id());
    assertThat(outsider.find("incapacidad")).isEmpty();
    Json routed = tenant.file("asunto", "Trasladado");
    clerk
        .client()
        .patch("/radicados/" + routed.id(), Map.of("dependencia", Tenant.OTHER_OFFICE))
        .expect(200);
    assertThat(outsider.find("trasladado")).containsExactly(routed.id());
    assertThat(colleague.find("trasladado")).containsExactly(routed.id());
    // An administrator sees the register, and learns nothing of the documents behind it.
    assertThat(admin.find("diagnostico")).isEmpty();
    assertThat(admin.find("incapacidad \"diagnostico medico\"")).isEmpty();
    assertThat(admin.find("incapacidad -diagnostico")).containsExactly(radicado.id());
    Json both = tenant.filePdf("Licencia por enfermedad", "asunto", "Licencia");
    new Events(server(), tenant).awaitDelivered();
    assertThat(admin.find("licencia")).containsExactly(both.id());
    assertThat(Searcher.snippetsOf(admin.hits("licencia").at("items/0")))
        .containsExactly("asunto: [Licencia]");
    assertThat(Searcher.snippetsOf(colleague.hits("licencia").at("items/0"))).hasSize(2);
    admin.client().get(text).expectNotFound();
    colleague.client().get(text.replace(radicado.id(), both.id())).expectNotFound();

    clerk
        .client()
        .patch(
            "/radicados/" + radicado.id(),
            Map.of("nivel_acceso", "clasificada", "fundamento", "Ley 1712"))
        .expect(200);

    assertThat(colleague.find("diagnostico")).isEmpty();
    assertThat(colleague.find("incapacidad")).isEmpty();
    colleague.client().get(text).expectNotFound();
    int reads = readsOf(radicado);
    assertThat(clerk.hits("diagnostico").number("total")).isEqualTo(1);
    clerk.client().get(text).expect(200);
    assertThat(readsOf(radicado)).isEqualTo(reads + 2);
  }

  @Test
  void manyMatchesAreCappedInTheRankingAndAllPagedByDate() throws Exception {
    Tenant large = newTenant();
    Client reader = large.as(RADICADOR);
    try (var database = Database.asSuperuser(server())) {
      // One a day, and so far apart in the register that a search must cross many stretches.
      database.run(
          """
          WITH made AS (SELECT gen_random_uuid() AS id, n FROM generate_series(1, 230) n),
          held AS (INSERT INTO %1$s.custody SELECT made.id, d.id FROM made, %1$s.dependencias d WHERE codigo = '100'),
          said AS (INSERT INTO %1$s.radicado_contents (id, asunto) SELECT id, 'Predial' FROM made)
          INSERT INTO %1$s.radicados (id, seq, tipo, anio, consecutivo, numero, radicado_at,
            codigo_verificacion, estado, dependencia_id, nivel_acceso) OVERRIDING SYSTEM VALUE
          SELECT id, n * 1024, CASE WHEN n <= 30 THEN 'salida' ELSE 'entrada' END, 2020, n, 'P' || n,
            '2019-12-31T17:00Z'::timestamptz + n * interval '1 day', id, 'radicado',
            (SELECT id FROM %1$s.dependencias WHERE codigo = '100'), 'publica'
          FROM made
          """,
          large.schema());
    }

    Json capped = reader.get("/busqueda?q=predial").expect(200);
    Json filtered = reader.get("/busqueda?q=predial&tipo=entrada&dependencia=100").expect(200);

    assertThat(List.of(capped.text("total"), capped.text("total_exacto"), capped.text("tope")))
        .containsExactly("200", "false", "200");
    assertThat(List.of(filtered.text("total"), filtered.text("total_exacto")))
        .containsExactly("200", "true");
    assertThat(
            reader.all("/busqueda?q=predial").stream()
                .map(hit -> hit.number("radicado/consecutivo")))
        .containsExactlyElementsOf(countdown(230, 31));
    assertThat(reader.all("/radicados?q=predial").stream().map(one -> one.number("consecutivo")))
        .containsExactlyElementsOf(countdown(230, 1));
    assertThat(
            reader.all("/radicados?q=predial&desde=2020-01-15&hasta=2020-02-01").stream()
                .map(one -> one.number("consecutivo")))
        .containsExactlyElementsOf(countdown(32, 15));
    assertThat(reader.all("/radicados?q=predial&dependencia=200")).isEmpty();
  }

  private static List<Integer> countdown(int from, int to) {
    return IntStream.iterate(from, n -> n >= to, n -> n - 1).boxed().toList();
  }

  private static int readsOf(Json radicado) {
    return tenant.as(AUDITOR).all("/auditoria?objeto=" + radicado.id()).size();
  }
}
