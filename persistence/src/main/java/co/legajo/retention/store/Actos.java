package co.legajo.retention.store;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** The acts by which the entity adopted a version, and an archives council validated it. */
public record Actos(
    @Nullable String actoAdopcion,
    @Nullable LocalDate fechaAdopcion,
    @Nullable String actoConvalidacion,
    @Nullable LocalDate fechaConvalidacion) {}
