package co.legajo.postal.store;

import co.legajo.kernel.store.Coded;
import co.legajo.kernel.store.Identifier;
import java.time.OffsetDateTime;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** A postal operator, without its secret; {@code estados} maps its names for states to ours. */
public record PostalOperator(
    OperatorId id,
    String operador,
    Map<String, EstadoEnvio> estados,
    OffsetDateTime actualizadoAt) {
  /** Identifies a postal operator in the audit log. */
  public record OperatorId(UUID value) implements Identifier {}

  /** Our own names need no mapping. */
  public Optional<EstadoEnvio> stateNamed(String name) {
    return Optional.ofNullable(estados.get(name)).or(() -> Coded.find(EstadoEnvio.class, name));
  }
}
