package co.legajo.signing;

import java.time.Instant;
import java.util.List;
import java.util.UUID;

/** Port: whatever keeps long-term signatures, which must be renewed. */
public interface SignedRecords {
  /** Those whose last time stamp's certificate expires before then, the soonest first. */
  List<UUID> expiringBefore(Instant horizon);

  /** Runs in the tenant's scope and in no transaction. It does nothing to one that is not due. */
  void renew(UUID id, Instant horizon);

  /** Whether the platform has such records too. */
  default boolean includesPlatform() {
    return false;
  }
}
