package co.legajo.postal.store;

import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.Identified;
import co.legajo.kernel.store.Identifier;
import java.time.OffsetDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A radicado in the hands of a postal operator. */
public record Shipment(
    ShipmentId id,
    RadicadoId radicadoId,
    String operador,
    String guia,
    EstadoEnvio estado,
    List<ShipmentEvent> historial)
    implements Identified {
  /** A shipment without its history. */
  public record ShipmentHead(
      ShipmentId id, RadicadoId radicadoId, String operador, String guia, EstadoEnvio estado) {}

  /** A line of a shipment's history. {@code ts} is when we were told, not when it happened. */
  public record ShipmentEvent(
      OffsetDateTime ts,
      EstadoEnvio estado,
      CallbackStatus resultado,
      @Nullable String eventId,
      @Nullable OffsetDateTime ocurridoOperadorAt) {}

  @Override
  public Identifier subject() {
    return radicadoId;
  }
}
