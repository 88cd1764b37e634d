package co.legajo.notification;

import co.legajo.content.store.RadicadoId;
import co.legajo.notification.store.Message;
import co.legajo.notification.store.TipoNotificacion;
import co.legajo.outbox.EventConsumer;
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
public class AssignmentNotices implements EventConsumer {
  @Inject RadicadoStore radicados;
  @Inject Notifier notifier;

  @Override
  public Set<EventType> types() {
    return Set.of(EventType.RADICADO_CREATED, EventType.RADICADO_ROUTED);
  }

  @Override
  public void accept(UUID subject) {
    RadicadoId id = new RadicadoId(subject);
    radicados.lock(List.of(id));
    radicados
        .inForce(id)
        .filter(radicado -> radicado.tipo() != TipoRadicado.SALIDA)
        .ifPresent(this::announce);
  }

  private void announce(Radicado radicado) {
    String due =
        radicado.vence() == null ? "" : " El plazo de respuesta vence el " + radicado.vence() + ".";
    notifier.toHolders(
        radicado,
        new Message(
            TipoNotificacion.RADICADO_ASIGNADO,
            radicado.id(),
            "Radicado " + radicado.numero() + " asignado",
            "La dependencia %s recibió el radicado %s.%s"
                .formatted(radicado.dependencia(), radicado.numero(), due)));
  }
}
