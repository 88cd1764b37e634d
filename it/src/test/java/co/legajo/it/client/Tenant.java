package co.legajo.it.client;

import static co.legajo.it.client.Json.fields;
import static co.legajo.it.support.Patience.await;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** A test's own entity. Each act is done by the usual role, and must succeed. */
public final class Tenant {
  public static final String OFFICE = "100";
  public static final String OTHER_OFFICE = "200";
  public static final String PASSWORD = "clave-de-prueba";

  private final Platform platform;
  private final String id;
  private final String slug;
  private final BusinessClock clock;
  private final Map<Role, Client> staff = new ConcurrentHashMap<>();
  private final AtomicInteger accounts = new AtomicInteger();
  private final Json subseries;

  /** Its staff have an address of their own, so that no test meets another's wrong passwords. */
  private final Client townHall;

  Tenant(Platform platform, Json created, BusinessClock clock) {
    this.platform = platform;
    this.id = created.id();
    this.slug = created.text("slug");
    this.clock = clock;
    this.townHall = platform.visitor();
    clock.leaveMidnight();
    staff.put(Role.ADMIN, signIn("admin"));
    for (String office : List.of(OFFICE, OTHER_OFFICE)) {
      as(Role.ADMIN)
          .post("/dependencias", Map.of("codigo", office, "nombre", "Oficina " + office))
          .expect(201);
    }
    as(Role.ARCHIVISTA).post("/trd?version=base", Rule.table().getBytes(UTF_8)).expect(201);
    subseries = as(Role.ARCHIVISTA).get("/trd/base/subseries").expect(200);
  }

  public String id() {
    return id;
  }

  public String slug() {
    return slug;
  }

  public BusinessClock clock() {
    return clock;
  }

  /** A run in this entity alone, which starts after this call. */
  public Json runJob(String job) {
    return platform.runJob(job, slug);
  }

  public Json startJob(String job) {
    return platform.startJob(job, slug);
  }

  public String schema() {
    return "tenant_" + slug;
  }

  /** The entity's first administrator, or else a user of {@link #OFFICE} with full clearance. */
  public Client as(Role role) {
    return staff.computeIfAbsent(role, wanted -> newUser(OFFICE, "reservada", wanted));
  }

  public Client newUser(String office, String clearance, Role... roles) {
    String username = "usuario" + accounts.incrementAndGet();
    Map<String, Object> user =
        fields(
            Map.of(),
            "username",
            username,
            "password",
            PASSWORD,
            "nombre",
            "Persona ficticia",
            "roles",
            roles,
            "dependencia",
            office,
            "firma",
            true,
            "nivel_acceso",
            clearance);
    staff.get(Role.ADMIN).post("/usuarios", user).expect(201);
    return signIn(username);
  }

  public Reply login(String username, String password) {
    return townHall.post(
        "/auth/token", Map.of("tenant", slug, "username", username, "password", password));
  }

  /** An anonymous GET under the entity's public root. */
  public Reply visit(String path) {
    return platform.anonymous().get("/public/" + slug + path);
  }

  /** The path of a page of the entity's portal. */
  public String portal(String page) {
    return "/portal/" + slug + "/" + page;
  }

  /** The entity's audit entries with an action, newest first. */
  public List<Json> audit(String action) {
    return as(Role.AUDITOR).all("/auditoria?accion=" + action);
  }

  public String subserie(Rule rule) {
    return subseries.find("items", "subserie", rule.name()).id();
  }

  /** Puts the drafts of a version in force. The offices' earlier tables then open no expediente. */
  public Json enact(String version) {
    return as(Role.ARCHIVISTA).post("/trd/" + version + "/vigencia", Map.of()).expect(200);
  }

  public String upload(String name, byte[] bytes) {
    return as(Role.RADICADOR)
        .post("/archivos?nombre=" + URLEncoder.encode(name, UTF_8), bytes)
        .expect(201)
        .id();
  }

  /** A valid request to file, with these names and values on top. */
  public static Map<String, Object> filing(Object... namesAndValues) {
    return fields(
        Map.of("tipo", "entrada", "asunto", "Solicitud", "dependencia", OFFICE), namesAndValues);
  }

  public Json file(Object... namesAndValues) {
    return as(Role.RADICADOR).post("/radicados", filing(namesAndValues)).expect(201);
  }

  /** Files a PDF that says a text. */
  public Json filePdf(String text, Object... namesAndValues) {
    List<String> files = List.of(upload("oficio.pdf", Pdf.of(text)));
    return as(Role.RADICADOR)
        .post("/radicados", fields(filing(namesAndValues), "archivos", files))
        .expect(201);
  }

  /** A valid petition, with these names and values on top. */
  public static Map<String, Object> petitionOf(Object... namesAndValues) {
    return fields(Map.of("tipo_peticion", "peticion", "asunto", "Petición"), namesAndValues);
  }

  public Json petition(Object... namesAndValues) {
    return platform
        .visitor()
        .post("/public/" + slug + "/pqrs", petitionOf(namesAndValues))
        .expect(201);
  }

  public Json open(Rule rule, Object... namesAndValues) {
    Map<String, String> usual = Map.of("subserie_id", subserie(rule), "nombre", "Expediente");
    return as(Role.ARCHIVISTA).post("/expedientes", fields(usual, namesAndValues)).expect(201);
  }

  public void link(Json expediente, Json radicado) {
    as(Role.ARCHIVISTA)
        .put("/expedientes/" + expediente.id() + "/radicados/" + radicado.id(), null)
        .expect(204);
  }

  /** Links the radicados, and closes. */
  public Json close(Json expediente, Json... radicados) {
    Stream.of(radicados).forEach(radicado -> link(expediente, radicado));
    return as(Role.ARCHIVISTA).post("/expedientes/" + expediente.id() + "/cierre").expect(200);
  }

  public Json closed(Rule rule, Json... radicados) {
    return close(open(rule), radicados);
  }

  /** Waits until a version's package is made, and downloads it. */
  public byte[] aip(Json expediente, int version) {
    String path = "/expedientes/" + expediente.id() + "/aip?version=" + version;
    return await(path)
        .until(() -> as(Role.ARCHIVISTA).get(path), reply -> reply.status() != 409)
        .expectFile();
  }

  /** The day on which so many of the entity's business days end. */
  public LocalDate due(LocalDate from, int businessDays) {
    return as(Role.RADICADOR)
        .get("/calendario/vencimiento?desde=" + from + "&dias=" + businessDays)
        .expect(200)
        .date("vence");
  }

  /** The report of the petitions that were filed on one day. */
  public Json pqrsd(LocalDate day) {
    return as(Role.RADICADOR).get("/informes/pqrsd?desde=" + day + "&hasta=" + day).expect(200);
  }

  public Json hold(Json expediente, String reason) {
    return as(Role.ARCHIVISTA)
        .post("/expedientes/" + expediente.id() + "/holds", Map.of("motivo", reason))
        .expect(201);
  }

  public static Map<String, Object> proposal(Json... expedientes) {
    return Map.of(
        "expedientes", Stream.of(expedientes).map(Json::id).toList(), "acta_comite", "Acta 7");
  }

  /** Moves the clock past the retention of closed expedientes, and proposes them. */
  public Json propose(Json... expedientes) {
    Stream.of(expedientes).forEach(one -> clock.movePast(one.date("retener_hasta")));
    return as(Role.ARCHIVISTA).post("/eliminacion/lotes", proposal(expedientes)).expect(201);
  }

  /** For the lotes published from now on, under the rule that a short window needs. */
  public void shortenObjectionWindow(int businessDays, String rule) {
    as(Role.ADMIN)
        .put("/configuracion/eliminacion", Map.of("dias_oposicion", businessDays, "norma", rule))
        .expect(200);
  }

  public Json publish(Json lote) {
    return as(Role.ARCHIVISTA).post(pathOf(lote) + "/publicacion").expect(200);
  }

  /** Moves the clock past the window of a published lote, and endorses it. */
  public Json endorse(Json lote) {
    clock.movePast(lote.date("plazo_efectivo_hasta"));
    return as(Role.COMITE).post(pathOf(lote) + "/aval").expect(200);
  }

  /** Orders an endorsed lote, and waits until it is executed. */
  public Json execute(Json lote) {
    as(Role.ARCHIVISTA).post(pathOf(lote) + "/ejecucion").expect(202);
    return awaitExecuted(lote);
  }

  public Json awaitExecuted(Json lote) {
    return Platform.awaitJson(
        as(Role.ARCHIVISTA), pathOf(lote), now -> now.text("estado").equals("ejecutado"));
  }

  /** Every step from proposal to acta, moving the clock as needed. Gives the executed lote. */
  public Json destroy(Json... expedientes) {
    return execute(endorse(publish(propose(expedientes))));
  }

  public static String pathOf(Json lote) {
    return "/eliminacion/lotes/" + lote.id();
  }

  /** The path of its download. */
  public static String firstAnexoOf(Json radicado) {
    return "/radicados/" + radicado.id() + "/anexos/" + radicado.text("anexos/0/id");
  }

  private Client signIn(String username) {
    return platform
        .anonymous()
        .withToken(login(username, PASSWORD).expect(200).text("access_token"));
  }
}
