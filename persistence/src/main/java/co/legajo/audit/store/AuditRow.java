package co.legajo.audit.store;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.OffsetDateTime;
import java.util.Objects;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** Who did what to which object, and when, as the log holds it. */
public record AuditRow(
    AuditId id,
    OffsetDateTime ts,
    AuditAction accion,
    String actor,
    @Nullable UUID actorId,
    @Nullable UUID objeto,
    JsonNode payload) {
  private static final Pattern ID =
      Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

  /** A payload may list thousands of expedientes, and a page has up to a hundred payloads. */
  private static final int NAMED_IN_A_LIST = 100;

  /** Its actor, its object and the ids in its payload, whatever their keys. */
  public Stream<UUID> mentionedIds() {
    return Stream.concat(Stream.of(actorId, objeto).filter(Objects::nonNull), idsIn(payload));
  }

  private static Stream<UUID> idsIn(JsonNode value) {
    if (value.isTextual() && ID.matcher(value.textValue()).matches()) {
      return Stream.of(UUID.fromString(value.textValue()));
    }
    return StreamSupport.stream(value.spliterator(), false)
        .limit(NAMED_IN_A_LIST)
        .flatMap(AuditRow::idsIn);
  }
}
