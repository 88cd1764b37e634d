package co.legajo.postal;

import co.legajo.notification.Notifier;
import co.legajo.notification.store.Message;
import co.legajo.notification.store.TipoNotificacion;
import co.legajo.outbox.EventConsumer;
import co.legajo.outbox.store.EventType;
import co.legajo.postal.store.EstadoEnvio;
import co.legajo.postal.store.Shipment.ShipmentHead;
import co.legajo.postal.store.ShipmentId;
import co.legajo.postal.store.ShipmentStore;
import co.legajo.records.store.Radicado;
import co.legajo.records.store.RadicadoStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/** Tells a radicado's office that a shipment did not arrive. */
@ApplicationScoped
public class UndeliveredNotices implements EventConsumer {
  @Inject ShipmentStore shipments;
  @Inject RadicadoStore radicados;
  @Inject Notifier notifier;

  @Override
  public Set<EventType> types() {
    return Set.of(EventType.SHIPMENT_UNDELIVERED);
  }

  @Override
  public void accept(UUID subject) {
    ShipmentHead shipment = shipments.find(new ShipmentId(subject)).orElse(null);
    if (shipment != null) {
      radicados.lock(List.of(shipment.radicadoId()));
      radicados
          .inForce(shipment.radicadoId())
          .ifPresent(found -> announce(found, shipment.estado()));
    }
  }

  private void announce(Radicado radicado, EstadoEnvio estado) {
    String what = estado == EstadoEnvio.DEVUELTO ? "devolvió" : "no pudo entregar";
    notifier.toHolders(
        radicado,
        new Message(
            TipoNotificacion.ENVIO_NO_ENTREGADO,
            radicado.id(),
            "Envío del radicado " + radicado.numero() + " no entregado",
            "El operador postal " + what + " un envío del radicado " + radicado.numero() + "."));
  }
}
