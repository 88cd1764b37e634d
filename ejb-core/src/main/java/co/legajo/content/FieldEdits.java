package co.legajo.content;

import static java.util.Objects.requireNonNull;

import co.legajo.content.store.FieldChange;
import co.legajo.kernel.store.Coded;
import co.legajo.kernel.store.Json;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The fields that an edit changes, with their old and new values. */
public final class FieldEdits {
  private final List<FieldChange> notes = new ArrayList<>();

  public static FieldEdits because(String motivo) {
    FieldEdits changes = new FieldEdits();
    changes.note("motivo", null, motivo);
    return changes;
  }

  /** The value that a field is to have: the wanted one, or the present one if none is wanted. */
  public <T> T required(String field, T present, @Nullable T wanted) {
    return requireNonNull(optional(field, present, wanted));
  }

  public <T> @Nullable T optional(String field, @Nullable T present, @Nullable T wanted) {
    if (wanted == null) {
      return present;
    }
    note(field, present, wanted);
    return same(present, wanted) ? present : wanted;
  }

  public void note(String field, @Nullable Object before, @Nullable Object after) {
    if (!same(before, after)) {
      notes.add(new FieldChange(field, text(before), text(after)));
    }
  }

  public boolean any() {
    return !notes.isEmpty();
  }

  List<FieldChange> notes() {
    return notes;
  }

  /** A form sends a blank for what was never filled in, also within a party. */
  private static boolean same(@Nullable Object one, @Nullable Object other) {
    return Objects.equals(filledIn(one), filledIn(other));
  }

  private static @Nullable Object filledIn(@Nullable Object value) {
    if (value instanceof Record && Json.tree(value) instanceof ObjectNode fields) {
      fields.removeIf(
          field -> field.isNull() || (field.isTextual() && field.textValue().isBlank()));
      return fields.isEmpty() ? null : fields;
    }
    return value instanceof String text && text.isBlank() ? null : value;
  }

  private static @Nullable String text(@Nullable Object value) {
    if (value instanceof Coded coded) {
      return coded.code();
    }
    return value instanceof Record ? Json.write(value) : Objects.toString(value, null);
  }
}
