package co.legajo.launcher;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** An installation's directory, held by one process at a time. */
public record DataDirectory(Path root, FileChannel lockFile) implements AutoCloseable {
  static final String REPLACED = "replaced-";

  private static final List<String> DATA = List.of("db", "content", "worm", "keys");
  // PostgreSQL's tools pass paths through a shell, and Payara splits and expands them.
  private static final Pattern UNUSABLE = Pattern.compile("[\"$`\\\\%\\p{Cntrl}]");

  public static DataDirectory lock(Path path) {
    if (UNUSABLE.matcher(path.toAbsolutePath().toString()).find()) {
      throw new Refusal("la ruta del directorio de datos no puede contener \" $ ` \\ ni %.");
    }
    try {
      Path root = PrivateFiles.createDirectory(path).toRealPath();
      var lock =
          FileChannel.open(
              root.resolve("legajo.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      if (lock.tryLock() == null) {
        lock.close();
        throw new Refusal(
            "otro proceso de Legajo está usando " + root + "; deténgalo o use otro --data.");
      }
      return new DataDirectory(root, lock);
    } catch (IOException e) {
      throw new Refusal(path + " no es un directorio en el que este usuario pueda escribir.", e);
    }
  }

  boolean holdsAnInstallation() {
    return DATA.stream().map(root::resolve).anyMatch(Files::exists);
  }

  void requireStoppedAndEmbedded() {
    if (Files.exists(outsideDatabaseMark())) {
      throw new Refusal(root + " usa una base de datos externa; vea docs/backup.md.");
    }
    if (new ServerProcesses(this).anyRunning()) {
      throw new Refusal(
          "aún corren los servidores de " + root + "; inicie Legajo y deténgalo con Ctrl-C.");
    }
  }

  void requireNoUnfinishedRestore() {
    if (Files.exists(unfinishedRestoreMark())) {
      throw new Refusal("la restauración de " + root + " quedó a medias; repita ./legajo restore.");
    }
  }

  /** Creates what is missing, and empties what the previous run unpacked. */
  void layOut() throws IOException {
    FileUtils.deleteDirectory(run().toFile());
    for (String name : List.of("keys", "logs", "content", "worm", "tmp")) {
      PrivateFiles.createDirectory(root.resolve(name));
    }
    PrivateFiles.createDirectory(run());
  }

  Path logs() {
    return root.resolve("logs");
  }

  /** The size of each log file whose name starts with the prefix. */
  Map<Path, Long> sizesOfLogs(String prefix) throws IOException {
    try (Stream<Path> files = Files.list(logs())) {
      return files
          .filter(file -> file.toFile().getName().startsWith(prefix))
          .collect(Collectors.toMap(file -> file, file -> file.toFile().length()));
    }
  }

  List<Path> replacedByRestores() throws IOException {
    try (Stream<Path> entries = Files.list(root)) {
      return entries
          .filter(entry -> entry.toFile().getName().startsWith(REPLACED))
          .sorted()
          .toList();
    }
  }

  Path db() {
    return root.resolve("db");
  }

  Path outsideDatabaseMark() {
    return root.resolve("outside-database");
  }

  Path unfinishedRestoreMark() {
    return root.resolve("restore-unfinished");
  }

  /**
   * The business clock's offset from real time. The application rewrites it when the clock moves.
   */
  Path demoClock() {
    return root.resolve("demo-clock");
  }

  Path keys() {
    return root.resolve("keys");
  }

  /** Programs and temporary files, which last for one run. */
  Path run() {
    return root.resolve("legajo-run");
  }

  Path payara() {
    return run().resolve("payara");
  }

  Path postgres() {
    return run().resolve("postgres");
  }

  @Override
  public void close() throws IOException {
    lockFile.close();
  }
}
