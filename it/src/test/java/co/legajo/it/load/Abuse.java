package co.legajo.it.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import co.legajo.it.client.Client;
import co.legajo.it.client.Json;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Role;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.client.Xlsx;
import co.legajo.it.publication.Showcase;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;

/** What one entity's staff, and one stranger at its portal, can do to take a node from the rest. */
public record Abuse(Tenant tenant, Client stranger) {
  public static final int LARGE_FILE = 20 << 20;
  private static final byte[] SWOLLEN_WORKBOOK = Xlsx.swollen();
  private static final byte[] LARGEST_ATTACHMENT = randomBytes(25 << 20);

  /** Gives the path, from the server's root, at which anyone can download it. */
  public String publishLargeFile() {
    String file = tenant.upload("plano.bin", randomBytes(LARGE_FILE));
    Json expediente = tenant.open(Rule.KEEP);
    new Showcase(tenant).publish(expediente, tenant.file("archivos", List.of(file)));
    return "/api/v1%s/cmis/root?cmisselector=content&objectId=%s_%s"
        .formatted(portal(), expediente.id(), file);
  }

  public List<SlowClient> stallDownloads(String path, int count) {
    return IntStream.range(0, count).mapToObj(n -> SlowClient.get(stranger, path)).toList();
  }

  /** Bodies of each kind that stop: JSON just short of its limit, a form, a file and a table. */
  public List<SlowClient> stallRequests(int count) {
    byte[] almostAll = " ".repeat(1_000_000).getBytes(UTF_8);
    byte[] start = "x".repeat(10_000).getBytes(UTF_8);
    Client archivist = tenant.as(Role.ARCHIVISTA);
    return IntStream.range(0, count)
        .mapToObj(
            n ->
                switch (n % 10) {
                  case 0 -> post(archivist, "/trd?version=lenta", "text/csv").send(start);
                  case 1 -> post(archivist, "/archivos?nombre=a", "text/plain").send(start);
                  case 2 -> post(stranger, portal() + "/oai", "application/x-www-form-urlencoded");
                  case 3 -> post(stranger, "/auth/token", "application/json");
                  default -> post(stranger, "/auth/token", "application/json").send(almostAll);
                })
        .toList();
  }

  public Reply importSwollenWorkbook() {
    return tenant.as(Role.ARCHIVISTA).post("/trd?version=hinchada", SWOLLEN_WORKBOOK);
  }

  public Reply search() {
    return tenant.as(Role.RADICADOR).get("/busqueda?q=alumbrado");
  }

  public Reply guessPassword() {
    String name = "nadie" + UUID.randomUUID().toString().substring(0, 8);
    return stranger.post(
        "/auth/token", Map.of("tenant", tenant.slug(), "username", name, "password", "no-es-esta"));
  }

  public Reply attachLargestFile() {
    return stranger.post(portal() + "/ventanilla/archivos?nombre=a.bin", LARGEST_ATTACHMENT);
  }

  public Reply downloadInventory(Json lote) {
    return stranger.get(portal() + "/eliminacion/" + lote.id() + "/fuid?formato=pdf");
  }

  public void closeAndReopen(LocalDate day) {
    String path = "/calendario/dias-cerrados/" + day;
    tenant.as(Role.ADMIN).put(path, Map.of("motivo", "Paro")).expect(200);
    tenant.as(Role.ADMIN).delete(path).expect(204);
  }

  String portal() {
    return "/public/" + tenant.slug();
  }

  static byte[] randomBytes(int size) {
    byte[] bytes = new byte[size];
    new Random(size).nextBytes(bytes);
    return bytes;
  }

  private static SlowClient post(Client caller, String path, String type) {
    return SlowClient.post(caller, "/api/v1" + path, type, 1 << 20);
  }
}
