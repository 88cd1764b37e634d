package co.legajo.it.faults;

import static co.legajo.it.support.Patience.await;

import co.legajo.it.client.Client;
import co.legajo.it.support.Launcher;
import co.legajo.it.support.Loopback;
import co.legajo.launcher.Listener;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One launcher and its Payara. PostgreSQL knows its connections by its name. */
final class Node implements AutoCloseable {
  private final String name;
  private final Path data;
  private final Map<String, String> settings;
  private final Balancer balancer;
  private final Listener listener = Loopback.reserve();
  private @Nullable Launcher launcher;

  Node(Path data, Map<String, String> shared, Balancer balancer) {
    this.name = data.getFileName().toString();
    this.data = data;
    this.settings = new HashMap<>(shared);
    this.balancer = balancer;
    settings.merge("LEGAJO_DB_URL", "?ApplicationName=" + name, String::concat);
  }

  String name() {
    return name;
  }

  Path data() {
    return data;
  }

  /** The same caller, with no balancer in between. */
  Client serving(Client caller) {
    return new Client(listener.uri(), caller.headers());
  }

  void useKeys(Path directory) throws IOException {
    Files.deleteIfExists(data.resolve("keys"));
    Files.createSymbolicLink(data.resolve("keys"), directory);
  }

  void launch() throws IOException {
    launcher = launcherWith(Map.of());
  }

  void awaitReady() throws IOException {
    launcher.awaitReady();
    balancer.add(listener.uri());
  }

  void start() throws IOException {
    launch();
    awaitReady();
  }

  /** Why it does not start with these settings on top. An empty one is unset. */
  String refusalWith(Map<String, String> changes) throws IOException {
    try (Launcher refused = launcherWith(changes)) {
      return refused.awaitRefusal();
    }
  }

  /** kill -9 of the launcher and of Payara. */
  void kill() {
    ProcessHandle payara = launcher.payara();
    payara.destroyForcibly();
    launcher.kill();
    balancer.remove(listener.uri());
    await().until(() -> !Launcher.runs(payara));
  }

  @Override
  public void close() {
    balancer.remove(listener.uri());
    if (launcher != null) {
      launcher.close();
    }
  }

  private Launcher launcherWith(Map<String, String> changes) throws IOException {
    var changed = new HashMap<>(settings);
    changed.putAll(changes);
    changed.values().removeIf(String::isEmpty);
    return Launcher.start(data, changed, "demo", "--port", String.valueOf(listener.port()));
  }
}
