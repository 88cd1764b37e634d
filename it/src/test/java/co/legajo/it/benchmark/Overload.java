package co.legajo.it.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Crowd;
import co.legajo.it.client.Json;
import co.legajo.it.client.Role;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.load.Abuse;
import co.legajo.it.load.SlowClient;
import co.legajo.it.search.Documents;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.IntSupplier;

/**
 * An entity's reads while others do at once all that {@link Abuse} knows, against its reads while
 * as many clients make ordinary requests.
 */
final class Overload {
  private static final int ROUNDS = 3;
  private static final Duration ROUND = Duration.ofSeconds(30);
  private static final Duration BETWEEN_READS = Duration.ofMillis(20);
  private static final int SCANS = 40;

  private final Bench bench;
  private final Wire reader;
  private final Json record;
  private final Abuse petitions;
  private final Abuse empty;
  private final String largeFile;
  private final List<Runnable> abusers = new ArrayList<>();
  private final Map<String, LongAdder> answers = new ConcurrentHashMap<>();

  private Overload(Bench bench) throws IOException, SQLException {
    this.bench = bench;
    Abuse archive = newAbuse();
    Json lote = publishedLote(archive.tenant());
    largeFile = archive.publishLargeFile();
    petitions = newAbuse();
    petitions.tenant().file("tipo_peticion", "peticion");
    Twins.multiply(bench, petitions.tenant(), bench.scaled(20_000));
    LocalDate day = petitions.tenant().due(bench.platform().clock().today(), 3);
    empty = newAbuse();
    Tenant neighbour = bench.platform().newTenant();
    reader = Wire.of(neighbour.as(Role.RADICADOR));
    record = neighbour.file();

    add(12, "search", () -> empty.search().status());
    add(4, "workbook", () -> archive.importSwollenWorkbook().status());
    add(4, "inventory", () -> archive.downloadInventory(lote).status());
    add(8, "login", () -> archive.guessPassword().status());
    add(1, "attachment", () -> archive.attachLargestFile().status());
    abusers.add(() -> petitions.closeAndReopen(day));
    abusers.add(() -> petitions.tenant().file("tipo_peticion", "peticion"));
  }

  static void run(Bench bench) throws Exception {
    new Overload(bench).measure();
  }

  private void measure() throws Exception {
    Wire clerk = Wire.of(petitions.tenant().as(Role.RADICADOR));
    List<Runnable> ordinary =
        Collections.nCopies(abusers.size(), () -> clerk.get("/radicados?limit=10", "numero"));
    readBeside(ordinary, bench.warmUp(), new Samples());
    var usual = new Samples();
    var abused = new Samples();
    for (int round = 0; round < ROUNDS; round++) {
      readBeside(ordinary, ROUND, usual);
      readDuringAbuse(abused);
    }
    bench.report().note("%d clients; their answers: %s", abusers.size(), new TreeMap<>(answers));
    bench
        .report()
        .note(
            "Median and longest read in ms: %.0f and %.0f, against %.0f and %.0f",
            abused.median(), abused.percentile(100), usual.median(), usual.percentile(100));
    bench
        .report()
        .atMost(
            3,
            "Another entity's p95 in ms, abuse / ordinary",
            abused.percentile(95),
            usual.percentile(95));
    assertThat(answers.keySet()).noneMatch(answer -> answer.endsWith(" 500"));
  }

  private void readDuringAbuse(Samples millis) throws IOException {
    Tenant scanner = petitions.tenant();
    byte[] scan = Documents.picture(Words.text(new Random(1), 12), "jpeg");
    for (int n = 0; n < SCANS; n++) {
      scanner.file("archivos", List.of(scanner.upload("oficio.jpg", scan)));
    }
    List<SlowClient> stalled = new ArrayList<>(empty.stallDownloads(largeFile, 150));
    stalled.addAll(empty.stallRequests(400));
    readBeside(abusers, ROUND, millis);
    stalled.forEach(SlowClient::close);
    bench.dropBacklog(List.of(scanner));
  }

  /** Each of the others repeats its request as soon as it is answered. */
  private void readBeside(List<Runnable> others, Duration length, Samples millis) {
    var watch = new Stopwatch();
    Crowd.of(
        others.size() + 1,
        client -> {
          Runnable request = client < others.size() ? others.get(client) : () -> read(millis);
          while (watch.seconds() < length.toSeconds()) {
            request.run();
          }
          return client;
        });
  }

  private void read(Samples millis) {
    var watch = new Stopwatch();
    reader.get("/radicados/" + record.id(), record.text("numero"));
    millis.add(watch.seconds() * 1000);
    try {
      Thread.sleep(BETWEEN_READS.toMillis());
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  private void add(int clients, String name, IntSupplier request) {
    Runnable counted =
        () ->
            answers
                .computeIfAbsent(name + " " + request.getAsInt(), key -> new LongAdder())
                .increment();
    abusers.addAll(Collections.nCopies(clients, counted));
  }

  private Abuse newAbuse() {
    return new Abuse(bench.platform().newTenant(), bench.platform().visitor());
  }

  private Json publishedLote(Tenant tenant) throws IOException, SQLException {
    Json model = tenant.closed(Rule.ELIMINATE, tenant.file());
    tenant.aip(model, 1);
    Twins.multiply(bench, tenant, bench.scaled(5000));
    bench.platform().clock().movePast(model.date("retener_hasta"));
    List<String> ids = bench.database().texts("SELECT id FROM %s.expedientes", tenant.schema());
    return tenant.publish(
        tenant
            .as(Role.ARCHIVISTA)
            .post("/eliminacion/lotes", Map.of("expedientes", ids, "acta_comite", "Acta 7"))
            .expect(201));
  }
}
