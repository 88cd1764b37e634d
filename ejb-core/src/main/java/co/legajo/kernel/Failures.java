package co.legajo.kernel;

import co.legajo.kernel.store.Problem;
import jakarta.resource.spi.ResourceAllocationException;
import jakarta.transaction.RollbackException;
import java.io.IOException;
import java.sql.SQLException;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.transaction.xa.XAException;

/** Classifies failures by code. Their messages are never stored, because one may quote a record. */
public final class Failures {
  /**
   * PostgreSQL counts this among the lacks of resources, but it is one statement's fault, and no
   * outage.
   */
  static final String TEMPORARY_FILES_EXCEEDED = "53400";

  /** PostgreSQL's classes for a lost connection, a lack of resources and a shutdown. */
  private static final Pattern DATABASE_DOWN =
      Pattern.compile("(?!" + TEMPORARY_FILES_EXCEEDED + ")(08|53|57P).*");

  /** Java gives no error code for a full disk, only the operating system's message. */
  private static final Pattern DISK_FULL =
      Pattern.compile("No space left|quota exceeded|No queda espacio|cuota de disco");

  private Failures() {}

  /** The first exception of a type among a failure and its causes. */
  public static <T extends Throwable> Optional<T> find(Throwable failure, Class<T> type) {
    return all(failure, type).findFirst();
  }

  public static String codeOf(Throwable failure) {
    return problemIn(failure).map(Problem::code).orElse("error_interno");
  }

  /**
   * The 503 behind a failure, if it has one. Such work should be tried again, and not counted as
   * failed.
   */
  public static Optional<Problem> outageIn(Throwable failure) {
    return problemIn(failure).filter(problem -> problem.status() == 503);
  }

  /**
   * Whether the same work may succeed in a moment, so that the failure does not count against it:
   * an outage or, by PostgreSQL's states, a serialization failure, a deadlock or a lock time-out.
   */
  public static boolean isTransient(Throwable failure) {
    return problemIn(failure).filter(Problem::isOutage).isPresent()
        || all(failure, SQLException.class)
            .anyMatch(cause -> String.valueOf(cause.getSQLState()).matches("40001|40P01|55P03"));
  }

  private static Optional<Problem> problemIn(Throwable failure) {
    return find(failure, Problem.class).or(() -> reportedBySystem(failure));
  }

  private static Optional<Problem> reportedBySystem(Throwable failure) {
    if (databaseIsDown(failure)) {
      return Optional.of(Problem.databaseUnavailable());
    }
    return all(failure, IOException.class)
        .filter(cause -> DISK_FULL.matcher(String.valueOf(cause.getMessage())).find())
        .findFirst()
        .map(full -> Problem.storeUnavailable());
  }

  private static boolean databaseIsDown(Throwable failure) {
    return poolGaveNoConnection(failure)
        || lostAtBeginOrCommit(failure)
        || all(failure, SQLException.class)
            .anyMatch(
                cause -> DATABASE_DOWN.matcher(String.valueOf(cause.getSQLState())).matches());
  }

  /** The pool also refuses a transaction that is already doomed, which is no outage. */
  private static boolean poolGaveNoConnection(Throwable failure) {
    return all(failure, ResourceAllocationException.class)
        .anyMatch(refusal -> find(refusal, RollbackException.class).isEmpty());
  }

  /**
   * At begin and commit, Payara keeps the driver's message but drops its SQL state. A message with
   * "ERROR: " came from a server that is still up.
   */
  private static boolean lostAtBeginOrCommit(Throwable failure) {
    return all(failure, XAException.class)
        .anyMatch(cause -> !String.valueOf(cause.getMessage()).contains("ERROR: "));
  }

  static <T extends Throwable> Stream<T> all(Throwable failure, Class<T> type) {
    return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
        .filter(type::isInstance)
        .map(type::cast);
  }
}
