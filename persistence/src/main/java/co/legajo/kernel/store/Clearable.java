package co.legajo.kernel.store;

import org.jspecify.annotations.Nullable;

/**
 * A field of a change that an explicit JSON {@code null} clears. The field itself is null when it
 * is left out. On the wire it is just its value.
 */
public record Clearable<T>(@Nullable T value) {}
