package co.legajo.it.inventory;

import static co.legajo.it.client.Role.ARCHIVISTA;

import co.legajo.it.client.Client;
import co.legajo.it.client.Json;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.client.Tramite;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What the tests of boxes, loans and pending work do over and over. */
record Paperwork(Tenant tenant) {
  static final Map<String, String> REASON = Map.of("motivo", "Sin foliar");
  private static final String GROUND = "Ley 1712, art. 18";

  Client archivist() {
    return tenant.as(ARCHIVISTA);
  }

  Json paper(Rule rule, Object... namesAndValues) {
    return tenant.open(
        rule, Stream.concat(Stream.of("soporte", "papel"), Stream.of(namesAndValues)).toArray());
  }

  Json classified(Rule rule, String title) {
    return paper(rule, "nombre", title, "nivel_acceso", "clasificada", "fundamento", GROUND);
  }

  Json read(Json file) {
    return archivist().get(pathOf(file)).expect(200);
  }

  void nameReaders(Json file, Client... readers) {
    List<String> ids = Stream.of(readers).map(Tramite::idOf).toList();
    archivist().put(pathOf(file) + "/lectores", Map.of("usuarios", ids)).expect(200);
  }

  /** Moves the clock past the closed files' time in their office. Gives the transfer's path. */
  String prepare(Client sender, Json... files) {
    Stream.of(files).forEach(file -> tenant.clock().movePast(file.date("gestion_hasta")));
    Map<String, Object> request = Map.of("tipo", "primaria", "expedientes", ids(files));
    return "/transferencias/" + sender.post("/transferencias", request).expect(201).id();
  }

  String send(Client sender, Json... files) {
    String transfer = prepare(sender, files);
    sender.post(transfer + "/envio").expect(200);
    return transfer;
  }

  void toCentral(Json... files) {
    String transfer = send(archivist(), files);
    Stream.of(files)
        .forEach(file -> archivist().post(transfer + pathOf(file) + "/recepcion").expect(200));
  }

  Reply lend(Json file) {
    return archivist()
        .post(pathOf(file) + "/prestamos", Map.of("solicitante", "Ficticio", "hasta", inDays(3)));
  }

  Json order(Json lote) {
    Map<String, String> paper = Map.of("responsable", "Archivo", "metodo", "Picado");
    archivist().post(Tenant.pathOf(lote) + "/ejecucion", Map.of("papel", paper)).expect(202);
    return tenant.awaitExecuted(lote);
  }

  Json destroy(Json... files) {
    return order(tenant.endorse(tenant.publish(tenant.propose(files))));
  }

  String inDays(int days) {
    return tenant.clock().today().plusDays(days).toString();
  }

  static List<Json> notices(Client user, String tipo) {
    return user.all("/notificaciones").stream()
        .filter(one -> one.text("tipo").equals(tipo))
        .toList();
  }

  static int waiting(Client user, String kind) {
    return user.get("/pendientes").expect(200).number(kind);
  }

  static List<String> ids(Json... things) {
    return Stream.of(things).map(Json::id).toList();
  }

  static String pathOf(Json file) {
    return "/expedientes/" + file.id();
  }
}
