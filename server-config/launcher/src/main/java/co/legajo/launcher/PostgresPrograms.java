package co.legajo.launcher;

import com.sun.security.auth.module.UnixSystem;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/** PostgreSQL's programs, unpacked into the data directory. */
record PostgresPrograms(DataDirectory directory, Duration stallLimit) {
  static PostgresPrograms unpack(DataDirectory directory, Duration stallLimit) throws IOException {
    if (!"Linux".equals(System.getProperty("os.name"))) {
      throw new Refusal(
          "el PostgreSQL incluido solo funciona en Linux; indique otro con LEGAJO_DB_URL.");
    }
    var programs = new PostgresPrograms(directory, stallLimit);
    Path tar = PrivateFiles.createDirectory(directory.postgres()).resolve("postgres.tar");
    Path packed = Distribution.current().postgres();
    try (var archive = new GZIPInputStream(Files.newInputStream(packed), 1 << 16)) {
      Files.copy(archive, tar);
    }
    programs.execute(
        "no se pudo desempacar PostgreSQL",
        List.of("tar", "--no-same-owner", "-xf", tar.toString()));
    Files.delete(tar);
    if (isRoot()) {
      programs.execute(
          "PostgreSQL no corre como root y este sistema no permite aislarlo con unshare; use un usuario corriente",
          List.of("unshare", "--user", "true"));
    }
    return programs;
  }

  void run(String failure, String program, String... arguments) throws IOException {
    // PostgreSQL refuses to run as root. A user namespace hides that and keeps root's own files.
    var command = new ArrayList<String>(isRoot() ? List.of("unshare", "--user") : List.of());
    command.add(directory.postgres().resolve("bin").resolve(program).toString());
    command.addAll(List.of(arguments));
    execute(failure, command);
  }

  private void execute(String failure, List<String> command) throws IOException {
    Path log = directory.logs().resolve("postgresql-start.log");
    var builder =
        new ProcessBuilder(command)
            .directory(directory.postgres().toFile())
            .redirectErrorStream(true)
            .redirectOutput(Redirect.appendTo(log.toFile()));
    builder
        .environment()
        .keySet()
        .removeIf(name -> name.startsWith("PG") || name.startsWith("LEGAJO_"));
    Process process;
    try {
      process = builder.start();
    } catch (IOException e) {
      throw new Refusal("falta el programa " + command.get(0) + " o no se puede ejecutar.", e);
    }
    // A recovery logs its progress every ten seconds. No interrupt cuts this wait short.
    var progress = new StallDetector(stallLimit);
    long pause = Math.min(1000, stallLimit.toMillis());
    while (process
        .onExit()
        .completeOnTimeout(process, pause, TimeUnit.MILLISECONDS)
        .join()
        .isAlive()) {
      if (progress.hasStalled(directory.sizesOfLogs("postgresql-"))) {
        Stream.concat(process.descendants(), Stream.of(process.toHandle()))
            .toList()
            .forEach(ProcessHandle::destroyForcibly);
        throw refusal(failure + ": " + progress.complaint());
      }
    }
    if (process.exitValue() != 0) {
      throw refusal(failure);
    }
  }

  private Refusal refusal(String what) {
    return new Refusal(what + "; el detalle está en " + directory.logs() + "/postgresql-*.log.");
  }

  private static boolean isRoot() {
    return new UnixSystem().getUid() == 0;
  }
}
