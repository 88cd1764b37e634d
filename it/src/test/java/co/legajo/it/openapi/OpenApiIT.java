package co.legajo.it.openapi;

import static co.legajo.it.client.Role.ADMIN;
import static co.legajo.it.client.Role.ARCHIVISTA;
import static co.legajo.it.client.Role.AUDITOR;
import static co.legajo.it.client.Role.RADICADOR;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import io.swagger.v3.parser.OpenAPIV3Parser;
import io.swagger.v3.parser.core.models.ParseOptions;
import io.swagger.v3.parser.core.models.SwaggerParseResult;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("full")
class OpenApiIT extends FeatureTest {
  private static final String FILE = "POST /api/v1/radicados";

  @Test
  void isValidAsYamlAndAsJson() throws Exception {
    Reply yaml = fetch("/openapi", "*/*");
    Reply json = fetch("/openapi", "application/json");
    SwaggerParseResult fromYaml = parse(yaml);
    SwaggerParseResult fromJson = parse(json);

    assertThat(yaml.text()).startsWith("openapi:").isEqualTo(fetch("/openapi/", "*/*").text());
    assertThat(json.expect(200).text("openapi")).isEqualTo("3.1.0");
    assertThat(fromYaml.getMessages()).isEmpty();
    assertThat(fromJson.getMessages()).isEmpty();
    assertThat(fromYaml.getOpenAPI()).isNotNull().isEqualTo(fromJson.getOpenAPI());
    assertThat(json.json().node().findValuesAsText("$ref"))
        .isNotEmpty()
        .filteredOn(ref -> json.json().node().at(ref.substring(1)).isMissingNode())
        .isEmpty();
  }

  @Test
  void coversExactlyTheDeclaredRoutes() throws Exception {
    var operations = contract().operations();

    assertThat(operations.keySet())
        .contains(FILE, "GET /api/v1/public/{slug}/verify/{code}")
        .containsExactlyInAnyOrderElementsOf(DeclaredRoutes.read());
    assertThat(operations.values())
        .allSatisfy(operation -> assertThat(operation.path("summary").asText()).isNotBlank())
        .extracting(operation -> operation.get("operationId").asText())
        .doesNotHaveDuplicates();
  }

  @Test
  void asksForATokenExactlyWhereTheServerDoes() throws Exception {
    Client anonymous = platform().anonymous();
    for (var route : contract().operations().entrySet()) {
      String[] call =
          route
              .getKey()
              .replace("/api/v1", "")
              .replaceAll("\\{\\w+}", UUID.randomUUID().toString())
              .split(" ", 2);
      Reply reply = anonymous.send(call[0], call[1], null);

      assertThat(route.getValue().at("/security/0").has("bearer"))
          .as("%s", reply)
          .isEqualTo(reply.status() == 401);
    }
  }

  @Test
  void describesWhatARequestMustHold() throws Exception {
    Contract contract = contract();

    assertThat(contract.requestViolations(FILE, Tenant.filing())).isEmpty();
    assertThat(contract.requestViolations(FILE, Tenant.filing("nivel_acceso", null))).isEmpty();
    assertThat(
            List.of(
                Map.of("tipo", "entrada", "dependencia", Tenant.OFFICE),
                Tenant.filing("asunto", null),
                Tenant.filing("asunto", "x".repeat(4001)),
                Tenant.filing("tipo", "urgente"),
                Tenant.filing("nivelAcceso", "publica"),
                Tenant.filing("archivos", List.of("no-es-un-id"))))
        .allSatisfy(body -> assertThat(contract.requestViolations(FILE, body)).hasSize(1));
    assertThat(
            contract
                .operations()
                .get("POST /api/v1/archivos")
                .at("/requestBody/content/application~1octet-stream/schema/format")
                .asText())
        .isEqualTo("binary");
  }

  @Test
  void offersAnIdempotencyKeyWhereItIsHonoured() throws Exception {
    var operations = contract().operations();

    assertThat(operations.keySet())
        .filteredOn(route -> operations.get(route).toString().contains("/IdempotencyKey"))
        .contains(
            FILE,
            "POST /api/v1/public/{slug}/pqrs",
            "POST /api/v1/public/{slug}/ventanilla",
            "POST /api/v1/public/{slug}/ventanilla/archivos",
            "POST /api/v1/public/{slug}/ventanilla/complementos",
            "POST /api/v1/requests/{id}/events",
            "POST /api/v1/radicados/{id}/tramite/eventos",
            "POST /api/v1/expedientes/{id}/cierre",
            "POST /api/v1/jobs/{name}/executions")
        .doesNotContain("GET /api/v1/radicados", "POST /api/v1/radicados/{id}/anulacion");
  }

  @Test
  void describesTheRepliesOfFiling() throws Exception {
    Contract contract = contract();
    Tenant tenant = newTenant();
    Client clerk = tenant.as(RADICADOR);
    Json radicado = tenant.filePdf("Oficio", "remitente", Map.of("nombre", "Persona ficticia"));
    String path = "/radicados/" + radicado.id();

    contract.assertDescribes(201, clerk.post("/radicados", Tenant.filing()));
    contract.assertDescribes(201, clerk.post("/archivos?nombre=a.txt", "a".getBytes(UTF_8)));
    contract.assertDescribes(422, clerk.post("/radicados", Map.of()));
    contract.assertDescribes(200, clerk.patch(path, Map.of("asunto", "Otro")));
    for (String read :
        List.of(
            path,
            path + "/historial",
            path + "/anexos/" + radicado.text("anexos/0/id"),
            path + "/anexos/" + radicado.text("anexos/0/id") + "/texto",
            "/busqueda?q=ficticia",
            "/radicados?limit=1",
            "/radicados",
            "/auth/me",
            "/auth/validate",
            "/dependencias",
            "/calendario?anio=2030",
            "/configuracion/radicacion",
            "/trd",
            "/trd/base/subseries")) {
      contract.assertDescribes(200, clerk.get(read));
    }
    contract.assertDescribes(200, tenant.login("admin", Tenant.PASSWORD));
    contract.assertDescribes(200, tenant.as(ADMIN).get("/usuarios"));
    contract.assertDescribes(200, tenant.as(AUDITOR).get("/auditoria"));
    contract.assertDescribes(200, tenant.visit("/verify/" + radicado.text("codigo_verificacion")));
    contract.assertDescribes(200, platform().superadmin().get("/tenants/" + tenant.slug()));

    Client archivist = tenant.as(ARCHIVISTA);
    byte[] table =
        "dependencia;serie;subserie;anios_gestion;anios_central;disposicion\n100;A;B;1;1;E\n"
            .getBytes(UTF_8);
    contract.assertDescribes(200, archivist.post("/trd?version=2&simular=true", table));
    contract.assertDescribes(201, archivist.post("/trd?version=2", table));
    contract.assertDescribes(422, archivist.post("/trd?version=3", "a;b\n".getBytes(UTF_8)));
  }

  @Test
  void describesTheRepliesOfDisposal() throws Exception {
    Contract contract = contract();
    Tenant tenant = newTenant();
    Client archivist = tenant.as(ARCHIVISTA);
    Json open = tenant.open(Rule.ELIMINATE);
    String expediente = "/expedientes/" + open.id();
    contract.assertDescribes(
        204, archivist.put(expediente + "/radicados/" + tenant.file().id(), null));
    Json closed = tenant.close(open);
    contract.assertDescribes(200, archivist.get(expediente));
    contract.assertDescribes(200, archivist.get(expediente + "/indice"));
    contract.assertDescribes(
        200, archivist.post("/eliminacion/lotes?simular=true", Tenant.proposal(closed)));
    Json published = tenant.publish(tenant.propose(closed));
    contract.assertDescribes(200, tenant.visit("/eliminacion/" + published.id()));
    String lote = Tenant.pathOf(tenant.execute(tenant.endorse(published)));

    for (String read :
        List.of(lote, lote + "/acta", "/eliminacion/lotes", expediente + "/lapida")) {
      contract.assertDescribes(200, archivist.get(read));
    }
    contract.assertDescribes(200, archivist.with("Accept", "application/pdf").get(lote + "/acta"));
    contract.assertDescribes(410, archivist.get(expediente));
    contract.assertDescribes(200, platform().superadmin().get("/jobs"));
    contract.assertDescribes(200, platform().superadmin().get("/jobs/disposal/executions"));
  }

  @Test
  void pagesLinkOnlyToWhatThisServerServes() throws Exception {
    for (String path : List.of("/", "/docs", "/docs/")) {
      Reply page = fetch(path, "text/html");
      List<String> links =
          Pattern.compile("(?:src|href)=\"([^\"]*)\"")
              .matcher(page.text())
              .results()
              .map(link -> link.group(1))
              .toList();

      assertThat(page.header("Content-Type")).startsWith("text/html");
      assertThat(path.equals("/") ? page.header("Content-Security-Policy") : page.text())
          .contains("default-src 'self'");
      assertThat(page.text()).doesNotContainPattern("<script(?![^>]* src=)");
      assertThat(links)
          .anyMatch(link -> link.endsWith(".js"))
          .allMatch(link -> link.matches("/\\w.*"));
      for (String link : links) {
        Reply asset = fetch(link, "*/*");
        assertThat(asset.bytes()).as(link).isNotEmpty();
        // Under nosniff, a browser drops a script or a style sheet of another type.
        assertThat(asset.header("Content-Type"))
            .as(link)
            .contains(
                link.endsWith(".js") ? "javascript" : link.endsWith(".css") ? "text/css" : "/");
      }
    }
  }

  private static Contract contract() throws Exception {
    return new Contract(fetch("/openapi?format=JSON", "*/*").text());
  }

  private static SwaggerParseResult parse(Reply document) {
    return new OpenAPIV3Parser().readContents(document.text(), null, new ParseOptions());
  }

  private static Reply fetch(String path, String accept) throws Exception {
    var request = HttpRequest.newBuilder(server().address().resolve(path)).header("Accept", accept);
    var reply = new Reply(Client.HTTP.send(request.build(), BodyHandlers.ofByteArray()));
    assertThat(reply.status()).as("%s", reply).isEqualTo(200);
    return reply;
  }
}
