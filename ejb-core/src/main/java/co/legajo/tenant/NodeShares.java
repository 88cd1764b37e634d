package co.legajo.tenant;

import co.legajo.kernel.Claim;
import co.legajo.kernel.Intent;
import co.legajo.kernel.Shares;
import co.legajo.kernel.Shares.Share;
import co.legajo.kernel.store.Problem;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/**
 * Shares a node's threads, database connections and memory for rows. An entity's staff, its public
 * and its background work are three parties, so strangers cannot crowd out the staff either.
 */
@ApplicationScoped
public class NodeShares {
  /** The pool in setup/pools.xml is larger, for transactions that start inside another. */
  private static final int CONNECTIONS = 16;

  private static final int REQUESTS = 300;
  private static final Duration REQUEST_PATIENCE = Duration.ofSeconds(20);
  private static final Duration WORKER_PATIENCE = Duration.ofMinutes(2);

  private final Reentrant requests = new Reentrant(new Shares(REQUESTS, 0));
  private final Reentrant connections = new Reentrant(new Shares(CONNECTIONS, Integer.MAX_VALUE));

  private final LargeReads largeReads = new LargeReads(Runtime.getRuntime().maxMemory());

  private record Party(Class<?> kind, String name) {}

  /** A thread that asked for a second share could wait for itself, so its first one serves. */
  private static final class Reentrant {
    private final Shares shares;

    @SuppressWarnings("ThreadLocalUsage") // There is one instance for each resource.
    private final ThreadLocal<AtomicBoolean> holding = ThreadLocal.withInitial(AtomicBoolean::new);

    Reentrant(Shares shares) {
      this.shares = shares;
    }

    Share take(Party party, Duration patience, Supplier<Problem> refusal) {
      AtomicBoolean held = holding.get();
      if (held.get()) {
        return () -> {};
      }
      Share share = shares.take(party, patience, refusal);
      held.set(true);
      return () -> {
        held.set(false);
        share.close();
      };
    }
  }

  /**
   * For as long as a request is in a use case; it never waits. What the public asks of the
   * platform, such as signing in, names no entity, so there each use case is a party.
   */
  Share request(Claim claim, Class<?> useCase) {
    return requests.take(
        claim instanceof Claim.Visitor && claim.intent() == Intent.PLATFORM
            ? new Party(useCase, "")
            : partyOf(claim),
        Duration.ZERO,
        () -> busy(REQUESTS, "solicitudes en curso"));
  }

  /** A connection and, for a request, the memory for what it reads. */
  Share transaction(Claim claim) {
    Party party = partyOf(claim);
    Supplier<Problem> refusal = () -> busy(CONNECTIONS, "conexiones a la base de datos");
    if (claim instanceof Claim.Worker) {
      return connections.take(party, WORKER_PATIENCE, refusal);
    }
    Share connection = connections.take(party, REQUEST_PATIENCE, refusal);
    Share memory = largeReads.watch(party);
    return () -> {
      memory.close();
      connection.close();
    };
  }

  private static Party partyOf(Claim claim) {
    return new Party(claim.getClass(), claim.tenant().value());
  }

  private static Problem busy(int size, String what) {
    return Problem.busy(
        "La entidad ya ocupa su parte del servidor, que es de hasta " + size / 2 + " " + what,
        size / 2);
  }
}
