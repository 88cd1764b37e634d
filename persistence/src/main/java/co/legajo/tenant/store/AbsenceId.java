package co.legajo.tenant.store;

import co.legajo.kernel.store.Identifier;
import java.util.UUID;

/** Identifies an absence. */
public record AbsenceId(UUID value) implements Identifier {}
