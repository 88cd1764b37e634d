package co.legajo.it.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Role;
import co.legajo.it.client.Tenant;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Legajo: a clerk files petitions in each entity in turn, and an officer of the first reads them.
 */
final class Counters implements Repository {

  private static final String SIZE = "\"tamano\":" + Letter.SIZE;
  private static final String FIRST_PAGE = "/radicados?limit=" + PAGE;

  private final Bench bench;
  private final List<Tenant> tenants;
  private final List<Wire> clerks;
  private final List<Wire> officers;
  private final AtomicInteger filed = new AtomicInteger();
  private final long filedBefore;

  Counters(Bench bench, List<Tenant> tenants) throws SQLException {
    this.bench = bench;
    this.tenants = List.copyOf(tenants);
    clerks = tenants.stream().map(tenant -> Wire.of(tenant.as(Role.RADICADOR))).toList();
    officers = tenants.stream().map(tenant -> Wire.of(tenant.as(Role.FUNCIONARIO))).toList();
    filedBefore = rows("anexos");
  }

  /** Uploads the file, and then files it. */
  @Override
  public Stored store(int client, Heading heading) {
    Wire clerk = nextClerk();
    String file =
        clerk.post("/archivos?nombre=oficio.pdf", "application/pdf", Letter.next(), 201, SIZE);
    String petition = petition(heading, '"' + Wire.field(file, "id") + '"');
    String radicado =
        clerk.post("/radicados", "application/json", petition.getBytes(UTF_8), 201, SIZE);
    return new Stored("/radicados/" + Wire.field(radicado, "id"), heading.asunto());
  }

  /** One request, which could be repeated. */
  void storeAtOnce() {
    String petition = petition(Heading.next(ThreadLocalRandom.current()), "");
    byte[] form = Form.of("datos", "application/json", petition, "archivo", "application/pdf");
    String key = Long.toHexString(ThreadLocalRandom.current().nextLong());
    nextClerk().post("/radicados/con-archivos", key, Form.TYPE, form, 201, SIZE);
  }

  private Wire nextClerk() {
    return clerks.get(filed.getAndIncrement() % clerks.size());
  }

  private static String petition(Heading heading, String uploads) {
    return """
      {"tipo": "entrada", "asunto": "%s", "descripcion": "%s", "dependencia": "%s",
       "remitente": {"nombre": "%s", "identificacion": "%s"}, "tipo_peticion": "peticion",
       "tipo_documental": "Oficio", "archivos": [%s]}
      """
        .formatted(
            heading.asunto(),
            heading.descripcion(),
            Tenant.OFFICE,
            heading.nombre(),
            heading.identificacion(),
            uploads);
  }

  @Override
  public void read(Stored document) {
    officers.get(0).get(document.path(), document.asunto());
  }

  @Override
  public List<String> pages() {
    List<String> pages = new ArrayList<>(List.of(FIRST_PAGE));
    while (pages.size() < filed.get() / PAGE) {
      pages.add(
          FIRST_PAGE + "&cursor=" + Wire.field(list(pages.get(pages.size() - 1)), "next_cursor"));
    }
    return pages;
  }

  @Override
  public String list(String page) {
    return officers.get(0).get(page, "asunto");
  }

  @Override
  public void rest() {
    bench.dropBacklog(tenants);
  }

  void requireAllKept() throws SQLException {
    assertThat(rows("anexos") - filedBefore).as("filed documents").isEqualTo(filed.get());
  }

  long rows(String table) throws SQLException {
    long rows = 0;
    for (Tenant tenant : tenants) {
      rows += bench.count("%s.%s", tenant.schema(), table);
    }
    return rows;
  }
}
