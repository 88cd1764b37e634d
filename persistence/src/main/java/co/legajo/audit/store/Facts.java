package co.legajo.audit.store;

import co.legajo.kernel.store.Coded;
import co.legajo.kernel.store.Identifier;
import co.legajo.kernel.store.Json;
import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The payload of an audit entry. It takes no free text, so no entry can hold content. */
public final class Facts {
  private static final Pattern FIELD_NAME = Pattern.compile("[a-z_]{1,40}");

  private final Map<String, @Nullable Object> values = new LinkedHashMap<>();

  public static Facts facts() {
    return new Facts();
  }

  public Facts id(String name, @Nullable Identifier id) {
    return put(name, id);
  }

  public Facts ids(String name, Collection<? extends Identifier> ids) {
    return put(name, List.copyOf(ids));
  }

  public Facts code(String name, Coded code) {
    return put(name, code);
  }

  public Facts codes(String name, Collection<? extends Coded> codes) {
    return put(name, List.copyOf(codes));
  }

  public Facts number(String name, long number) {
    return put(name, number);
  }

  public Facts flag(String name, boolean flag) {
    return put(name, flag);
  }

  public Facts date(String name, @Nullable LocalDate date) {
    return put(name, date);
  }

  public Facts time(String name, Instant time) {
    return put(name, time);
  }

  public Facts nested(String name, Facts facts) {
    return put(name, facts.values);
  }

  /** The names of the fields that changed, without their values. */
  public Facts fields(Collection<String> names) {
    if (!names.stream().allMatch(FIELD_NAME.asMatchPredicate())) {
      throw new IllegalArgumentException("Not a field name");
    }
    return put("campos", List.copyOf(names));
  }

  /**
   * The names of the fields in which two states of one thing differ, and the new value of those
   * that are numbers or flags.
   */
  public Facts changes(Record before, Record after) {
    return fields(putChanges(Json.tree(before), Json.tree(after)));
  }

  private List<String> putChanges(JsonNode before, JsonNode after) {
    Set<String> names = new LinkedHashSet<>();
    after.fieldNames().forEachRemaining(names::add);
    before.fieldNames().forEachRemaining(names::add);
    names.removeIf(name -> before.path(name).equals(after.path(name)));
    for (String name : names.stream().filter(FIELD_NAME.asMatchPredicate()).toList()) {
      JsonNode value = after.path(name);
      Facts inner = facts();
      if (value.isObject()) {
        inner.putChanges(before.path(name), value);
      }
      if (value.isNumber() || value.isBoolean()) {
        put(name, value);
      } else if (!inner.values.isEmpty()) {
        nested(name, inner);
      }
    }
    return List.copyOf(names);
  }

  String json() {
    return Json.write(values);
  }

  private Facts put(String name, @Nullable Object value) {
    values.put(name, value);
    return this;
  }
}
