package co.legajo.launcher;

import java.io.IOException;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.FileUtils;

/** All that Payara needs before it starts: a locked directory, a database and a command line. */
public record Installation(
    DataDirectory directory,
    URI address,
    Optional<EmbeddedPostgres> postgres,
    AdminPassword adminPassword,
    MicroCommand command,
    StartSessions sessions,
    Duration stallLimit)
    implements AutoCloseable {

  public static Installation open(
      Path path, Listener listener, Mode mode, Map<String, String> environment)
      throws IOException, SQLException {
    MicroCommand.requireNoneOfOurOptions(environment);
    Duration stallLimit = StallDetector.limitIn(environment);
    DataDirectory directory = DataDirectory.lock(path);
    try {
      return open(directory, listener, mode, environment, stallLimit);
    } catch (IOException | SQLException | RuntimeException e) {
      release(directory);
      if (e instanceof SQLException && e.getCause() instanceof SocketTimeoutException) {
        throw new Refusal(
            "la base de datos no respondió a tiempo (el límite es de "
                + Login.TIMEOUT_SECONDS
                + " segundos); vea el registro de PostgreSQL y sus bloqueos.",
            e);
      }
      throw e;
    }
  }

  private static Installation open(
      DataDirectory directory,
      Listener listener,
      Mode mode,
      Map<String, String> environment,
      Duration stallLimit)
      throws IOException, SQLException {
    // A launcher that was killed leaves its servers running.
    new ServerProcesses(directory).stop();
    directory.requireNoUnfinishedRestore();
    listener.requireFree();
    Optional<Database> outside = Database.outside(environment);
    boolean outsideInUse = outside.isPresent() && outside.get().hasAdmin();
    if (outside.isPresent() && !outsideInUse) {
      AdminPassword.requireGiven(environment);
    }
    if (!outsideInUse && !directory.holdsAnInstallation()) {
      AdminPassword.requireAcceptable(environment);
    }
    requireSameKindOfDatabase(directory, outside.isPresent());
    mode.claim(directory, outsideInUse);
    if (outside.isPresent()) {
      PrivateFiles.write(directory.outsideDatabaseMark(), "");
    }
    directory.layOut();

    Optional<EmbeddedPostgres> postgres =
        outside.isPresent()
            ? Optional.empty()
            : Optional.of(EmbeddedPostgres.start(directory, stallLimit));
    Database database = outside.isPresent() ? outside.get() : postgres.orElseThrow().database();
    var adminPassword = AdminPassword.choose(directory, environment, database.hasAdmin());
    String sessionName = database.sessionName();
    var secrets = new HashMap<>(database.settings(sessionName));
    adminPassword.value().ifPresent(password -> secrets.put("legajo.admin.password", password));
    var command = MicroCommand.write(directory, listener, secrets, environment);
    return new Installation(
        directory,
        listener.uri(),
        postgres,
        adminPassword,
        command,
        new StartSessions(database, sessionName),
        stallLimit);
  }

  /** A forgotten or stray LEGAJO_DB_URL would pair these files with another database's rows. */
  private static void requireSameKindOfDatabase(DataDirectory directory, boolean outside) {
    if (outside && Files.exists(directory.db())) {
      throw new Refusal(
          directory.root()
              + " tiene su propia base de datos en db/; quite LEGAJO_DB_URL o use otro --data.");
    }
    if (!outside && Files.exists(directory.outsideDatabaseMark())) {
      throw new Refusal(directory.root() + " usa una base de datos externa; defina LEGAJO_DB_URL.");
    }
  }

  @Override
  public void close() throws IOException {
    release(directory);
  }

  private static void release(DataDirectory directory) throws IOException {
    try (directory) {
      new ServerProcesses(directory).stop();
      FileUtils.deleteDirectory(directory.run().toFile());
    }
  }
}
