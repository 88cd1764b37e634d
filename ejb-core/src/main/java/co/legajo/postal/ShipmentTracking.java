package co.legajo.postal;

import static co.legajo.audit.store.AuditAction.SHIPMENT_TRACKED;
import static co.legajo.audit.store.Facts.facts;

import co.legajo.audit.Audit;
import co.legajo.kernel.store.Problem;
import co.legajo.outbox.store.EventType;
import co.legajo.outbox.store.Outbox;
import co.legajo.postal.store.CallbackStatus;
import co.legajo.postal.store.EstadoEnvio;
import co.legajo.postal.store.OperatorStore;
import co.legajo.postal.store.Shipment.ShipmentEvent;
import co.legajo.postal.store.Shipment.ShipmentHead;
import co.legajo.postal.store.ShipmentStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/** Moves shipments by what their operators say, in the same way for live and queued callbacks. */
@ApplicationScoped
public class ShipmentTracking {
  @Inject ShipmentStore shipments;
  @Inject OperatorStore operators;
  @Inject Outbox outbox;
  @Inject Audit audit;

  /** A valid callback, with the operator's state translated into ours. */
  record Update(
      ShipmentHead shipment,
      String eventId,
      EstadoEnvio estado,
      @Nullable OffsetDateTime ocurridoAt) {}

  /** Writes nothing. Its refusals are permanent, so the drain can discard what it refuses. */
  Update interpret(String operador, byte[] body) {
    CallbackBody callback = CallbackBody.parse(body);
    EstadoEnvio estado =
        operators
            .find(operador)
            .flatMap(operator -> operator.stateNamed(callback.estado()))
            .orElseThrow(
                () ->
                    new Problem(
                        422,
                        "estado_operador_no_mapeable",
                        "El estado no está entre los configurados para el operador."));
    ShipmentHead shipment =
        shipments
            .lock(operador, callback.guia())
            .orElseThrow(
                () ->
                    new Problem(
                        404, "envio_no_encontrado", "No hay un envío del operador con esa guía."));
    return new Update(shipment, callback.eventId(), estado, callback.ocurridoAt());
  }

  boolean isRecorded(Update update) {
    return shipments.hasEvent(update.shipment().operador(), update.eventId());
  }

  CallbackStatus apply(Update update, OffsetDateTime receivedAt) {
    if (isRecorded(update)) {
      return CallbackStatus.DUPLICATE;
    }
    ShipmentHead shipment = update.shipment();
    boolean moves = shipment.estado().movesTo(update.estado());
    CallbackStatus status = moves ? CallbackStatus.APPLIED : CallbackStatus.RECORDED_NO_CHANGE;
    shipments.append(
        shipment,
        new ShipmentEvent(
            receivedAt, update.estado(), status, update.eventId(), update.ocurridoAt()));
    if (moves) {
      shipments.move(shipment.id(), update.estado());
      if (update.estado().undelivered()) {
        outbox.emit(EventType.SHIPMENT_UNDELIVERED, shipment.id());
      }
    }
    audit.record(
        SHIPMENT_TRACKED,
        shipment.id(),
        facts()
            .id("radicado_id", shipment.radicadoId())
            .code("estado", update.estado())
            .code("resultado", status));
    return status;
  }
}
