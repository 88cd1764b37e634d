package co.legajo.boxing.store;

import co.legajo.kernel.store.Identified;
import co.legajo.shelf.store.BoxId;
import co.legajo.shelf.store.PlaceId;
import org.jspecify.annotations.Nullable;

/**
 * A box. {@code carpetas} counts the expedientes in it that the caller may see, and {@code
 * transferida} says that one of all those in it has left the archivo de gestión.
 */
public record Box(
    BoxId id,
    String dependencia,
    String numero,
    @Nullable PlaceId ubicacionId,
    @Nullable String ubicacion,
    int carpetas,
    boolean transferida)
    implements Identified {}
