package co.legajo.postal;

import static co.legajo.audit.store.AuditAction.CALLBACK_DISCARDED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;
import static jakarta.ejb.TransactionAttributeType.REQUIRED;

import co.legajo.audit.Audit;
import co.legajo.kernel.Failures;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Sha256;
import co.legajo.kernel.Unattended;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Coded;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.postal.store.DeferredStore;
import co.legajo.postal.store.DeferredStore.DeferredCallback;
import co.legajo.tenant.TenantRefusal;
import co.legajo.tenant.Transactions;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;

/** Applies the queued callbacks in order of receipt, each in its own transaction. */
@Stateless
@UseCase
@TransactionAttribute(NOT_SUPPORTED)
public class Drain {
  public static final String JOB = "postal-drain";

  private static final int STEP = 20;
  private static final Logger LOG = Logger.getLogger(Drain.class.getName());

  @Inject DeferredStore queue;
  @Inject ShipmentTracking tracking;
  @Inject Transactions transactions;
  @Inject Audit audit;

  @Inject
  @ConfigProperty(name = "postal.diferido.max.intentos", defaultValue = "10")
  int mostAttempts;

  /** Why a callback is discarded. The last three are the codes of the refusals of a live one. */
  private enum Discard implements Coded {
    HUELLA_NO_COINCIDE,
    ERROR_PERSISTENTE,
    PAYLOAD_INVALIDO,
    ESTADO_OPERADOR_NO_MAPEABLE,
    ENVIO_NO_ENCONTRADO
  }

  @Purpose(OPERATE)
  @Unattended
  @TransactionAttribute(REQUIRED)
  public boolean hasWork(TenantSlug tenant) {
    return queue.countPending() > 0;
  }

  /**
   * Tells whether any may be left. A failure ends the drain, so that nothing overtakes a callback
   * that may yet be applied.
   */
  @Purpose(OPERATE)
  @Unattended
  public boolean applyNext(TenantSlug tenant) {
    for (int settled = 0; settled < STEP; settled++) {
      if (!settleOldest()) {
        return false;
      }
    }
    return true;
  }

  private boolean settleOldest() {
    AtomicReference<@Nullable DeferredCallback> taken = new AtomicReference<>();
    try {
      transactions.run(
          () -> {
            queue.takeTurn();
            taken.set(queue.oldestPending().orElse(null));
            Optional.ofNullable(taken.get()).ifPresent(this::settle);
          });
    } catch (RuntimeException e) {
      DeferredCallback failed = taken.get();
      if (failed == null && TenantRefusal.explains(e)) {
        return false;
      }
      if (failed == null || Failures.isTransient(e) || !transactions.get(() -> givesUpOn(failed))) {
        throw e;
      }
      LOG.log(
          Level.WARNING,
          e,
          () -> "A callback of shipment " + failed.shipment().value() + " was discarded");
    }
    return taken.get() != null;
  }

  /** Checks the hash and not the signature: the secret may have been rotated since. */
  private void settle(DeferredCallback callback) {
    byte[] body = callback.body().value();
    if (!Sha256.of(body).equals(callback.sha256())) {
      discard(callback, Discard.HUELLA_NO_COINCIDE);
      return;
    }
    ShipmentTracking.Update update;
    try {
      update = tracking.interpret(callback.operador(), body);
    } catch (Problem refusal) {
      discard(callback, Coded.parse(Discard.class, refusal.code()));
      return;
    }
    tracking.apply(update, callback.receivedAt());
    queue.markApplied(callback);
  }

  private boolean givesUpOn(DeferredCallback callback) {
    queue.takeTurn();
    boolean spent =
        queue.countFailure(callback).filter(attempts -> attempts >= mostAttempts).isPresent();
    if (spent) {
      discard(callback, Discard.ERROR_PERSISTENTE);
    }
    return spent;
  }

  private void discard(DeferredCallback callback, Discard reason) {
    queue.markDiscarded(callback);
    audit.record(
        CALLBACK_DISCARDED,
        callback.shipment(),
        facts().code("motivo", reason).time("recibido_at", callback.receivedAt().toInstant()));
  }
}
