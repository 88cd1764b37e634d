package co.legajo.it.publication;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Pdf;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.preservation.PackageJudges;
import co.legajo.it.signing.Program;
import co.legajo.it.support.Database;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A repository of a thousand records, one of them deleted, and the judges of the protocol. */
@Tag("full")
class OaiIT extends FeatureTest {
  private static final String TITLE = "Año <b>&amp;</b> ]]> \u0001 😀";
  private static final Map<String, String> ERRORS =
      Map.ofEntries(
          Map.entry("", "badVerb"),
          Map.entry("verb=Nada", "badVerb"),
          Map.entry("verb=Identify&verb=Identify", "badVerb"),
          Map.entry("verb=Identify&%01%3C=1", "badArgument"),
          Map.entry("verb=ListRecords", "badArgument"),
          Map.entry("verb=ListRecords&metadataPrefix=a%20b", "badArgument"),
          Map.entry("verb=GetRecord&metadataPrefix=oai_dc&identifier=%22%25", "badArgument"),
          Map.entry(Oai.RECORDS + "&set=a&set=b", "badArgument"),
          Map.entry(Oai.RECORDS + "&set=%00", "badArgument"),
          Map.entry(Oai.RECORDS + "&from=2020-02-30", "badArgument"),
          Map.entry(Oai.RECORDS + "&from=2021-01-01&until=2020-01-01", "badArgument"),
          Map.entry(Oai.RECORDS + "&from=2020-01-01&until=2021-01-01T00:00:00Z", "badArgument"),
          Map.entry(Oai.RECORDS + "&resumptionToken=x", "badArgument"),
          Map.entry("verb=ListRecords&resumptionToken=%00x", "badResumptionToken"),
          Map.entry("verb=ListSets&resumptionToken=x", "badResumptionToken"),
          Map.entry("verb=ListRecords&metadataPrefix=marc", "cannotDisseminateFormat"),
          Map.entry("verb=GetRecord&metadataPrefix=oai_dc&identifier=oai:a:b", "idDoesNotExist"),
          Map.entry(Oai.RECORDS + "&set=otra", "noRecordsMatch"),
          Map.entry(Oai.HEADERS + "&from=9999-12-31&until=9999-12-31", "noRecordsMatch"));

  private static Tenant tenant;
  private static Json decree;
  private static Json withdrawn;
  private static Oai noSets;

  @BeforeAll
  static void publishAThousand() throws Exception {
    tenant = newTenant();
    noSets = Oai.ask(tenant, "verb=ListSets");
    var showcase = new Showcase(tenant);
    Json bulk = tenant.open(Rule.KEEP);
    withdrawn = showcase.file("retirado");
    try (var database = Database.asSuperuser(server())) {
      database.run(
          """
          SET search_path = %s;
          WITH made AS (
            INSERT INTO radicados (id, tipo, anio, consecutivo, numero, radicado_at, codigo_verificacion,
              estado, dependencia_id, nivel_acceso)
            SELECT gen_random_uuid(), tipo, 2000, n, 'N' || n, radicado_at, 'c' || n, estado, dependencia_id, nivel_acceso
            FROM radicados, generate_series(1, 998) n
            RETURNING id, numero),
          texts AS (INSERT INTO radicado_contents (id, asunto) SELECT id, numero FROM made)
          INSERT INTO expediente_links (expediente_id, radicado_id, linked_at) SELECT '%s', id, now() FROM made
          """,
          tenant.schema(), bulk.id());
      showcase.publish(bulk, withdrawn);
      database.run("UPDATE published_documents SET changed_at = '2020-06-15 12:00:00.5Z'");
    }
    showcase.restrict("/radicados/", withdrawn, "clasificada");
    String table =
        "dependencia;serie;subserie;anios_gestion;anios_central;disposicion\n100;DECRETOS;D;1;1;CT";
    showcase.archivist().post("/trd?version=2", table.getBytes(UTF_8)).expect(201);
    tenant.enact("2");
    String subserie = showcase.archivist().all("/trd/2/subseries").get(0).id();
    decree = tenant.filePdf("Decreto", "asunto", TITLE);
    showcase.publish(tenant.open(Rule.KEEP, "subserie_id", subserie), decree);
  }

  @Test
  void boundsAreInclusiveAndTokensKeepThem() {
    assertThat(harvest("")).hasSize(1000).doesNotHaveDuplicates();
    assertThat(harvest("&until=2020-06-15")).hasSize(998);
    assertThat(harvest("&from=2020-06-15T12:00:00Z&until=2020-06-15T12:00:00Z")).hasSize(998);
    assertThat(harvest("&until=2020-06-15T11:59:59Z")).isEmpty();
    assertThat(harvest("&from=2020-06-15T12:00:01Z"))
        .containsExactly(Oai.identifier(tenant, withdrawn), Oai.identifier(tenant, decree));

    Oai sets = Oai.ask(tenant, "verb=ListSets");
    assertThat(sets.texts("setName")).containsExactly("DECRETOS", "SERIE");
    assertThat(harvest("&set=" + sets.texts("setSpec").get(0)))
        .containsExactly(Oai.identifier(tenant, decree));
    assertThat(harvest("&set=" + sets.texts("setSpec").get(1))).hasSize(999);
  }

  @Test
  void recordIsTextAndLeadsToItsFile() throws IOException {
    Oai record =
        post("verb=GetRecord&metadataPrefix=oai_dc&identifier=" + Oai.identifier(tenant, decree));

    assertThat(record.texts("title")).containsExactly(TITLE.replace('\u0001', '\uFFFD'));
    assertThat(record.texts("identifier").get(1)).isEqualTo(decree.text("numero"));
    String link = record.texts("identifier").get(2).replaceFirst(".*/api/v1", "");
    assertThat(Pdf.textOf(platform().anonymous().get(link).expectFile())).contains("Decreto");
  }

  @Test
  void eachFaultHasItsErrorByGetAndByPost() {
    ERRORS.forEach(
        (query, code) -> {
          assertThat(Oai.ask(tenant, query).error()).as(query).isEqualTo(code);
          assertThat(post(query).error()).as(query).isEqualTo(code);
        });
    assertThat(post("verb=%zz").error()).isEqualTo("badArgument");
    assertThat(noSets.error()).isEqualTo("noSetHierarchy");
  }

  @Test
  void everyVerbAndErrorIsValid() throws Exception {
    List<Oai> answers = new ArrayList<>(pages("&until=2020-06-15"));
    answers.add(Oai.record(tenant, decree));
    answers.add(Oai.record(tenant, withdrawn));
    Stream.of("verb=Identify", "verb=ListMetadataFormats", "verb=ListSets", Oai.RECORDS)
        .forEach(query -> answers.add(Oai.ask(tenant, query)));
    assertThat(answers).allMatch(answer -> answer.error().isEmpty());
    ERRORS.keySet().forEach(query -> answers.add(Oai.ask(tenant, query)));
    answers.add(noSets);

    for (Oai answer : answers) {
      PackageJudges.requireSchemaValid(answer.xml());
    }
    PackageJudges.requireSchemaValid(platform().anonymous().get("/public/nadie/oai").text());
    assertThatThrownBy(
            () ->
                PackageJudges.requireSchemaValid(
                    Oai.record(tenant, decree).xml().replace("dc:title", "dc:titulo")))
        .hasMessageContaining("titulo");
  }

  @Test
  void debiansHarvesterGetsEveryRecord(@TempDir Path scratch) throws Exception {
    URI base = server().address().resolve("/api/v1/public/" + tenant.slug() + "/oai");

    Program harvester =
        Program.run(scratch, "oai_pmh -X ListRecords --metadataPrefix oai_dc " + base);

    harvester.expectSuccess();
    List<String> records = List.of(harvester.output().split("\f"));
    assertThat(records).hasSize(1000).doesNotHaveDuplicates();
    assertThat(records).filteredOn(record -> record.contains("<dc:title>")).hasSize(999);
    assertThat(records)
        .filteredOn(record -> record.contains("status: deleted"))
        .singleElement()
        .asString()
        .contains(withdrawn.id());
  }

  private static Oai post(String form) {
    return Oai.of(
        platform()
            .anonymous()
            .with("Content-Type", "application/x-www-form-urlencoded")
            .post("/public/" + tenant.slug() + "/oai", form.getBytes(UTF_8)));
  }

  private static List<String> harvest(String arguments) {
    return pages(arguments).stream().flatMap(page -> page.texts("identifier").stream()).toList();
  }

  private static List<Oai> pages(String arguments) {
    List<Oai> pages = new ArrayList<>(List.of(Oai.ask(tenant, Oai.HEADERS + arguments)));
    List<String> token = pages.get(0).texts("resumptionToken");
    while (!token.isEmpty() && !token.get(0).isEmpty()) {
      Oai page = Oai.ask(tenant, "verb=ListIdentifiers&resumptionToken=" + token.get(0));
      pages.add(page);
      token = page.texts("resumptionToken");
      assertThat(token).as("the last page has an empty token").hasSize(1);
    }
    return pages;
  }
}
