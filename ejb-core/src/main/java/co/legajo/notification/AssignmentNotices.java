package co.legajo.notification;

import co.legajo.content.store.RadicadoId;
import co.legajo.notification.store.Message;
import co.legajo.notification.store.TipoNotificacion;
import co.legajo.outbox.BatchConsumer;
import co.legajo.outbox.store.EventType;
import co.legajo.records.store.Radicado;
import co.legajo.records.store.RadicadoStore;
import co.legajo.records.store.TipoRadicado;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/** Tells an office's staff of each radicado that comes to it. */
@ApplicationScoped
public class AssignmentNotices implements BatchConsumer {
  @Inject RadicadoStore radicados;
  @Inject Notifier notifier;

  @Override
  public Set<EventType> types() {
    return Set.of(EventType.RADICADO_CREATED, EventType.RADICADO_ROUTED);
  }

  @Override
  public void acceptAll(List<UUID> subjects) {
    List<RadicadoId> ids = subjects.stream().map(RadicadoId::new).toList();
    radicados.lockForBatch(ids);
    notifier.toHolders(
        radicados.inForce(ids).stream()
            .filter(radicado -> radicado.tipo() != TipoRadicado.SALIDA)
            .toList(),
        AssignmentNotices::announcement);
  }

  private static Message announcement(Radicado radicado) {
    String due =
        radicado.vence() == null ? "" : " El plazo de respuesta vence el " + radicado.vence() + ".";
    return new Message(
        TipoNotificacion.RADICADO_ASIGNADO,
        radicado.id(),
        "Radicado " + radicado.numero() + " asignado",
        "La dependencia %s recibió el radicado %s.%s"
            .formatted(radicado.dependencia(), radicado.numero(), due));
  }
}
