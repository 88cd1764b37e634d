package co.legajo.boxing.store;

import co.legajo.shelf.store.PlaceId;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;

/**
 * Which boxes are wanted. {@code q} matches whole runs of digits, as 2019 in H-2019, and a depósito
 * includes its shelves.
 */
public record BoxFilter(
    @Size(max = 200) @Nullable String q,
    @Nullable String dependencia,
    @Nullable PlaceId ubicacionId,
    boolean sinUbicacion) {}
