package co.legajo.it.search;

import static co.legajo.it.client.Role.ADMIN;
import static co.legajo.it.client.Role.ARCHIVISTA;
import static co.legajo.it.client.Role.FUNCIONARIO;
import static co.legajo.it.client.Role.RADICADOR;
import static co.legajo.it.support.Patience.await;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import co.legajo.it.client.Client;
import co.legajo.it.client.Documentos;
import co.legajo.it.client.Events;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.HttpClientStreamableHttpTransport;
import io.modelcontextprotocol.spec.McpError;
import io.modelcontextprotocol.spec.McpSchema;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The client is the official SDK's. */
@Tag("full")
class McpIT extends FeatureTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  @Test
  void assistantListsAndCallsEveryTool() {
    Tenant tenant = newTenant();
    String anexo =
        tenant.upload(
            "a.txt", ("Poda de árboles " + "relleno ".repeat(2000) + "fin").getBytes(UTF_8));
    Json radicado = tenant.file("archivos", List.of(anexo));
    Json expediente = tenant.open(Rule.ELIMINATE, "nombre", "Parques");
    tenant.link(expediente, radicado);
    new Events(server(), tenant).awaitDelivered();

    try (McpSyncClient assistant = connect(tenant.as(FUNCIONARIO))) {
      assertThat(assistant.listTools().tools())
          .allMatch(tool -> tool.annotations().readOnlyHint())
          .allSatisfy(
              tool -> {
                // A tool names the arguments that it takes when it is given another.
                String taken = refusal(assistant, tool.name(), "otro", 1).text("errores/0/motivo");
                assertThat(taken.replaceFirst(".*: ", "").split(", "))
                    .containsExactlyInAnyOrderElementsOf(
                        JSON.valueToTree(tool)
                            .at("/inputSchema/properties")
                            .propertyStream()
                            .map(Map.Entry::getKey)
                            .toList());
              })
          .extracting(McpSchema.Tool::name)
          .containsExactly(
              "buscar",
              "leer_radicado",
              "leer_anexo",
              "buscar_expedientes",
              "leer_expediente",
              "listar_expediente",
              "leer_documento",
              "bandeja");
      assertThat(
              result(assistant, "buscar", "q", "arbol", "tipo", "entrada", "limit", 5)
                  .each("items", "radicado/id"))
          .containsExactly(radicado.id());
      Json read = result(assistant, "leer_radicado", "id", radicado.id());
      assertThat(read.text("radicado/numero")).isEqualTo(radicado.text("numero"));
      assertThat(read.text("textos/0/texto")).startsWith("Poda de árboles").doesNotContain("fin");
      assertThat(
              result(
                      assistant,
                      "leer_anexo",
                      "radicado_id",
                      radicado.id(),
                      "anexo_id",
                      anexo,
                      "cursor",
                      read.text("textos/0/next_cursor"))
                  .text("texto"))
          .endsWith("fin");
      assertThat(result(assistant, "buscar_expedientes", "q", "parques").each("items", "id"))
          .containsExactly(expediente.id());
      assertThat(
              result(assistant, "leer_expediente", "id", expediente.id()).each("radicados", "id"))
          .containsExactly(radicado.id());
      Json study = Documentos.of(tenant).add(expediente, "Arbolado");
      assertThat(result(assistant, "listar_expediente", "id", expediente.id()).each("items", "id"))
          .containsExactly(study.id(), radicado.id());
      assertThat(
              result(assistant, "buscar", "q", "arbolado", "clases", "documento")
                  .each("items", "documento/id"))
          .containsExactly(study.id());
      await()
          .until(
              () ->
                  result(assistant, "leer_documento", "id", study.id())
                      .text("texto")
                      .equals("Arbolado"));
      assertThat(result(assistant, "bandeja").list("items")).isEmpty();
      assertThat(
              result(assistant, "bandeja", "bandeja", "sin_asignar").each("items", "radicado_id"))
          .containsExactly(radicado.id());
      assertThat(refusal(assistant, "leer_radicado").each("errores", "campo"))
          .containsExactly("id");
      assertThatThrownBy(() -> result(assistant, "eliminar")).isInstanceOf(McpError.class);
    }
  }

  @Test
  void accessRuleAndSuspensionArriveUnchanged() {
    Tenant tenant = newTenant();
    Json radicado = tenant.filePdf("Historia clínica");
    Json expediente = tenant.open(Rule.ELIMINATE);
    tenant.link(expediente, radicado);
    Map<String, String> classified =
        Map.of("nivel_acceso", "clasificada", "fundamento", "Ley 1712");
    Client user = tenant.newUser(Tenant.OFFICE, "publica", FUNCIONARIO);
    new Events(server(), tenant).awaitDelivered();

    try (McpSyncClient assistant = connect(user);
        McpSyncClient admin = connect(tenant.newUser(Tenant.OTHER_OFFICE, "reservada", ADMIN))) {
      assertThat(result(assistant, "buscar", "q", "clinica").number("total")).isEqualTo(1);
      assertThat(result(assistant, "bandeja", "bandeja", "todas").list("items")).hasSize(1);
      assertThat(result(admin, "leer_radicado", "id", radicado.id()).list("textos")).isEmpty();

      tenant.as(RADICADOR).patch("/radicados/" + radicado.id(), classified).expect(200);

      assertThat(result(assistant, "buscar", "q", "clinica").number("total")).isZero();
      assertThat(result(assistant, "bandeja", "bandeja", "todas").list("items")).isEmpty();
      assertThat(result(assistant, "leer_expediente", "id", expediente.id()).list("radicados"))
          .isEmpty();
      tenant.as(ARCHIVISTA).patch("/expedientes/" + expediente.id(), classified).expect(200);
      assertThat(result(assistant, "buscar_expedientes").list("items")).isEmpty();
      assertThat(
              List.of(
                  refusal(assistant, "leer_radicado", "id", radicado.id()),
                  refusal(
                      assistant,
                      "leer_anexo",
                      "radicado_id",
                      radicado.id(),
                      "anexo_id",
                      radicado.text("anexos/0/id")),
                  refusal(assistant, "leer_expediente", "id", expediente.id())))
          .containsOnly(user.get("/radicados/" + UUID.randomUUID()).expect(404));
    }

    platform().suspend(tenant);

    try (McpSyncClient assistant = connect(user)) {
      assertThat(refusal(assistant, "buscar", "q", "clinica").text("code"))
          .isEqualTo("tenant_inactivo");
      assertThat(assistant.listTools().tools())
          .allSatisfy(
              tool ->
                  assertThat(refusal(assistant, tool.name()).text("code"))
                      .isEqualTo("tenant_inactivo"));
    }
  }

  @Test
  void transportRefusesWhatItDoesNotServe() {
    Client user = newTenant().as(ADMIN);
    Map<String, Object> ping = Map.of("jsonrpc", "2.0", "id", "uno", "method", "ping");

    assertThat(
            user.with("Origin", server().address().toString().replaceFirst("/$", ""))
                .post("/mcp", ping)
                .expect(200)
                .text("id"))
        .isEqualTo("uno");
    user.with("Origin", "https://example.org").post("/mcp", ping).expectForbidden();
    user.with("MCP-Protocol-Version", "1999-01-01")
        .post("/mcp", ping)
        .expectProblem(400, "version_mcp_no_admitida");
    user.get("/mcp").expectProblem(405, "metodo_no_permitido");
    user.post("/mcp", List.of(ping)).expectInvalid("cuerpo");
    assertThat(
            user.post("/mcp", Json.fields(ping, "method", "resources/list"))
                .expect(200)
                .number("error/code"))
        .isEqualTo(-32601);
    assertThat(
            user.post("/mcp", Map.of("jsonrpc", "2.0", "method", "notifications/cancelled"))
                .status())
        .isEqualTo(202);
  }

  private static McpSyncClient connect(Client user) {
    var transport =
        HttpClientStreamableHttpTransport.builder(user.server().toString())
            .endpoint("/api/v1/mcp")
            .requestBuilder(
                HttpRequest.newBuilder()
                    .header("Authorization", user.headers().get("Authorization")))
            .build();
    McpSyncClient client = McpClient.sync(transport).requestTimeout(Duration.ofMinutes(1)).build();
    assertThat(client.initialize().serverInfo().name()).isEqualTo("legajo");
    return client;
  }

  private static Json result(McpSyncClient client, String tool, Object... arguments) {
    return call(client, false, tool, arguments);
  }

  private static Json refusal(McpSyncClient client, String tool, Object... arguments) {
    return call(client, true, tool, arguments);
  }

  private static Json call(
      McpSyncClient client, boolean refused, String tool, Object... arguments) {
    McpSchema.CallToolResult result =
        client.callTool(
            McpSchema.CallToolRequest.builder(tool)
                .arguments(Json.fields(Map.of(), arguments))
                .build());
    assertThat(result.isError()).as("%s", result).isEqualTo(refused);
    Json structured = new Json(JSON.valueToTree(result.structuredContent()));
    assertThat(((McpSchema.TextContent) result.content().get(0)).text())
        .isEqualTo(structured.toString());
    return structured;
  }
}
