package co.legajo.launcher;

import co.legajo.launcher.demo.DemoEntity;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A directory with a movable clock, filled with a fictitious entity on its first start. */
public record DemoMode(boolean empty, @Nullable Instant reloj) implements Mode {
  private enum Filling {
    PENDING,
    STARTED
  }

  @Override
  public void claim(DataDirectory directory, boolean outsideDatabaseInUse) throws IOException {
    Path clock = directory.demoClock();
    if (!Files.exists(clock)) {
      requireNew(directory, outsideDatabaseInUse);
    } else if (isAt(Filling.STARTED, directory)) {
      throw new Refusal(
          "la demostración de "
              + directory.root()
              + " quedó a medio crear; borre ese directorio o use otro --data.");
    } else if (!isAt(Filling.PENDING, directory)) {
      if (reloj != null) {
        advance(clock, reloj);
      }
      return;
    }
    Duration offset = wantedOffset();
    if (empty) {
      PrivateFiles.write(clock, offset.toString());
      Files.deleteIfExists(progress(directory));
    } else {
      PrivateFiles.write(progress(directory), Filling.PENDING.name());
      PrivateFiles.write(clock, offset.minus(DemoEntity.HISTORY).toString());
    }
  }

  @Override
  public void prepare(Installation installation) throws IOException, InterruptedException {
    DataDirectory directory = installation.directory();
    if (isAt(Filling.PENDING, directory)) {
      String password =
          installation
              .adminPassword()
              .value()
              .orElseThrow(
                  () ->
                      new Refusal(
                          "para crear la entidad ficticia defina LEGAJO_ADMIN_PASSWORD como en el primer inicio."));
      PrivateFiles.write(progress(directory), Filling.STARTED.name());
      fill(installation, password);
      Files.delete(progress(directory));
    }
    if (Files.exists(sharedPassword(directory))) {
      DemoEntity.showAccounts(PrivateFiles.password(sharedPassword(directory)), System.out);
    }
  }

  private void fill(Installation installation, String adminPassword) throws IOException {
    DataDirectory directory = installation.directory();
    String shared = PrivateFiles.password(sharedPassword(directory));
    Duration offset = wantedOffset();
    System.out.println("Creando la entidad ficticia, con doce años de historia...");
    try {
      DemoEntity.fill(
          installation.address(), adminPassword, shared, Clock.offset(Clock.systemUTC(), offset));
    } catch (UncheckedIOException e) {
      throw new Refusal(
          "no se pudo crear la entidad ficticia ("
              + Objects.requireNonNullElse(e.getMessage(), "el servidor no responde")
              + "); borre "
              + directory.root()
              + " o use otro --data.",
          e);
    }
    // The last move of the clock fell short by the milliseconds that its request took.
    PrivateFiles.write(directory.demoClock(), offset.toString());
  }

  private static void advance(Path clock, Instant target) throws IOException {
    Instant realTime = Instant.now();
    Instant current;
    try {
      current = realTime.plus(Duration.parse(Files.readString(clock).strip()));
    } catch (DateTimeParseException e) {
      throw new Refusal(clock + " no contiene una duración ISO 8601, como PT0S.", e);
    }
    if (target.isBefore(current)) {
      throw new Refusal(
          "el reloj de esta demostración ya marca "
              + current.truncatedTo(ChronoUnit.SECONDS)
              + " y no retrocede; quite --reloj o indique un instante posterior.");
    }
    PrivateFiles.write(clock, Duration.between(realTime, target).toString());
  }

  private Duration wantedOffset() {
    return reloj == null ? Duration.ZERO : Duration.between(Instant.now(), reloj);
  }

  private static Path sharedPassword(DataDirectory directory) {
    return directory.keys().resolve("demo.password");
  }

  private static void requireNew(DataDirectory directory, boolean outsideDatabaseInUse) {
    if (directory.holdsAnInstallation()) {
      throw new Refusal(
          directory.root()
              + " no es un directorio de demostración; use ./legajo serve u otro --data.");
    }
    if (outsideDatabaseInUse) {
      throw new Refusal(
          "la base de datos de LEGAJO_DB_URL es de otra instalación; una demostración nueva necesita una vacía.");
    }
  }

  private static boolean isAt(Filling stage, DataDirectory directory) throws IOException {
    Path progress = progress(directory);
    return Files.exists(progress) && Files.readString(progress).equals(stage.name());
  }

  private static Path progress(DataDirectory directory) {
    return directory.root().resolve("demo-filling");
  }
}
