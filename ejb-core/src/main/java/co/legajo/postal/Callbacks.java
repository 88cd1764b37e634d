package co.legajo.postal;

import static co.legajo.audit.store.AuditAction.CALLBACK_DEFERRED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.DEFER;

import co.legajo.audit.Audit;
import co.legajo.kernel.Anonymous;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Scope;
import co.legajo.kernel.Sha256;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.outbox.store.EventType;
import co.legajo.outbox.store.Outbox;
import co.legajo.postal.store.CallbackStatus;
import co.legajo.postal.store.DeferredStore;
import co.legajo.postal.store.Shipment.ShipmentHead;
import co.legajo.tenant.TenantRefusal;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Takes an operator's callback: at once, or into the queue while the entity is suspended. */
@Stateless
@UseCase
public class Callbacks {
  @Inject DeferredStore queue;
  @Inject ShipmentTracking tracking;
  @Inject Outbox outbox;
  @Inject Audit audit;
  @Inject BusinessClock clock;
  @Inject Scope scope;

  @Inject
  @ConfigProperty(name = "postal.diferidos.max", defaultValue = "10000")
  int mostPending;

  /** The answer to a valid callback. */
  public record CallbackReceipt(CallbackStatus status) {
    public boolean deferred() {
      return status == CallbackStatus.DEFERRED;
    }
  }

  @Purpose(DEFER)
  @Anonymous
  public CallbackReceipt accept(TenantSlug tenant, SignedBody signed) {
    byte[] body = signed.bytes();
    queue.takeTurn();
    ShipmentTracking.Update update = tracking.interpret(signed.operador(), body);
    boolean queued = queue.isPending(signed.operador(), update.eventId());
    if (scope.tenant().operative()) {
      // A repeat of a queued callback is not applied, so the first keeps its place and its time.
      return new CallbackReceipt(
          queued ? CallbackStatus.DUPLICATE : tracking.apply(update, clock.now()));
    }
    if (!queued && !tracking.isRecorded(update)) {
      defer(update, body);
    }
    return new CallbackReceipt(CallbackStatus.DEFERRED);
  }

  private void defer(ShipmentTracking.Update update, byte[] body) {
    if (queue.countPending() >= mostPending) {
      throw TenantRefusal.CHANNEL_CLOSED.problem();
    }
    ShipmentHead shipment = update.shipment();
    queue.add(shipment, update.eventId(), body, Sha256.of(body), clock.now());
    audit.record(
        CALLBACK_DEFERRED,
        shipment.id(),
        facts().id("radicado_id", shipment.radicadoId()).code("estado", update.estado()));
    outbox.emit(EventType.CALLBACK_DEFERRED, shipment.id());
  }
}
