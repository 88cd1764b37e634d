package co.legajo.it.tenant.matrix;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.Disk;
import co.legajo.it.client.Documentos;
import co.legajo.it.client.Events;
import co.legajo.it.client.Flow;
import co.legajo.it.client.Json;
import co.legajo.it.client.Platform;
import co.legajo.it.client.Role;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.client.Tramite;
import co.legajo.it.postal.Carrier;
import co.legajo.it.publication.Showcase;
import co.legajo.it.support.Mailbox;
import co.legajo.it.support.Server;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** An entity, a user with every role, and the real things that the matrix names in braces. */
final class Belongings {
  final Tenant tenant;
  final Client staff;
  private final Platform platform;
  private final Map<String, Supplier<String>> makers = new LinkedHashMap<>();
  private final Map<String, String> made = new HashMap<>();

  Belongings(Server server, Platform platform, Tenant tenant) {
    this.platform = platform;
    this.tenant = tenant;
    staff = tenant.newUser(Tenant.OFFICE, "reservada", Role.values());

    // These come first: they move the clock by years, which would expire the rest.
    makers.put("vencido", () -> closed().id());
    makers.put("ejecutado", () -> tenant.destroy(closed()).id());
    makers.put("lote", () -> tenant.publish(tenant.propose(closed())).id());

    makers.put(
        "propuesto", () -> read("/eliminacion/lotes/" + id("lote")).text("expedientes/0/id"));
    makers.put(
        "eliminado", () -> read("/eliminacion/lotes/" + id("ejecutado")).text("expedientes/0/id"));
    makers.put(
        "oposicion",
        () -> lodge("/ventanilla", Map.of("asunto", "No", "lote_id", id("lote"))).id());
    makers.put("seguimiento", () -> tenant.petition().text("codigo_seguimiento"));
    makers.put(
        "archivo_publico", () -> lodge("/ventanilla/archivos?nombre=a.txt", new byte[] {'a'}).id());
    makers.put("oficina", () -> "9" + Math.floorMod(tenant.id().hashCode(), 100_000_000));
    makers.put(
        "dependencia",
        () -> create("/dependencias", Map.of("codigo", id("oficina"), "nombre", "Propia")).id());
    makers.put("usuario", () -> read("/usuarios").find("items", "username", "admin").id());
    makers.put(
        "dependencia_sin_uso",
        () ->
            create("/dependencias", Map.of("codigo", "8" + made.size(), "nombre", "Sin uso")).id());
    makers.put("ausencia", this::absence);
    makers.put("subserie", () -> tenant.subserie(Rule.SELECT));
    makers.put("archivo", this::upload);
    makers.put(
        "radicado", () -> create("/radicados", Tenant.filing("archivos", List.of(upload()))).id());
    makers.put("anexo", () -> read("/radicados/" + id("radicado")).text("anexos/0/id"));
    makers.put(
        "verificacion", () -> read("/radicados/" + id("radicado")).text("codigo_verificacion"));
    makers.put(
        "notificacion",
        () ->
            Platform.awaitJson(staff, "/notificaciones", page -> page.has("items/0"))
                .text("items/0/id"));
    makers.put("expediente", () -> tenant.open(Rule.SELECT).id());
    makers.put(
        "hold",
        () ->
            create("/expedientes/" + id("expediente") + "/holds", Map.of("motivo", "Litigio"))
                .id());
    makers.put(
        "evento",
        () -> new Events(server, tenant).bury("document.radicado.updated", id("radicado")));
    makers.put("huerfano", () -> new Disk(server, tenant).plantOrphan());
    makers.put("buzon", () -> Mailbox.of(tenant).id());
    makers.put("colega", () -> Tramite.idOf(tenant.as(Role.FUNCIONARIO)));
    makers.put(
        "plantilla",
        () -> create("/plantillas", Map.of("nombre", "A", "asunto", "B", "cuerpo", "C")).id());
    makers.put("archivo_borrador", this::upload);
    makers.put("redactado", this::drafted);
    makers.put("respondida", this::answered);
    makers.put(
        "anexo_respuesta",
        () ->
            tenant
                .visit("/ventanilla/estado?codigo_seguimiento=" + id("respondida"))
                .expect(200)
                .text("solicitud/respuesta/anexos/0/id"));
    makers.put("flujo", () -> Flow.publish(tenant, Flow.PLAIN).id());
    makers.put("solicitud", this::requested);
    makers.put(
        "ejecucion",
        () -> read("/requests/" + id("solicitud") + "/history").text("items/1/executionId"));
    makers.put("publicado", this::publish);
    makers.put(
        "reservado", () -> tenant.file("nivel_acceso", "reservada", "fundamento", "Ley").id());
    makers.put(
        "version",
        () -> new Showcase(tenant).propose(read("/radicados/" + id("reservado")), "Tachada").id());
    makers.put(
        "importacion",
        () ->
            create(
                    "/fuid?trd_version=base",
                    "subserie;nombre;fecha final\nKEEP;Uno;S.F.".getBytes(UTF_8))
                .id());
    makers.put(
        "documento",
        () ->
            Documentos.of(tenant)
                .add(
                    tenant.open(Rule.KEEP),
                    "Acta",
                    "nivel_acceso",
                    "clasificada",
                    "fundamento",
                    "Ley")
                .id());
    makers.put(
        "tachado",
        () ->
            create(
                    "/documentos/" + id("documento") + "/versiones-publicas",
                    Map.of("archivo", upload(), "titulo", "Tachado"))
                .id());
    makers.put("trd", this::importTrd);
    makers.put(
        "subserie_borrador", () -> read("/trd/" + id("trd") + "/subseries").text("items/0/id"));
    makers.put("envio", this::ship);
    makers.put("papel", () -> tenant.open(Rule.KEEP, "caja", "1").id());
    makers.put(
        "deposito",
        () ->
            staff
                .post("/ubicaciones", Map.of("nombres", List.of("D" + made.size())))
                .expect(200)
                .text("items/0/id"));
    makers.put(
        "caja",
        () ->
            create("/cajas", Map.of("dependencia", Tenant.OFFICE, "numero", "C" + made.size()))
                .id());
    makers.put(
        "pedido",
        () ->
            staff
                .post(
                    "/solicitudes-de-prestamo",
                    Map.of("expedientes", List.of(id("papel")), "hasta", "2999-01-01"))
                .expect(200)
                .text("items/0/id"));
    makers.put(
        "prestamo",
        () ->
            create(
                    "/expedientes/" + id("papel") + "/prestamos",
                    Map.of("solicitante", "Ficticio", "hasta", "2999-01-01"))
                .id());
    makers.put(
        "transferencia",
        () ->
            create(
                    "/transferencias",
                    Map.of("tipo", "primaria", "expedientes", List.of(id("vencido2"))))
                .id());
  }

  /** Makes these things now, in the order of their makers. */
  void make(Stream<String> names) {
    List<String> order = List.copyOf(makers.keySet());
    Stream.concat(names, Stream.of("dependencia", "publicado", "envio"))
        .sorted(Comparator.comparingInt(name -> order.indexOf(makerOf(name))))
        .forEach(this::id);
  }

  String id(String name) {
    if (!made.containsKey(name)) {
      assertThat(makers).containsKey(makerOf(name));
      made.put(name, makers.get(makerOf(name)).get());
    }
    return made.get(name);
  }

  Client callerOf(Line line) {
    return line.kind().needsToken() ? staff : platform.visitor();
  }

  /** Those that are too long to turn up in an answer by chance. */
  List<String> longIds() {
    return made.values().stream().filter(id -> id.length() >= 16).toList();
  }

  private static String makerOf(String name) {
    return name.replaceFirst("\\d+$", "");
  }

  private Json closed() {
    return tenant.closed(Rule.ELIMINATE, create("/radicados", Tenant.filing()));
  }

  private String upload() {
    return create("/archivos?nombre=a.txt", new byte[] {'a'}).id();
  }

  private String absence() {
    return create(
            "/ausencias",
            Map.of(
                "usuario_id",
                id("usuario"),
                "suplente_id",
                id("colega"),
                "desde",
                "2998-01-01",
                "hasta",
                "2998-01-02"))
        .id();
  }

  private String drafted() {
    Json radicado = tenant.file();
    new Tramite(tenant, radicado)
        .step(staff, "redactar", "cuerpo", "Sí", "archivos", List.of(id("archivo_borrador")));
    return radicado.id();
  }

  private String answered() {
    var tramite = new Tramite(tenant, tenant.petition());
    tramite.step(staff, "asignar", "usuario_id", Tramite.idOf(staff));
    tramite.answer(staff, "cuerpo", "Sí");
    tramite.step(staff, "despachar", "medio", "portal");
    return tramite.radicado().text("codigo_seguimiento");
  }

  private String requested() {
    var flow = new Flow(staff, id("flujo"));
    Json request = flow.start();
    flow.send(request, "nota").expect(200);
    return request.id();
  }

  private String publish() {
    Json expediente = tenant.open(Rule.KEEP);
    new Showcase(tenant).publish(expediente, tenant.file());
    return expediente.id();
  }

  private String ship() {
    var carrier = new Carrier(tenant, platform.visitor(), Tenant.PASSWORD);
    carrier.configure(Map.of());
    return carrier.ship(tenant.file(), "G1").id();
  }

  private String importTrd() {
    String table =
        "dependencia;serie;subserie;anios_gestion;anios_central;disposicion\n200;A;B;1;1;E";
    create("/trd?version=" + tenant.slug(), table.getBytes(UTF_8));
    return tenant.slug();
  }

  private Json read(String path) {
    return staff.get(path).expect(200);
  }

  private Json create(String path, Object body) {
    return staff.post(path, body).expect(201);
  }

  private Json lodge(String path, Object body) {
    return platform.visitor().post("/public/" + tenant.slug() + path, body).expect(201);
  }
}
