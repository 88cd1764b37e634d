package co.legajo.organization;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Applies changes, and keeps the names of the fields whose value is different afterwards. */
final class ChangedFields {
  private final List<String> names = new ArrayList<>();

  /** Does nothing if no value is wanted. */
  <T> boolean set(
      String field,
      Supplier<? extends @Nullable Object> value,
      @Nullable T wanted,
      Consumer<T> setter) {
    return wanted != null && set(field, value, () -> setter.accept(wanted));
  }

  boolean set(String field, Supplier<? extends @Nullable Object> value, Runnable change) {
    Object before = value.get();
    change.run();
    return !Objects.equals(before, value.get()) && names.add(field);
  }

  List<String> names() {
    return List.copyOf(names);
  }
}
