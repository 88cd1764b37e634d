package co.legajo.launcher;

import java.nio.file.Files;
import java.nio.file.Path;

/** The files that the build leaves in server-config/target/legajo, and a release in dist. */
public record Distribution(Path root) {
  public static Distribution current() {
    return new Distribution(
        Path.of(System.getProperty("legajo.distribution", ".")).toAbsolutePath().normalize());
  }

  public Path war() {
    return file("ROOT.war");
  }

  public Path payaraMicro() {
    return file("payara-micro.jar");
  }

  Path postgres() {
    return file("postgres.tgz");
  }

  Path driver() {
    return file("lib/postgresql.jar");
  }

  Path setup(String name) {
    return file("setup/" + name);
  }

  private Path file(String name) {
    Path file = root.resolve(name);
    if (!Files.isReadable(file)) {
      throw new Refusal(
          "falta " + file + "; desempaque Legajo de nuevo o compílelo con mvn package.");
    }
    return file;
  }
}
