package co.legajo.it.publication;

import static java.nio.charset.StandardCharsets.UTF_8;

import co.legajo.it.client.Client;
import co.legajo.it.client.Json;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Role;
import co.legajo.it.client.Tenant;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What an entity does to open its records, and what the public then gets. */
public record Showcase(Tenant tenant) {
  public Json publish(Json expediente, Json... radicados) {
    Stream.of(radicados).forEach(radicado -> tenant.link(expediente, radicado));
    return archivist().put(publication(expediente), null).expect(200);
  }

  public Json propose(Json radicado, String text) {
    String file = upload(text + ".txt", text.getBytes(UTF_8));
    return archivist()
        .withKey(file)
        .post(versions(radicado), Map.of("archivo", file, "titulo", text))
        .expect(201);
  }

  public Json approve(Json version) {
    return archivist().post(pathOf(version) + "/aprobacion").expect(200);
  }

  public Json withdraw(Json version, String reason) {
    return archivist()
        .post(pathOf(version) + "/retiro", Map.of("causa", "datos_expuestos", "motivo", reason))
        .expect(200);
  }

  public static String versions(Json radicado) {
    return "/radicados/" + radicado.id() + "/versiones-publicas";
  }

  static String publication(Json expediente) {
    return "/expedientes/" + expediente.id() + "/publicacion";
  }

  static String pathOf(Json version) {
    return "/radicados/" + version.text("radicado_id") + "/versiones-publicas/" + version.id();
  }

  String upload(String name, byte[] bytes) {
    return archivist()
        .post("/archivos?nombre=" + URLEncoder.encode(name, UTF_8), bytes)
        .expect(201)
        .id();
  }

  /** A radicado whose subject, anexo and anexo's name say a word. */
  Json file(String word) {
    return tenant.file(
        "asunto", word, "archivos", List.of(tenant.upload(word + ".txt", word.getBytes(UTF_8))));
  }

  public Json restrict(String list, Json record, String level) {
    return archivist()
        .patch(
            list + record.id(),
            Map.of("nivel_acceso", level, "fundamento", "Ley 1712", "motivo", "Revisión"))
        .expect(200);
  }

  Reply cmis(String id, String selector) {
    return tenant.visit("/cmis/root?succinct=true&cmisselector=" + selector + "&objectId=" + id);
  }

  /** All that a harvest, the index and a walk of the whole tree give, downloads included. */
  public String everything() {
    return Oai.ask(tenant, Oai.RECORDS).xml()
        + tenant.visit("/informacion-clasificada").expect(200)
        + below("raiz");
  }

  Client archivist() {
    return tenant.as(Role.ARCHIVISTA);
  }

  private String below(String folder) {
    Json children = cmis(folder, "children").expect(200);
    var found = new StringBuilder(children.toString());
    for (String id : children.each("objects", "object/succinctProperties/cmis:objectId")) {
      found.append(
          id.contains("_")
              ? "bytes:" + new String(cmis(id, "content").expectFile(), UTF_8)
              : below(id));
    }
    return found.toString();
  }
}
