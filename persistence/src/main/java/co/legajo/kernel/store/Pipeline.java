package co.legajo.kernel.store;

import static java.util.Objects.requireNonNull;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.postgresql.core.BaseConnection;
import org.postgresql.core.BaseStatement;
import org.postgresql.core.QueryExecutor;
import org.postgresql.core.TransactionState;

/**
 * Sends a transaction's statements to the database, in order. Those that wait travel with the next
 * whose result is needed, since a round trip costs more than most statements do.
 */
final class Pipeline {
  /** The driver prepares each distinct group anew, so a loop must not make groups of every size. */
  private static final int MOST_WAITING = 16;

  private final DataSource dataSource;
  private final Runnable onFirstDeferral;
  private List<Call<?>> waiting = new ArrayList<>();
  private boolean deferred;
  private boolean eager;

  /** The driver's connection, which is the transaction's from its first statement to its end. */
  private @Nullable BaseConnection enlisted;

  /** Reads what a statement gave. */
  interface Outcome<T> {
    T of(PreparedStatement executed) throws SQLException;
  }

  /** A statement with positional parameters. With no {@code fetchSize}, all rows come at once. */
  record Bound(String text, List<@Nullable Object> values, int fetchSize) {}

  private final class Call<T> implements Later<T> {
    private final Bound statement;
    private final Outcome<T> outcome;
    private @Nullable T result;

    Call(Bound statement, Outcome<T> outcome) {
      this.statement = statement;
      this.outcome = outcome;
    }

    void read(PreparedStatement executed) throws SQLException {
      result = outcome.of(executed);
    }

    @Override
    public T get() {
      if (result == null) {
        send();
      }
      return requireNonNull(result, "An earlier statement failed");
    }
  }

  /** {@code onFirstDeferral} must see to it that {@link #sendWithCommit} is called. */
  Pipeline(DataSource dataSource, Runnable onFirstDeferral) {
    this.dataSource = dataSource;
    this.onFirstDeferral = onFirstDeferral;
  }

  <T> T now(Bound statement, Outcome<T> outcome) {
    if (statement.fetchSize() > 0) {
      send();
    }
    return add(statement, outcome).get();
  }

  <T> Later<T> later(Bound statement, Outcome<T> outcome) {
    Later<T> call = add(statement, outcome);
    if (eager || waiting.size() >= MOST_WAITING) {
      send();
    }
    return call;
  }

  void defer(Bound statement) {
    later(statement, executed -> true);
    if (enlisted == null) {
      send();
    } else if (!deferred) {
      deferred = true;
      onFirstDeferral.run();
    }
  }

  /**
   * The commit travels with the statements that still wait, since others may be waiting for this
   * transaction's locks. The driver then has nothing left to commit.
   */
  void sendWithCommit() {
    if (!waiting.isEmpty()) {
      // A result that nobody has asked for is not read, or it could fail what is committed.
      waiting.replaceAll(call -> new Call<>(call.statement, executed -> true));
      now(new Bound("COMMIT", List.of(), 0), executed -> true);
    }
  }

  /** From now on nothing waits, because something else also writes on this connection. */
  void stopWaiting() {
    eager = true;
    send();
  }

  void send() {
    if (waiting.isEmpty()) {
      return;
    }
    List<Call<?>> calls = waiting;
    waiting = new ArrayList<>();
    try {
      execute(calls, connection());
    } catch (SQLException e) {
      throw new StoreFailure(e);
    }
  }

  /**
   * The pool is asked once. Before the commit, when the use case has returned, it would give a
   * connection that is outside the transaction, and so outside the entity's schema.
   */
  private BaseConnection connection() throws SQLException {
    if (enlisted == null) {
      try (Connection pooled = dataSource.getConnection()) {
        // The pool's wrappers read each column by reflection.
        enlisted = pooled.unwrap(BaseConnection.class);
      }
    }
    return enlisted;
  }

  private static void execute(List<Call<?>> calls, BaseConnection connection) throws SQLException {
    // The driver would send its own BEGIN apart, and PostgreSQL would wake twice.
    boolean begins =
        connection.getTransactionState() == TransactionState.IDLE
            && !connection.getAutoCommit()
            && calls.get(0).statement.fetchSize() == 0;
    try (PreparedStatement statement =
        connection.prepareStatement(begins ? "BEGIN;" + textOf(calls) : textOf(calls))) {
      int place = 0;
      for (Call<?> call : calls) {
        statement.setFetchSize(call.statement.fetchSize());
        for (Object value : call.statement.values()) {
          statement.setObject(++place, value);
        }
      }
      if (begins) {
        statement.unwrap(BaseStatement.class).executeWithFlags(QueryExecutor.QUERY_SUPPRESS_BEGIN);
        statement.getMoreResults();
      } else {
        statement.execute();
      }
      for (Call<?> call : calls) {
        call.read(statement);
        statement.getMoreResults();
      }
    }
  }

  private <T> Later<T> add(Bound statement, Outcome<T> outcome) {
    Call<T> call = new Call<>(statement, outcome);
    waiting.add(call);
    return call;
  }

  private static String textOf(List<Call<?>> calls) {
    return calls.size() == 1
        ? calls.get(0).statement.text()
        : calls.stream().map(call -> call.statement.text()).collect(Collectors.joining("\n;"));
  }
}
