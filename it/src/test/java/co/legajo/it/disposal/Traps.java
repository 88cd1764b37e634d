package co.legajo.it.disposal;

import static co.legajo.it.support.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.support.Database;
import co.legajo.it.support.Server;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Stops or fails the server's transactions at chosen points, from the database. A trap is a trigger
 * that acts while this connection holds an advisory lock, so closing it opens them all.
 */
public final class Traps implements AutoCloseable {
  private static final AtomicInteger KEYS = new AtomicInteger(7_000_000);

  private static final String PAUSE = "PERFORM pg_advisory_xact_lock_shared(%d)";

  /** The rows on which a trap acts, as they are written or else when they commit. */
  public record Write(
      String schema, String operation, String table, String condition, boolean atCommit) {}

  private final Server server;
  private final Database database;

  public Traps(Server server) throws IOException, SQLException {
    this.server = server;
    this.database = Database.asSuperuser(server);
  }

  Trap pause(Point point, Dossier dossier) throws SQLException {
    return set(writeAt(point, dossier), PAUSE);
  }

  public Trap pause(Write write) throws SQLException {
    return set(write, PAUSE);
  }

  Trap fail(Point point, Dossier dossier) throws SQLException {
    return set(
        writeAt(point, dossier),
        "IF NOT pg_try_advisory_xact_lock_shared(%d) THEN RAISE 'injected failure'; END IF");
  }

  static <T> Future<T> meanwhile(Callable<T> work) {
    var task = new FutureTask<>(work);
    new Thread(task).start();
    return task;
  }

  static void awaitThat(String what, Callable<Boolean> condition) {
    await(what).pollInterval(Duration.ofMillis(20)).until(condition);
  }

  @Override
  public void close() throws SQLException {
    database.close();
  }

  public final class Trap {
    private final int key;
    private final Write point;

    private Trap(int key, Write point) {
      this.key = key;
      this.point = point;
    }

    public void awaitArrival() {
      awaitThat("a transaction at " + point, () -> !caught().isEmpty());
    }

    /** Whether another transaction waits for a lock of the one that is stopped here. */
    boolean holdsUpAnother() throws SQLException {
      List<String> stopped = caught();
      assertThat(stopped).as("the transaction that was stopped at %s", point).isNotEmpty();
      return waitingFor(stopped.get(0)) > 0;
    }

    void awaitAnotherHeldUp() {
      awaitThat("a transaction behind the one at " + point, this::holdsUpAnother);
    }

    void open() throws SQLException {
      database.run("SELECT pg_advisory_unlock(%d)", key);
    }

    /**
     * Lets an intention commit, and keeps the destruction from going on until a rival has ended or
     * waits beside it. It queues for the lock that both steps take first, as a slow transfer would.
     */
    void openUntilNextStep(Dossier dossier, Future<?> rival) throws Exception {
      try (var transfer = Database.asSuperuser(server)) {
        String pid = transfer.texts("SELECT pg_backend_pid()").get(0);
        Future<?> taken =
            meanwhile(
                () ->
                    transfer.texts(
                        "SELECT pg_advisory_lock(hashtextextended('legajo.transfer.%s', 0))",
                        dossier.id()));
        awaitThat(
            "a place in the queue",
            () -> !database.texts("SELECT unnest(pg_blocking_pids(%s))", pid).isEmpty());
        open();
        taken.get();
        awaitThat("the rival's turn", () -> waitingFor(pid) >= (rival.isDone() ? 1 : 2));
      }
    }

    private List<String> caught() throws SQLException {
      return database.texts(
          "SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND objid = %d AND NOT granted",
          key);
    }
  }

  private int waitingFor(String pid) throws SQLException {
    return database
        .texts("SELECT pid FROM pg_stat_activity WHERE %s = ANY (pg_blocking_pids(pid))", pid)
        .size();
  }

  private static Write writeAt(Point point, Dossier dossier) {
    return new Write(
        dossier.tenant().schema(),
        point.operation,
        point.table,
        point.condition.formatted(dossier.id(), dossier.radicado().id(), dossier.documento().id()),
        point.atCommit());
  }

  private Trap set(Write point, String action) throws SQLException {
    int key = KEYS.incrementAndGet();
    database.run(
        """
        SELECT pg_advisory_lock(%2$d);
        CREATE FUNCTION %1$s.trap_%2$d() RETURNS trigger LANGUAGE plpgsql SET search_path = %1$s
          AS $$ BEGIN IF %3$s THEN %4$s; END IF; RETURN NULL; END $$;
        CREATE CONSTRAINT TRIGGER trap_%2$d AFTER %5$s ON %1$s.%6$s INITIALLY %7$s
          FOR EACH ROW EXECUTE FUNCTION %1$s.trap_%2$d()
        """,
        point.schema(),
        key,
        point.condition(),
        action.formatted(key),
        point.operation(),
        point.table(),
        point.atCommit() ? "DEFERRED" : "IMMEDIATE");
    return new Trap(key, point);
  }
}
