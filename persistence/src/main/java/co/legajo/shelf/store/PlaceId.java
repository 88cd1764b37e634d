package co.legajo.shelf.store;

import co.legajo.kernel.store.Identifier;
import java.util.UUID;

/** Identifies a depósito or a shelf. */
public record PlaceId(UUID value) implements Identifier {}
