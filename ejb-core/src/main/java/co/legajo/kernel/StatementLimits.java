package co.legajo.kernel;

import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.TimeLimits;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** How long a statement may run or wait for a lock, and what a request is told when one is cut. */
@ApplicationScoped
public class StatementLimits {
  /** Nobody waits for background work, but a statement with no end would stop its queue. */
  private static final Duration IN_BACKGROUND = Duration.ofMinutes(15);

  @Inject
  @ConfigProperty(name = "legajo.limit.statement.seconds", defaultValue = "30")
  int statementSeconds;

  @Inject
  @ConfigProperty(name = "legajo.limit.lock.seconds", defaultValue = "15")
  int lockSeconds;

  public TimeLimits of(Claim claim) {
    return claim instanceof Claim.Worker
        ? new TimeLimits(IN_BACKGROUND, IN_BACKGROUND)
        : new TimeLimits(Duration.ofSeconds(statementSeconds), Duration.ofSeconds(lockSeconds));
  }

  /** The answer for a request that failed because a statement met a limit. */
  public Optional<Problem> explain(Throwable failure) {
    return Failures.all(failure, SQLException.class)
        .flatMap(cause -> answerTo(String.valueOf(cause.getSQLState())).stream())
        .findFirst();
  }

  private Optional<Problem> answerTo(String sqlState) {
    return switch (sqlState) {
      case "57014" ->
          Optional.of(
              Problem.tooHeavy(statementSeconds + " segundos").with("limite", statementSeconds));
      case Failures.TEMPORARY_FILES_EXCEEDED ->
          Optional.of(Problem.tooHeavy("espacio temporal de la base de datos"));
      case "55P03" ->
          Optional.of(
              Problem.busy(
                  "Otra operación ocupó estos datos más allá del límite de "
                      + lockSeconds
                      + " segundos",
                  lockSeconds));
      default -> Optional.empty();
    };
  }
}
