package co.legajo.kernel.store;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Optional;

/** The JSON of the API and of stored documents: snake_case names and ISO 8601 times. */
public final class Json {
  private static final ObjectMapper MAPPER = configure(JsonMapper.builder()).build();

  private static final ObjectMapper CAMEL_CASE =
      configure(JsonMapper.builder())
          .propertyNamingStrategy(PropertyNamingStrategies.LOWER_CAMEL_CASE)
          .build();
  private static final ObjectMapper PROJECTING =
      MAPPER.copy().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

  private Json() {}

  public static JsonMapper.Builder configure(JsonMapper.Builder builder) {
    return builder
        .addModule(new JavaTimeModule())
        .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
        .disable(DeserializationFeature.ADJUST_DATES_TO_CONTEXT_TIME_ZONE)
        .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
        .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
        .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS);
  }

  public static String write(Object value) {
    try {
      return MAPPER.writeValueAsString(value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** As UTF-8. Closes the stream. */
  public static void write(Object value, OutputStream out) throws IOException {
    MAPPER.writeValue(out, value);
  }

  /** For the documents whose contract has camelCase names. */
  public static byte[] writeCamelCase(Object value) {
    try {
      return CAMEL_CASE.writeValueAsBytes(value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static <T> T read(String json, Class<T> type) {
    try {
      return MAPPER.readValue(json, type);
    } catch (IOException e) {
      // Not chained: Jackson's message quotes the text, and this one is logged.
      throw new IllegalStateException("Stored JSON is not a " + type.getSimpleName());
    }
  }

  public static JsonNode tree(Object value) {
    return MAPPER.valueToTree(value);
  }

  /** Empty if the JSON has another shape. */
  public static <T> Optional<T> convert(JsonNode json, Class<T> type) {
    try {
      return Optional.of(MAPPER.treeToValue(json, type));
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  /** Copies into a record the fields of a value that the record declares, and drops the rest. */
  public static <T> T project(Object value, Class<T> type) {
    return PROJECTING.convertValue(value, type);
  }

  /** The name that a Java property has in JSON. */
  public static String nameOf(String property) {
    return PropertyNamingStrategies.SnakeCaseStrategy.INSTANCE.translate(property);
  }
}
