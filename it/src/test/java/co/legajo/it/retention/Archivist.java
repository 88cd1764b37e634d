package co.legajo.it.retention;

import static co.legajo.it.client.Role.ADMIN;
import static co.legajo.it.client.Role.ARCHIVISTA;
import static java.nio.charset.StandardCharsets.UTF_8;

import co.legajo.it.client.Client;
import co.legajo.it.client.Json;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Tenant;
import java.util.List;
import java.util.Map;

/** What an entity's archivist does with its retention schedules. */
record Archivist(Tenant tenant, Client client) {
  private static final String HEADINGS =
      "dependencia;codigo;serie;subserie;anios_gestion;anios_central;disposicion;tipos_documentales\n";

  Archivist(Tenant tenant) {
    this(tenant, tenant.as(ARCHIVISTA));
  }

  /** The version's name may be followed by more of the query. */
  Reply send(String version, String... rows) {
    return client.post(
        "/trd?version=" + version, (HEADINGS + String.join("\n", rows)).getBytes(UTF_8));
  }

  Json load(String version, String... rows) {
    return send(version, rows).expect(201);
  }

  Json copy(String source, String version) {
    return client
        .post("/trd-borradores", Map.of("version", version, "copia_de", source))
        .expect(201);
  }

  Reply enact(String version, Object... namesAndValues) {
    return client.post("/trd/" + version + "/vigencia", Json.fields(Map.of(), namesAndValues));
  }

  List<Json> rules(String version) {
    return client.all("/trd/" + version + "/subseries");
  }

  Json rule(String version, String name) {
    return rules(version).stream()
        .filter(rule -> rule.text("subserie").equals(name))
        .findFirst()
        .orElseThrow();
  }

  /** Each office's code and the state of its table. */
  List<String> states(String version) {
    return client.all("/trd/" + version + "/dependencias").stream()
        .map(table -> table.text("dependencia") + " " + table.text("estado"))
        .toList();
  }

  Reply open(Json rule) {
    return client.post("/expedientes", Map.of("subserie_id", rule.id(), "nombre", "Expediente"));
  }

  Reply replace(Json rule, Object... namesAndValues) {
    String[] code = rule.text("codigo").split("\\.", -1);
    return client.put(
        "/subseries/" + rule.id(),
        Json.fields(
            newRule(
                "dependencia", rule.text("dependencia"),
                "codigo_serie", code[0],
                "codigo_subserie", code[1],
                "serie", rule.text("serie"),
                "subserie", rule.text("subserie"),
                "disposicion", rule.text("disposicion")),
            namesAndValues));
  }

  void addOffice(String code) {
    tenant
        .as(ADMIN)
        .post("/dependencias", Map.of("codigo", code, "nombre", "Oficina " + code))
        .expect(201);
  }

  /** A valid rule of 1 + 1 years, with these names and values on top. */
  static Map<String, Object> newRule(Object... namesAndValues) {
    return Json.fields(
        Map.of(
            "dependencia", Tenant.OFFICE,
            "codigo_serie", "20",
            "serie", "CONTRATOS",
            "codigo_subserie", "01",
            "subserie", "Contratos de obra",
            "anios_gestion", 1,
            "anios_central", 1,
            "disposicion", "S"),
        namesAndValues);
  }
}
