package co.legajo.it.client;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A radicado's trámite. Each event is sent at the present revision. */
public record Tramite(Tenant tenant, Json radicado) {
  public static String idOf(Client user) {
    return user.get("/auth/me").expect(200).id();
  }

  public String path() {
    return "/radicados/" + radicado.id() + "/tramite";
  }

  public Json read() {
    return tenant.as(Role.AUDITOR).get(path()).expect(200);
  }

  public Reply send(Client user, String event, Object... namesAndValues) {
    return user.post(
        path() + "/eventos",
        Map.of(
            "evento",
            event,
            "revision",
            read().number("revision"),
            "datos",
            Json.fields(Map.of(), namesAndValues)));
  }

  /** An event that must commit at once; gives the trámite after it. */
  public Json step(Client user, String event, Object... namesAndValues) {
    send(user, event, namesAndValues).expect(200);
    return read();
  }

  /** Records that the petitioner was handed the latest notice today. */
  public Json notifyInPerson(Client user, Object... namesAndValues) {
    List<Json> notices = read().list("avisos");
    Object[] usual = {
      "aviso_id",
      notices.get(notices.size() - 1).id(),
      "resultado",
      "personal",
      "comentario",
      "Firmó la copia"
    };
    return step(user, "notificar", Stream.of(usual, namesAndValues).flatMap(Stream::of).toArray());
  }

  public Json await(String state) {
    return Platform.awaitJson(
        tenant.as(Role.AUDITOR), path(), now -> now.text("estado").equals(state));
  }

  /** Drafts an answer, which its author signs alone; gives the outgoing radicado. */
  public Json answer(Client officer, Object... namesAndValues) {
    step(officer, "redactar", namesAndValues);
    step(officer, "someter", "firmantes", List.of(idOf(officer)));
    return seal(officer);
  }

  public Json seal(Client lastSigner) {
    send(lastSigner, "firmar").expect(202);
    return tenant
        .as(Role.AUDITOR)
        .get("/radicados/" + await("por_despachar").text("respuesta_id"))
        .expect(200);
  }

  /** The petitioner adds papers with their tracking code. */
  public Json complete(Client visitor, Object... namesAndValues) {
    return visitor
        .post(
            "/public/" + tenant.slug() + "/ventanilla/complementos",
            Json.fields(
                Map.of("codigo_seguimiento", radicado.text("codigo_seguimiento")), namesAndValues))
        .expect(201);
  }

  /** What the tracking code shows. */
  public Json tracked() {
    return tenant
        .visit("/ventanilla/estado?codigo_seguimiento=" + radicado.text("codigo_seguimiento"))
        .expect(200)
        .at("solicitud");
  }
}
