package co.legajo.trail;

import co.legajo.audit.store.AuditRow;
import co.legajo.audit.store.Mention;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * An entry of the log, with what its ids stand for.
 *
 * @param motivo in the platform's log, why an entity was changed
 */
public record AuditEntry(
    @JsonUnwrapped AuditRow entry, Map<UUID, Mention> nombres, @Nullable String motivo) {}
