package co.legajo.launcher;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.postgresql.PGConnection;

/** The PostgreSQL that lives in the data directory. */
public record EmbeddedPostgres(DataDirectory directory, PostgresPrograms programs, int port) {
  private static final String NAME = "legajo";

  static EmbeddedPostgres start(DataDirectory directory, Duration stallLimit)
      throws IOException, SQLException {
    PostgresPrograms programs = PostgresPrograms.unpack(directory, stallLimit);
    if (Files.notExists(directory.db())) {
      createCluster(directory, programs);
    }
    var postgres = new EmbeddedPostgres(directory, programs, freePort());
    postgres.startServer();
    postgres.createDatabase();
    return postgres;
  }

  Database database() throws IOException {
    return new Database(login("legajo_owner", NAME), login("legajo_app", NAME));
  }

  public boolean isRunning() throws IOException {
    return postmaster().isPresent();
  }

  /** Another program could take the port, so it is chosen just before the server binds it. */
  private static int freePort() throws IOException {
    try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }

  /** Built aside and then renamed, so that db/ is never half made. */
  private static void createCluster(DataDirectory directory, PostgresPrograms programs)
      throws IOException {
    Path draft = directory.run().resolve("db");
    PrivateFiles.password(passwordFile(directory, "postgres"));
    programs.run(
        "no se pudo crear la base de datos",
        "initdb",
        "--pgdata=" + draft,
        "--username=postgres",
        "--pwfile=" + passwordFile(directory, "postgres"),
        "--auth=scram-sha-256",
        "--encoding=UTF8",
        "--locale=C.UTF-8",
        "--locale-provider=builtin",
        "--no-instructions");
    PrivateFiles.publish(draft, directory.db());
  }

  public void startServer() throws IOException {
    String configuration = Files.readString(Distribution.current().setup("postgresql.conf"));
    if (postmaster().isEmpty()) {
      // After a crash the file's pid may be another process's, and PostgreSQL would not start.
      Files.deleteIfExists(pidFile());
    }
    PrivateFiles.write(
        directory.db().resolve("postgresql.conf"), configuration + "port = " + port + "\n");
    // pg_ctl detaches the server from the terminal, so Ctrl-C cannot stop it before Payara.
    programs.run(
        "PostgreSQL no arrancó",
        "pg_ctl",
        "start",
        "--pgdata=" + directory.db(),
        "--wait",
        "--timeout=3600");
  }

  private void createDatabase() throws IOException, SQLException {
    Login superuser = login("postgres", "postgres");
    Database database = database();
    try (Connection connection = superuser.connect();
        Statement statement = connection.createStatement()) {
      if (!superuser.finds("SELECT 1 FROM pg_roles WHERE rolname = 'legajo_owner'")) {
        statement.execute(
            "CREATE ROLE legajo_owner LOGIN CREATEROLE; CREATE ROLE legajo_app LOGIN NOINHERIT");
      }
      // Not in postgresql.conf, since a migration may need more.
      statement.execute("ALTER ROLE legajo_app SET temp_file_limit = '256MB'");
      for (Login login : List.of(database.owner(), database.app())) {
        connection
            .unwrap(PGConnection.class)
            .alterUserPassword(login.user(), login.password().toCharArray(), "scram-sha-256");
      }
      if (!superuser.finds("SELECT 1 FROM pg_database WHERE datname = 'legajo'")) {
        statement.execute("CREATE DATABASE legajo OWNER legajo_owner");
      }
    }
  }

  private Optional<ProcessHandle> postmaster() throws IOException {
    if (Files.notExists(pidFile())) {
      return Optional.empty();
    }
    return Files.readString(pidFile())
        .lines()
        .findFirst()
        .filter(pid -> pid.matches("\\d{1,9}"))
        .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)))
        .filter(process -> process.info().command().orElse("").endsWith("/postgres"));
  }

  private Path pidFile() {
    return directory.db().resolve("postmaster.pid");
  }

  private Login login(String user, String database) throws IOException {
    return new Login(
        "jdbc:postgresql://127.0.0.1:" + port + "/" + database,
        user,
        PrivateFiles.password(passwordFile(directory, user)));
  }

  private static Path passwordFile(DataDirectory directory, String user) {
    return directory.keys().resolve("db-" + user + ".password");
  }
}
