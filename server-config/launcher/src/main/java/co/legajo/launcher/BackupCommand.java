package co.legajo.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "backup", description = "Guarda en un archivo una instalación detenida.")
final class BackupCommand implements Callable<Integer> {
  @Mixin DataOption data = new DataOption();

  @Parameters(paramLabel = "ARCHIVO", description = "El respaldo por crear.")
  Path file = Path.of("");

  @Override
  public Integer call() throws IOException {
    write(data.path, file);
    System.out.println(
        "Respaldo guardado en "
            + file
            + ". Contiene las llaves de la instalación y no está cifrado.");
    return ExitCode.OK;
  }

  static void write(Path data, Path target) throws IOException {
    Path file = target.toAbsolutePath();
    Path parent = file.getParent();
    if (parent == null || Files.exists(file)) {
      throw new Refusal(file + " ya existe; indique otro archivo.");
    }
    if (!Files.isDirectory(parent) || !Files.isWritable(parent)) {
      throw new Refusal(parent + " no es un directorio en el que este usuario pueda escribir.");
    }
    if (!Files.isDirectory(data)) {
      throw new Refusal(data + " no contiene una instalación de Legajo.");
    }
    try (var directory = DataDirectory.lock(data)) {
      directory.requireStoppedAndEmbedded();
      directory.requireNoUnfinishedRestore();
      if (Files.notExists(directory.db().resolve("PG_VERSION"))) {
        throw new Refusal(data + " no contiene una instalación de Legajo.");
      }
      for (String part : BackupArchive.PARTS) {
        Path saved = directory.root().resolve(part);
        if (Files.exists(saved) && parent.toRealPath().startsWith(saved.toRealPath())) {
          throw new Refusal("el respaldo no puede guardarse dentro de " + saved + ".");
        }
      }
      PrivateFiles.write(file, out -> BackupArchive.write(directory.root(), out));
    }
  }
}
