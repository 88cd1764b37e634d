package co.legajo.shelf.store;

import co.legajo.kernel.store.Identifier;
import java.util.UUID;

/** Identifies a box. */
public record BoxId(UUID value) implements Identifier {}
