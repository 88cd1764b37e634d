package co.legajo.it.faults;

import static co.legajo.it.client.Role.ARCHIVISTA;
import static co.legajo.it.client.Role.RADICADOR;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.Json;
import co.legajo.it.client.Platform;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** One client of the load. It repeats a request that meets a fault, under the same key. */
final class Clerk {
  private static final Duration PATIENCE = Duration.ofMinutes(2);
  private static final Duration BETWEEN_TRIES = Duration.ofMillis(200);

  private final Platform platform;
  private final Tenant tenant;
  private final Random random;
  private final Consumer<Reply> refusals;
  private final List<Filing> filings = new ArrayList<>();
  private final List<Json> petitions = new ArrayList<>();
  private final List<Json> closed = new ArrayList<>();

  /** A filing that was acknowledged, and the seed of the bytes that were sent. */
  record Filing(Json radicado, long seed) {
    String anexo() {
      return Tenant.firstAnexoOf(radicado);
    }

    byte[] bytes() {
      return bytesOf(seed);
    }
  }

  Clerk(Platform platform, Tenant tenant, long seed, Consumer<Reply> refusals) {
    this.platform = platform;
    this.tenant = tenant;
    this.random = new Random(seed);
    this.refusals = refusals;
  }

  List<Filing> filings() {
    return filings;
  }

  List<Json> petitions() {
    return petitions;
  }

  List<Json> closed() {
    return closed;
  }

  void work() {
    switch (random.nextInt(10)) {
      case 0 -> close(file());
      case 1, 2 -> petition();
      case 3, 4 -> read(filings.isEmpty() ? file() : filings.get(random.nextInt(filings.size())));
      case 5 -> insist(() -> tenant.as(RADICADOR).get("/radicados?q=solicitud")).expect(200);
      default -> file();
    }
  }

  private Filing file() {
    long seed = random.nextLong();
    Client clerk = tenant.as(RADICADOR);
    String upload = create(clerk, "/archivos?nombre=anexo.bin", bytesOf(seed)).id();
    String kind = random.nextBoolean() ? "entrada" : "interno";
    Map<String, Object> request = Tenant.filing("tipo", kind, "archivos", List.of(upload));
    var filing = new Filing(create(clerk, "/radicados", request), seed);
    filings.add(filing);
    return filing;
  }

  private void petition() {
    petitions.add(
        create(platform.visitor(), "/public/" + tenant.slug() + "/pqrs", Tenant.petitionOf()));
  }

  private void read(Filing filing) {
    assertThat(insist(() -> tenant.as(RADICADOR).get(filing.anexo())).expectFile())
        .isEqualTo(filing.bytes());
  }

  private void close(Filing filing) {
    Client archivist = tenant.as(ARCHIVISTA);
    Map<String, String> request =
        Map.of("subserie_id", tenant.subserie(Rule.KEEP), "nombre", "Carga");
    Json expediente = create(archivist, "/expedientes", request);
    String path = "/expedientes/" + expediente.id();
    insist(() -> archivist.put(path + "/radicados/" + filing.radicado().id(), null)).expect(204);
    Client once = withNewKey(archivist);
    insist(() -> once.post(path + "/cierre")).expect(200);
    closed.add(expediente);
  }

  private Json create(Client caller, String path, Object body) {
    Client once = withNewKey(caller);
    return insist(() -> once.post(path, body)).expect(201);
  }

  private Client withNewKey(Client caller) {
    return caller.withKey(new UUID(random.nextLong(), random.nextLong()).toString());
  }

  /** The first answer that is neither a 502 nor a 503. */
  private Reply insist(Supplier<Reply> request) {
    Instant end = Instant.now().plus(PATIENCE);
    Reply reply = request.get();
    while ((reply.status() == 502 || reply.status() == 503) && Instant.now().isBefore(end)) {
      refusals.accept(reply);
      LockSupport.parkNanos(BETWEEN_TRIES.toNanos());
      reply = request.get();
    }
    return reply;
  }

  private static byte[] bytesOf(long seed) {
    var random = new Random(seed);
    byte[] bytes = new byte[1 + random.nextInt(100_000)];
    random.nextBytes(bytes);
    return bytes;
  }
}
