package co.legajo.it.organization;

import co.legajo.it.client.Client;
import co.legajo.it.client.Json;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Role;
import co.legajo.it.client.Tenant;
import co.legajo.it.client.Tramite;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** An entity that the tests of a class share. Each makes its own offices and people in it. */
final class Town {
  private final Tenant tenant;
  private final AtomicInteger made = new AtomicInteger();

  record Person(String id, String name, Client client) {
    List<String> inbox(String tray) {
      return client.all("/workflows/inbox?bandeja=" + tray).stream()
          .filter(task -> task.has("radicado_id"))
          .map(task -> task.text("radicado_id"))
          .toList();
    }

    boolean sees(Tramite tramite) {
      return client.get("/radicados/" + tramite.radicado().id()).status() == 200;
    }

    /** The texts of their notifications about it. */
    List<String> toldOf(Tramite tramite) {
      return client.all("/notificaciones").stream()
          .filter(one -> one.text("asunto").contains(tramite.radicado().text("numero")))
          .map(one -> one.text("cuerpo"))
          .toList();
    }
  }

  Town(Tenant tenant) {
    this.tenant = tenant;
  }

  Tenant tenant() {
    return tenant;
  }

  Client admin() {
    return tenant.as(Role.ADMIN);
  }

  Json office(Object... namesAndValues) {
    String code = "D" + made.incrementAndGet();
    return admin()
        .post(
            "/dependencias",
            Json.fields(Map.of("codigo", code, "nombre", "Oficina " + code), namesAndValues))
        .expect(201);
  }

  Json under(Json parent) {
    return office("padre", codeOf(parent));
  }

  /** As it is now, closed or not. */
  Json reread(Json office) {
    return admin().all("/dependencias?cerradas=true").stream()
        .filter(one -> one.id().equals(office.id()))
        .findFirst()
        .orElseThrow();
  }

  Reply change(Json office, Object... namesAndValues) {
    return admin().patch("/dependencias/" + office.id(), Json.fields(Map.of(), namesAndValues));
  }

  Reply change(Person person, Object... namesAndValues) {
    return admin().patch("/usuarios/" + person.id(), Json.fields(Map.of(), namesAndValues));
  }

  /** With public clearance and no signature, unless these names and values say otherwise. */
  Person officer(Json office, Object... namesAndValues) {
    int n = made.incrementAndGet();
    Map<String, Object> usual =
        Map.of(
            "username",
            "persona" + n,
            "password",
            Tenant.PASSWORD,
            "nombre",
            "Persona Ficticia " + n,
            "roles",
            List.of("FUNCIONARIO"),
            "dependencia",
            codeOf(office));
    Json user = admin().post("/usuarios", Json.fields(usual, namesAndValues)).expect(201);
    String token = tenant.login("persona" + n, Tenant.PASSWORD).expect(200).text("access_token");
    return new Person(user.id(), user.text("nombre"), admin().withToken(token));
  }

  Person chief(Json office, Object... namesAndValues) {
    Person chief = officer(office, namesAndValues);
    change(office, "jefe", chief.id()).expect(200);
    return chief;
  }

  Tramite petition(Json office, Object... namesAndValues) {
    Object[] usual = {"tipo_peticion", "peticion", "dependencia", codeOf(office)};
    return new Tramite(
        tenant, tenant.file(Stream.of(usual, namesAndValues).flatMap(Stream::of).toArray()));
  }

  Tramite assigned(Json office, Person to, Object... namesAndValues) {
    Tramite tramite = petition(office, namesAndValues);
    tramite.step(tenant.as(Role.RADICADOR), "asignar", "usuario_id", to.id());
    return tramite;
  }

  /** A draft that waits for a signature. */
  Tramite toSign(Json office, Person author, Person signer) {
    Tramite tramite = petition(office);
    tramite.step(author.client(), "redactar", "cuerpo", "Se concede.");
    tramite.step(author.client(), "someter", "firmantes", List.of(signer.id()));
    return tramite;
  }

  /** Each change of a field in the radicado's history, as "before > after". */
  List<String> trail(Tramite tramite, String field) {
    return tenant
        .as(Role.AUDITOR)
        .all("/radicados/" + tramite.radicado().id() + "/historial")
        .stream()
        .flatMap(entry -> entry.list("cambios").stream())
        .filter(note -> note.text("campo").equals(field))
        .map(
            note ->
                note.node().path("antes").asText("-")
                    + " > "
                    + note.node().path("despues").asText("-"))
        .toList();
  }

  static String codeOf(Json office) {
    return office.text("codigo");
  }

  static String idOf(Tramite tramite) {
    return tramite.radicado().id();
  }
}
