package co.legajo.kernel.store;

import java.time.Duration;

/**
 * How long each statement of a transaction may run, and how much of that it may wait for a lock.
 */
public record TimeLimits(Duration statement, Duration lock) {}
