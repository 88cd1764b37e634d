package co.legajo.retention.store;

import co.legajo.kernel.store.Identifier;
import java.util.UUID;

/** Identifies an office's table in one version of the retention schedule. */
public record OfficeTableId(UUID value) implements Identifier {}
