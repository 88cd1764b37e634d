package co.legajo.notification;

import co.legajo.content.store.RadicadoId;
import co.legajo.identity.store.DependenciaStore;
import co.legajo.kernel.Dates;
import co.legajo.kernel.store.Later;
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
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** Tells an office's staff of each radicado that comes to it. */
@ApplicationScoped
public class AssignmentNotices implements BatchConsumer {
  @Inject RadicadoStore radicados;
  @Inject DependenciaStore offices;
  @Inject Notifier notifier;

  @Override
  public Set<EventType> types() {
    return Set.of(EventType.RADICADO_CREATED, EventType.RADICADO_ROUTED);
  }

  @Override
  public void acceptAll(List<UUID> subjects) {
    List<RadicadoId> ids = subjects.stream().map(RadicadoId::new).toList();
    radicados.lockForBatch(ids);
    Later<Map<String, String>> names = offices.namesLater();
    notifier.toHolders(
        radicados.inForce(ids).stream()
            .filter(radicado -> radicado.tipo() != TipoRadicado.SALIDA)
            .toList(),
        radicado -> announcement(radicado, names.get()));
  }

  private static Message announcement(Radicado radicado, Map<String, String> officeNames) {
    String due =
        radicado.vence() == null
            ? ""
            : " El plazo de respuesta vence el " + Dates.inWords(radicado.vence()) + ".";
    return new Message(
        TipoNotificacion.RADICADO_ASIGNADO,
        radicado.id(),
        "Radicado " + radicado.numero() + " en su dependencia",
        "%s recibió el radicado %s.%s"
            .formatted(officeNames.get(radicado.dependencia()), radicado.numero(), due));
  }
}
