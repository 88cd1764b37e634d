package co.legajo.it.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.support.Loopback;
import co.legajo.launcher.Listener;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Base64;
import java.util.List;

/** The peer, as a process, with a database of its own in Legajo's PostgreSQL. */
final class Jackrabbit implements Repository, AutoCloseable {
  private static final int FOLDER = 100;
  private static final String FOLDER_NODE = " : {\"jcr:primaryType\": \"nt:unstructured\"}\n";
  private static final String BOUNDARY = "7d1f0c52e9b84a63";

  private final Bench bench;
  private final Process process;
  private final Wire wire;
  private final int[] stored = new int[Load.CLIENTS];

  Jackrabbit(Bench bench) throws IOException, SQLException {
    this.bench = bench;
    bench.database().run("CREATE DATABASE jackrabbit");
    Path home = Files.createTempDirectory(bench.server().data().getParent(), "jackrabbit");
    Listener listener = Loopback.reserve();
    var command =
        new ProcessBuilder(
                Bench.jdkTool("java"),
                "-cp",
                "jackrabbit/target/classes:jackrabbit/target/lib/*",
                "co.legajo.it.jackrabbit.Peer",
                home.toString(),
                String.valueOf(listener.port()),
                bench.server().databaseUrl().replaceFirst("legajo$", "jackrabbit"))
            .redirectError(ProcessBuilder.Redirect.INHERIT);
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
    String folder = own + "/f" + number / FOLDER;
    String path = folder + "/d" + number;
    String parents =
        (number == 0 ? "+" + own + FOLDER_NODE : "")
            + (number % FOLDER == 0 ? "+" + folder + FOLDER_NODE : "");
    var form = new ByteArrayOutputStream(Letter.SIZE + 2048);
    form.writeBytes(
        """
      --%1$s\r
      Content-Disposition: form-data; name=":diff"\r
      Content-Type: text/plain; charset=UTF-8\r
      \r
      %2$s+%3$s : {"jcr:primaryType": "nt:unstructured", "tipo": "entrada", "asunto": "%4$s", "descripcion": "%5$s", "dependencia": "100", \
      "nombre": "%6$s", "identificacion": "%7$s", "tipo_peticion": "peticion", "tipo_documental": "Oficio"}
      ^%3$s/archivo : \r
      --%1$s\r
      Content-Disposition: form-data; name="%3$s/archivo"; filename="oficio.pdf"\r
      Content-Type: jcr-value/binary\r
      \r
      """
            .formatted(
                BOUNDARY,
                parents,
                path,
                heading.asunto(),
                heading.descripcion(),
                heading.nombre(),
                heading.identificacion())
            .getBytes(UTF_8));
    form.writeBytes(Letter.next());
    form.writeBytes(("\r\n--" + BOUNDARY + "--\r\n").getBytes(UTF_8));
    wire.post("/", "multipart/form-data; boundary=" + BOUNDARY, form.toByteArray(), 200, "");
    return new Stored(path + ".0.json", heading.asunto());
  }

  @Override
  public void read(Stored document) {
    wire.get(document.path(), document.asunto());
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
          "/c%d/f%d/d%d.0.json".formatted(client, last / FOLDER, last),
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
