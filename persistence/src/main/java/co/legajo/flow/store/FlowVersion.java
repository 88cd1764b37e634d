package co.legajo.flow.store;

import co.legajo.kernel.store.CamelCase;
import co.legajo.kernel.store.Identified;
import co.legajo.kernel.store.Identifier;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A version of a flow, which is a draft until it is published. Neither ever changes. */
@CamelCase
public record FlowVersion(
    FlowVersionId id,
    String flowId,
    int version,
    Instant createdAt,
    @Nullable Instant publishedAt,
    FlowDefinition definition)
    implements Identified {

  /** Identifies a version of a flow. */
  public record FlowVersionId(UUID value) implements Identifier {}
}
