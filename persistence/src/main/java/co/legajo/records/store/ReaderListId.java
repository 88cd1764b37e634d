package co.legajo.records.store;

import co.legajo.kernel.store.Identifier;
import java.util.UUID;

/** Identifies a reader list: by its record or, in every version of the TRD, by its subseries. */
public record ReaderListId(UUID value) implements Identifier {}
