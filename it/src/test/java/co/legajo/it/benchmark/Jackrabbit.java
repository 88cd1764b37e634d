package co.legajo.it.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.support.Loopback;
import co.legajo.launcher.Listener;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;

/** The peer, as a process, with a database of its own in Legajo's PostgreSQL. */
final class Jackrabbit implements Repository, AutoCloseable {
  private static final String FOLDER_NODE = " : {\"jcr:primaryType\": \"nt:unstructured\"}\n";

  /** Faster than its defaults. Its caches hold every document that a row reads. */
  private static final List<String> JVM_OPTIONS =
      List.of(
          "-XX:+IgnoreUnrecognizedVMOptions",
          "-XX:+UseParallelGC",
          "-XX:+UseCompactObjectHeaders",
          "-XX:+UseTransparentHugePages",
          "-Xms2g",
          "-Xmx2g",
          "-Dorg.apache.jackrabbit.maxCacheMemory=268435456",
          "-Dorg.apache.jackrabbit.maxMemoryPerCache=134217728");

  private final Bench bench;
  private final Process process;
  private final Wire wire;
  private final int[] stored = new int[Load.CLIENTS];

  Jackrabbit(Bench bench) throws IOException, SQLException {
    this.bench = bench;
    bench.database().run("CREATE DATABASE jackrabbit");
    Path home = Files.createTempDirectory(bench.server().data().getParent(), "jackrabbit");
    Listener listener = Loopback.reserve();
    List<String> line = new ArrayList<>(List.of(Bench.jdkTool("java")));
    line.addAll(JVM_OPTIONS);
    line.addAll(
        List.of(
            "-cp",
            "jackrabbit/target/classes:jackrabbit/target/lib/*",
            "co.legajo.it.jackrabbit.Peer",
            home.toString(),
            String.valueOf(listener.port()),
            bench.server().databaseUrl().replaceFirst("legajo$", "jackrabbit")));
    var command = new ProcessBuilder(line).redirectError(ProcessBuilder.Redirect.INHERIT);
    command.environment().put("PGPASSWORD", bench.server().databasePassword("postgres"));
    process = command.start();
    assertThat(process.inputReader(UTF_8).readLine()).isEqualTo("ready");
    String login = Base64.getEncoder().encodeToString("admin:admin".getBytes(UTF_8));
    wire = new Wire(listener.uri() + "/server/default/jcr:root", "Basic " + login);
  }

  /** Each client has its own folders, so that no two change the same node. */
  @Override
  public Stored store(int client, Heading heading) {
    int number = stored[client]++;
    String own = "/c" + client;
    String folder = own + "/f" + number / PAGE;
    String path = folder + "/d" + number;
    String parents =
        (number == 0 ? "+" + own + FOLDER_NODE : "")
            + (number % PAGE == 0 ? "+" + folder + FOLDER_NODE : "");
    String changes =
        """
        %1$s+%2$s : {"jcr:primaryType": "nt:unstructured", "tipo": "entrada", "asunto": "%3$s", "descripcion": "%4$s", "dependencia": "100", \
        "nombre": "%5$s", "identificacion": "%6$s", "tipo_peticion": "peticion", "tipo_documental": "Oficio"}
        ^%2$s/archivo :\s"""
            .formatted(
                parents,
                path,
                heading.asunto(),
                heading.descripcion(),
                heading.nombre(),
                heading.identificacion());
    byte[] form =
        Form.of(
            ":diff", "text/plain; charset=UTF-8", changes, path + "/archivo", "jcr-value/binary");
    wire.post("/", Form.TYPE, form, 200, "");
    return new Stored(path + ".0.json", heading.asunto());
  }

  @Override
  public void read(Stored document) {
    wire.get(document.path(), document.asunto());
  }

  @Override
  public List<String> pages() {
    List<String> folders = new ArrayList<>();
    for (int client = 0; client < stored.length; client++) {
      for (int folder = 0; folder < stored[client] / PAGE; folder++) {
        folders.add("/c%d/f%d.1.json".formatted(client, folder));
      }
    }
    return folders;
  }

  @Override
  public String list(String page) {
    return wire.get(page, "asunto");
  }

  /** It does not sync its files, and Legajo's next fsync would pay for them. */
  @Override
  public void rest() {
    Bench.output(List.of("sync"));
  }

  void requireAllKept() {
    for (int client = 0; client < stored.length; client++) {
      int last = stored[client] - 1;
      wire.get(
          "/c%d/f%d/d%d.0.json".formatted(client, last / PAGE, last),
          "\":archivo\":" + Letter.SIZE);
    }
  }

  /** It stops, and removes its files, when its input closes. */
  @Override
  public void close() throws IOException, SQLException {
    process.getOutputStream().close();
    process.onExit().join();
    bench.database().run("DROP DATABASE jackrabbit WITH (FORCE)");
  }
}
