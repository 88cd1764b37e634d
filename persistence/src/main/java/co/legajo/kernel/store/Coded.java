package co.legajo.kernel.store;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** An enum constant as it is written in JSON and in the database. */
public interface Coded {
  ClassValue<Map<String, Object>> BY_CODE =
      new ClassValue<>() {
        @Override
        protected Map<String, Object> computeValue(Class<?> type) {
          return Arrays.stream(type.getEnumConstants())
              .collect(
                  Collectors.toMap(constant -> ((Coded) constant).code(), constant -> constant));
        }
      };

  String name();

  @JsonValue
  default String code() {
    return name().toLowerCase(Locale.ROOT);
  }

  static <E extends Enum<E> & Coded> Optional<E> find(Class<E> type, String code) {
    return Optional.ofNullable(type.cast(BY_CODE.get(type).get(code)));
  }

  static <E extends Enum<E> & Coded> E parse(Class<E> type, String code) {
    return find(type, code)
        .orElseThrow(() -> new IllegalStateException("Unknown " + type.getSimpleName()));
  }
}
