package co.legajo.it.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.Documentos;
import co.legajo.it.client.Json;
import co.legajo.it.client.Pdf;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Role;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Opening and closing an expediente of 5,000 documentos, against smaller ones of the same entity.
 */
final class LargeExpediente {
  private static final int AT_ONCE = 200;
  private static final int ROUNDS = 300;
  private static final int CLOSINGS = 3;

  private final Bench bench;
  private final Tenant tenant;
  private final Client officer;
  private final Documentos documents;
  private final Random random = new Random(5);

  private LargeExpediente(Bench bench) {
    this.bench = bench;
    tenant = bench.platform().newTenant();
    officer = tenant.newUser(Tenant.OFFICE, "clasificada", Role.FUNCIONARIO);
    documents = new Documentos(tenant, officer).forContracts(tenant.subserie(Rule.KEEP));
  }

  static void run(Bench bench) throws Exception {
    new LargeExpediente(bench).measure(bench.scaled(5000));
  }

  private void measure(int size) throws Exception {
    Json small = filled(50);
    Json tenth = filled(size / 10);
    Json large = filled(size);
    bench.awaitQuiet();
    Samples few = new Samples();
    Samples many = new Samples();
    for (int round = -ROUNDS; round < ROUNDS; round++) {
      (round < 0 ? new Samples() : few).add(firstPageMillis(small));
      (round < 0 ? new Samples() : many).add(firstPageMillis(large));
    }
    bench
        .report()
        .atMost(
            2, "Milliseconds to its first page, " + size + " / 50", many.median(), few.median());

    Samples shorter = new Samples();
    Samples longer = new Samples();
    for (int round = 0; round < CLOSINGS; round++) {
      shorter.add(closingMillis(tenth));
      longer.add(closingMillis(large));
    }
    bench.report().note("Closings of %d: %s ms; of %d: %s ms", size / 10, shorter, size, longer);
    bench
        .report()
        .atMost(
            10,
            "Milliseconds to close, " + size + " / " + size / 10,
            longer.median(),
            shorter.median());
    for (String format : List.of("zip", "pdf")) {
      var watch = new Stopwatch();
      int bytes = officer.get(pathOf(large) + "/descarga?formato=" + format).expectFile().length;
      bench.report().note("As one %s of %d MB: %.1f s", format, bytes / 1_000_000, watch.seconds());
    }
  }

  /**
   * PDFs of one page over ten years, and three radicados. It lacks a required type, which is the
   * longer check.
   */
  private Json filled(int size) {
    Json file = tenant.open(Rule.KEEP);
    var watch = new Stopwatch();
    for (int done = 0; done < size; done += AT_ONCE) {
      List<Map<String, Object>> batch = new ArrayList<>();
      for (int one = done; one < Math.min(size, done + AT_ONCE); one++) {
        batch.add(
            Documentos.request(
                "archivo", documents.upload(one + ".pdf", Pdf.of(Words.text(random, 12))),
                "nombre", Words.text(random, 6),
                "tipo_documental", one == 0 ? "Contrato" : "Informe",
                "fecha_documento",
                    LocalDate.of(2010, 1, 1).plusDays(random.nextInt(3650)).toString()));
      }
      officer.post(Documentos.in(file) + "/varios", Map.of("documentos", batch)).expect(201);
    }
    bench.report().note("%d documentos uploaded and filed in %.1f s", size, watch.seconds());
    for (int radicado = 0; radicado < 3; radicado++) {
      tenant.link(file, tenant.filePdf(Words.text(random, 12)));
    }
    return file;
  }

  /** All that the console asks of the expediente before it has shown it. */
  private double firstPageMillis(Json file) {
    var watch = new Stopwatch();
    officer.get(pathOf(file)).expectFile();
    officer.get("/situaciones?id=" + file.id()).expectFile();
    officer.get(pathOf(file) + "/chequeo").expectFile();
    Reply page = officer.get(Documentos.in(file));
    double millis = watch.seconds() * 1000;
    assertThat(page.expect(200).list("items")).hasSize(50);
    return millis;
  }

  /** Until its index is sealed. It is then reopened, and its package is awaited. */
  private double closingMillis(Json file) {
    var watch = new Stopwatch();
    Json closed = officer.post(pathOf(file) + "/cierre").expect(200);
    double millis = watch.seconds() * 1000;
    assertThat(closed.text("indice_sellado")).isEqualTo("true");
    bench.awaitQuiet();
    officer.get(pathOf(file) + "/aip").expectFile();
    officer.post(pathOf(file) + "/reapertura", Map.of("motivo", "Otra ronda")).expect(200);
    bench.awaitQuiet();
    return millis;
  }

  private static String pathOf(Json file) {
    return "/expedientes/" + file.id();
  }
}
