package co.legajo.kernel.store;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How one type of record is filled from a row, and bound to a query. Worked out once a type. */
final class RecordReader {
  private static final Map<Class<?>, Column> PLAIN =
      Map.ofEntries(
          plain(String.class, Row::optionalText),
          plain(UUID.class, Row::optionalUuid),
          plain(int.class, Row::integer),
          plain(Integer.class, Row::optionalInteger),
          plain(long.class, Row::number),
          plain(boolean.class, Row::flag),
          plain(LocalDate.class, Row::optionalDate),
          plain(Instant.class, Row::optionalInstant),
          plain(OffsetDateTime.class, Row::optionalTime),
          plain(
              TenantSlug.class,
              (row, name) ->
                  row.optionalText(name) == null ? null : new TenantSlug(row.text(name))),
          plain(Bytes.class, (row, name) -> new Bytes(row.bytes(name))));
  static final ClassValue<RecordReader> OF =
      new ClassValue<>() {
        @Override
        protected RecordReader computeValue(Class<?> type) {
          return new RecordReader(type);
        }
      };

  private final Constructor<?> constructor;
  private final List<Component> components;
  private final List<Method> accessors;

  private interface Component {
    @Nullable Object read(Row row);
  }

  private interface Column {
    @Nullable Object read(Row row, String name);
  }

  private RecordReader(Class<?> type) {
    constructor = constructorOf(type);
    components = Arrays.stream(type.getRecordComponents()).map(RecordReader::readerOf).toList();
    accessors =
        Arrays.stream(type.getRecordComponents()).map(RecordComponent::getAccessor).toList();
    accessors.forEach(accessor -> accessor.setAccessible(true));
  }

  void forEachField(Record record, BiConsumer<String, @Nullable Object> action) {
    try {
      for (Method accessor : accessors) {
        action.accept(accessor.getName(), accessor.invoke(record));
      }
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  Object read(Row row) {
    return create(constructor, valuesBut(-1, row));
  }

  <C> Function<C, Object> readLacking(Row row, String component) {
    int lacking = placeOf(component);
    @Nullable Object[] values = valuesBut(lacking, row);
    return value -> {
      values[lacking] = value;
      return create(constructor, values);
    };
  }

  private int placeOf(String component) {
    for (int at = 0; at < accessors.size(); at++) {
      if (accessors.get(at).getName().equals(component)) {
        return at;
      }
    }
    throw new IllegalArgumentException(component);
  }

  private @Nullable Object[] valuesBut(int skipped, Row row) {
    @Nullable Object[] values = new Object[components.size()];
    for (int at = 0; at < values.length; at++) {
      values[at] = at == skipped ? null : components.get(at).read(row);
    }
    return values;
  }

  private static Component readerOf(RecordComponent component) {
    String name = columnName(component);
    boolean optional = component.getAnnotatedType().isAnnotationPresent(Nullable.class);
    Column column =
        component.getGenericType() instanceof ParameterizedType list
                && list.getRawType() == List.class
            ? listOf((Class<?>) list.getActualTypeArguments()[0])
            : columnOf(component.getType());
    return row -> optional ? column.read(row, name) : requireNonNull(column.read(row, name), name);
  }

  private static Map.Entry<Class<?>, Column> plain(Class<?> type, Column column) {
    return Map.entry(type, column);
  }

  private static String columnName(RecordComponent component) {
    String name = Json.nameOf(component.getName());
    boolean isReference = Identifier.class.isAssignableFrom(component.getType());
    return isReference && !name.matches("(.*_)?id") ? name + "_id" : name;
  }

  @SuppressWarnings({"unchecked", "rawtypes"}) // Only enums are Coded.
  private static Column columnOf(Class<?> type) {
    if (Identifier.class.isAssignableFrom(type)) {
      Constructor<?> id = constructorOf(type);
      return (row, name) -> row.optionalId(name, value -> create(id, value));
    }
    if (Coded.class.isAssignableFrom(type)) {
      return (row, name) -> row.optionalCoded(name, (Class) type);
    }
    return PLAIN.getOrDefault(type, (row, name) -> row.optionalJson(name, type));
  }

  private static Column listOf(Class<?> element) {
    if (Identifier.class.isAssignableFrom(element)) {
      Constructor<?> id = constructorOf(element);
      return (row, name) ->
          row.array(name, UUID.class).stream().map(value -> create(id, value)).toList();
    }
    return element.isRecord()
        ? (row, name) -> List.of((Object[]) row.json(name, element.arrayType()))
        : (row, name) -> row.array(name, element);
  }

  private static Constructor<?> constructorOf(Class<?> type) {
    try {
      Constructor<?> canonical =
          type.getDeclaredConstructor(
              Arrays.stream(type.getRecordComponents())
                  .map(RecordComponent::getType)
                  .toArray(Class<?>[]::new));
      canonical.setAccessible(true);
      return canonical;
    } catch (NoSuchMethodException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Object create(Constructor<?> constructor, @Nullable Object... values) {
    try {
      return constructor.newInstance(values);
    } catch (ReflectiveOperationException e) {
      throw e.getCause() instanceof RuntimeException refusal
          ? refusal
          : new IllegalStateException(e);
    }
  }
}
