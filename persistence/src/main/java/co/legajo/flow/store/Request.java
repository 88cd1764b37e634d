package co.legajo.flow.store;

import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Caller;
import co.legajo.records.store.RequestId;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Where a request stands. Each completed execution adds one to its revision. */
public record Request(
    RequestId id,
    String flowId,
    int flowVersion,
    String state,
    int revision,
    boolean finished,
    @Nullable AccountId owner,
    @Nullable RadicadoId radicado,
    Instant createdAt,
    Instant updatedAt) {

  public boolean isOwnedBy(Caller caller) {
    return caller.actsAs(owner);
  }
}
