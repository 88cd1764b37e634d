package co.legajo.content.store;

import co.legajo.audit.store.AuditRow;
import co.legajo.audit.store.Mention;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** An audit entry about a record, with its notes, and the names of its users and offices by id. */
public record HistoryEntry(
    @JsonUnwrapped AuditRow entry, List<FieldChange> cambios, Map<UUID, Mention> nombres) {}
