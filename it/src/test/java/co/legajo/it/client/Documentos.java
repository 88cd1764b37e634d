package co.legajo.it.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.List;
import java.util.Map;

/**
 * One user's work with an entity's documentos. Each act but those that give a {@link Reply} must
 * succeed.
 */
public record Documentos(Tenant tenant, Client user) {
  public static Documentos of(Tenant tenant) {
    return new Documentos(tenant, tenant.as(Role.ARCHIVISTA));
  }

  /**
   * Gives a subseries the types Contrato and Póliza, which are required, and Informe. Its
   * expedientes have {@code contratista} (required), {@code nit} and {@code valor}, and a Póliza
   * has {@code aseguradora} (required), {@code amparo} and {@code vence}.
   */
  public Documentos forContracts(String subserie) {
    if (!tenant
        .as(Role.ARCHIVISTA)
        .get("/subseries/" + subserie)
        .expect(200)
        .list("campos")
        .isEmpty()) {
      return this;
    }
    List<Map<String, Object>> fields =
        List.of(
            Map.of("nombre", "Contratista", "tipo", "texto", "obligatorio", true),
            Map.of("nombre", "NIT", "tipo", "nit"),
            Map.of("nombre", "Valor", "tipo", "valor"),
            Map.of(
                "nombre",
                "Aseguradora",
                "tipo",
                "texto",
                "obligatorio",
                true,
                "tipo_documental",
                "Póliza"),
            Map.of("nombre", "Amparo", "tipo", "valor", "tipo_documental", "Póliza"),
            Map.of("nombre", "Vence", "tipo", "fecha", "tipo_documental", "Póliza"));
    tenant
        .as(Role.ARCHIVISTA)
        .put(
            "/subseries/" + subserie + "/contenido",
            Map.of(
                "tipos_documentales", List.of("Contrato", "Póliza", "Informe"),
                "tipos_obligatorios", List.of("Contrato", "Póliza"),
                "campos", fields))
        .expect(200);
    return this;
  }

  public String upload(String name, byte[] bytes) {
    return user.post("/archivos?nombre=" + URLEncoder.encode(name, UTF_8), bytes).expect(201).id();
  }

  /** Of a file that says a text, and is named after it. */
  public String upload(String text) {
    return upload(text + ".txt", text.getBytes(UTF_8));
  }

  /** A valid request with no file, with these names and values on top. */
  public static Map<String, Object> request(Object... namesAndValues) {
    return Json.fields(
        Map.of("nombre", "Documento", "fecha_documento", "2020-03-04"), namesAndValues);
  }

  public Reply send(Json expediente, Object... namesAndValues) {
    return user.post(in(expediente), request(namesAndValues));
  }

  /** A documento whose name and file say a text. */
  public Json add(Json expediente, String text, Object... namesAndValues) {
    String file = upload(text);
    return user.withKey(file)
        .post(in(expediente), Json.fields(request("nombre", text, "archivo", file), namesAndValues))
        .expect(201);
  }

  public Json addVersion(Json documento, String text) {
    String file = upload(text);
    return user.withKey(file)
        .post(pathOf(documento) + "/versiones", Map.of("archivo", file, "motivo", text))
        .expect(201);
  }

  public Reply exclude(Json documento, String reason) {
    return user.post(pathOf(documento) + "/exclusion", Map.of("motivo", reason));
  }

  public Reply fill(Json expediente, Map<String, ?> values) {
    return user.patch("/expedientes/" + expediente.id() + "/chequeo", Map.of("campos", values));
  }

  /** The names of what the expediente lists. */
  public List<String> listed(Json expediente) {
    return user.all(in(expediente)).stream().map(pieza -> pieza.text("nombre")).toList();
  }

  /** The names of the documentos that a search finds. */
  public List<String> found(String query) {
    return user.get("/busqueda?clases=documento&q=" + query)
        .expect(200)
        .each("items", "documento/nombre");
  }

  public static String in(Json expediente) {
    return "/expedientes/" + expediente.id() + "/documentos";
  }

  public static String pathOf(Json documento) {
    return "/documentos/" + documento.id();
  }
}
