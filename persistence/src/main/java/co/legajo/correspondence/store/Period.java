package co.legajo.correspondence.store;

import jakarta.validation.constraints.NotNull;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * The radicados of a report: those filed from one day through another, in one office or in all.
 * With {@code subordinadas}, also in those below that office and those that were closed into them.
 */
public record Period(
    @NotNull LocalDate desde,
    @NotNull LocalDate hasta,
    @Nullable String dependencia,
    boolean subordinadas) {}
