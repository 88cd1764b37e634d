package co.legajo.calendar.store;

import co.legajo.kernel.store.Identifier;
import java.util.UUID;

/** Identifies the recount that one change of the calendar asks for. */
public record RecountId(UUID value) implements Identifier {}
