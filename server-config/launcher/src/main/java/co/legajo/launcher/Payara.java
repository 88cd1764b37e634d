package co.legajo.launcher;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;

/** The Payara Micro process. */
record Payara(Installation installation, Process process, BootLog log) {
  private static final Duration READY_AFTER_BOOT = Duration.ofMinutes(2);
  private static final int POLLS_BETWEEN_CHECKS = 50;

  static Payara start(Installation installation) throws IOException {
    var distribution = Distribution.current();
    var command = new ArrayList<String>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(installation.command().jvmOptions());
    command.addAll(List.of("-jar", distribution.payaraMicro().toString()));
    command.addAll(installation.command().microOptions());
    command.addAll(List.of("--deploy", distribution.war().toString()));
    Path logs = installation.directory().logs();
    var log = BootLog.fromEndOf(logs.resolve("server-0.log"));
    var builder =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(Redirect.appendTo(logs.resolve("console.log").toFile()));
    JvmTuning.ENVIRONMENT.forEach(builder.environment()::putIfAbsent);
    return new Payara(installation, builder.start(), log);
  }

  /** The boot may take any time, since it migrates every tenant, as long as it makes progress. */
  void awaitReady() throws IOException, InterruptedException {
    var progress = new StallDetector(installation.stallLimit());
    for (long poll = 0; !log.saysBootIsOver(); poll++) {
      if (process.waitFor(100, TimeUnit.MILLISECONDS)) {
        throw refusal("Payara se detuvo al arrancar");
      }
      if (poll % POLLS_BETWEEN_CHECKS == 0 && progress.hasStalled(signsOfLife())) {
        dumpThreadsAndKill();
        throw refusal("el arranque de Payara " + progress.complaint());
      }
    }
    long bootEnd = System.nanoTime();
    Readiness readiness;
    while ((readiness = Readiness.of(installation.address())) != Readiness.UP) {
      if (readiness == Readiness.ABSENT) {
        throw log.refusal()
            .map(Refusal::new)
            .orElseGet(() -> refusal("la aplicación no se pudo desplegar"));
      }
      if (System.nanoTime() - bootEnd > READY_AFTER_BOOT.toNanos()) {
        throw refusal("la aplicación se desplegó pero no llegó a estar lista");
      }
      Thread.sleep(200);
    }
    removeLibraryMarkers();
  }

  /** They have spared the start a search of each library, and would tell anyone its version. */
  private void removeLibraryMarkers() throws IOException {
    Path served = installation.directory().payara().resolve("applications/ROOT");
    try (DirectoryStream<Path> markers = Files.newDirectoryStream(served, "WEB-INF__lib__*")) {
      for (Path marker : markers) {
        FileUtils.deleteDirectory(marker.toFile());
      }
    }
  }

  private List<Object> signsOfLife() throws IOException {
    return List.of(
        installation.directory().sizesOfLogs("server-"), installation.sessions().lastWork());
  }

  /** On SIGQUIT a JVM writes to console.log where each thread is. A hung one ignores SIGTERM. */
  private void dumpThreadsAndKill() throws IOException, InterruptedException {
    ServerProcesses.signal("QUIT", process.toHandle());
    process.waitFor(2, TimeUnit.SECONDS);
    process.destroyForcibly();
  }

  Refusal refusal(String what) {
    return new Refusal(
        what + "; vea server-0.log y console.log en " + installation.directory().logs() + ".");
  }
}
