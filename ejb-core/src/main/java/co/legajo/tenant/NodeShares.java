package co.legajo.tenant;

import co.legajo.kernel.Claim;
import co.legajo.kernel.Intent;
import co.legajo.kernel.Shares;
import co.legajo.kernel.Shares.Share;
import co.legajo.kernel.load.RequestPressure;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.TenantSlug;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/**
 * Shares a node's threads, database connections and memory for rows among entities. An entity's
 * staff, sign-ins, public and background work count as separate parties, so the public cannot crowd
 * out the staff.
 */
@ApplicationScoped
public class NodeShares {
  /** The pool in setup/pools.xml is larger, for transactions that start inside another. */
  private static final int CONNECTIONS = 16;

  private static final int REQUESTS = 400;

  /**
   * Below the total, so that some requests are left for staff however many addresses the public
   * uses.
   */
  private static final int ANONYMOUS_REQUESTS = 300;

  private static final Duration REQUEST_PATIENCE = Duration.ofSeconds(20);
  private static final Duration WORKER_PATIENCE = Duration.ofMinutes(2);
  private static final TenantSlug ANY_OTHER = new TenantSlug("(desconocida)");

  @Inject RequestPressure pressure;

  private final Shares requests = new Shares(REQUESTS, 0);
  private final Shares addresses = new Shares(ANONYMOUS_REQUESTS, 0);
  private final Shares connections = new Shares(CONNECTIONS, REQUESTS / 2);
  private final LargeReads largeReads = new LargeReads(Runtime.getRuntime().maxMemory());
  private final OncePerThread request = new OncePerThread();
  private final OncePerThread connection = new OncePerThread();
  private final Set<TenantSlug> existing = ConcurrentHashMap.newKeySet();

  private enum Side {
    STAFF,
    SIGN_IN,
    PUBLIC,
    BACKGROUND
  }

  private record Party(TenantSlug entity, Side side) {}

  /**
   * Gives a thread at most one share. If it asked for a second, it could end up waiting for itself.
   */
  private static final class OncePerThread {
    @SuppressWarnings("ThreadLocalUsage") // There is one instance for each resource.
    private final ThreadLocal<AtomicBoolean> holding = ThreadLocal.withInitial(AtomicBoolean::new);

    Share take(Supplier<Share> taking) {
      AtomicBoolean held = holding.get();
      if (held.get()) {
        return () -> {};
      }
      Share share = taking.get();
      held.set(true);
      return both(() -> held.set(false), share);
    }
  }

  /**
   * Holds one connection share over several transactions, so that a later one cannot be refused
   * after an earlier one has committed.
   */
  public <T> T withOneConnection(Claim claim, Supplier<T> transactions) {
    try (Share unused = connection(claim)) {
      return transactions.get();
    }
  }

  /**
   * Until an entity is known to exist, its public counts as one party with all unknown slugs, so
   * inventing slugs gains no shares.
   */
  void noteThatExists(TenantSlug entity) {
    existing.add(entity);
  }

  /**
   * Held while a request is in a use case; it never waits. Anonymous requests are also limited by
   * address, and those that name no entity, such as signing in, are one party for each use case.
   */
  Share request(Claim claim, Object useCase, String address) {
    if (claim instanceof Claim.Staff) {
      return request.take(() -> place(partyOf(claim)));
    }
    return request.take(
        () -> {
          Share ofAddress = addresses.take(address, Duration.ZERO, NodeShares::addressIsBusy);
          try {
            return both(
                ofAddress, place(claim.intent() == Intent.PLATFORM ? useCase : partyOf(claim)));
          } catch (Problem busy) {
            ofAddress.close();
            throw busy;
          }
        });
  }

  /** A connection and, for a request, the memory for what it reads. */
  Share transaction(Claim claim) {
    Share taken = connection(claim);
    return claim instanceof Claim.Worker
        ? taken
        : both(both(largeReads.watch(partyOf(claim)), pressure.count()), taken);
  }

  private Share place(Object party) {
    return requests.take(party, Duration.ZERO, () -> busy(REQUESTS, "solicitudes en curso"));
  }

  private Share connection(Claim claim) {
    return connection.take(
        () ->
            connections.take(
                partyOf(claim),
                claim instanceof Claim.Worker ? WORKER_PATIENCE : REQUEST_PATIENCE,
                () -> busy(CONNECTIONS, "conexiones a la base de datos")));
  }

  private Party partyOf(Claim claim) {
    TenantSlug entity = claim.tenant();
    if (!(claim instanceof Claim.Visitor)) {
      return new Party(entity, claim instanceof Claim.Staff ? Side.STAFF : Side.BACKGROUND);
    }
    return new Party(
        entity.namesPlatform() || existing.contains(entity) ? entity : ANY_OTHER,
        switch (claim.intent()) {
          // A sign-in whose credential has been checked, and which has no token yet.
          case OPERATE -> Side.STAFF;
          case AUTHENTICATE -> Side.SIGN_IN;
          default -> Side.PUBLIC;
        });
  }

  private static Share both(Share first, Share second) {
    return () -> {
      first.close();
      second.close();
    };
  }

  private static Problem busy(int size, String what) {
    return Problem.busy(
        "La entidad ya ocupa su parte del servidor, que es de hasta " + size / 2 + " " + what,
        size / 2);
  }

  private static Problem addressIsBusy() {
    int most = ANONYMOUS_REQUESTS / 2;
    return Problem.busy(
        "Su dirección ya ocupa su parte del servidor, que es de hasta "
            + most
            + " solicitudes en curso",
        most);
  }
}
