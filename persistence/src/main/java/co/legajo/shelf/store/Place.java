package co.legajo.shelf.store;

import co.legajo.kernel.store.Identified;
import org.jspecify.annotations.Nullable;

/** A depósito or, if it has a {@code depositoId}, one of its shelves. */
public record Place(PlaceId id, @Nullable PlaceId depositoId, String nombre, String nombreCompleto)
    implements Identified {}
