package co.legajo.kernel.store;

import com.fasterxml.uuid.Generators;
import com.fasterxml.uuid.NoArgGenerator;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;

/** Keys: UUIDv7, increasing within a node. */
public final class Uuids {
  private static final NoArgGenerator GENERATOR = Generators.timeBasedEpochGenerator();
  private static final Pattern CANONICAL =
      Pattern.compile("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}");

  private Uuids() {}

  public static UUID next() {
    return GENERATOR.generate();
  }

  /** Empty unless the text is a UUID as {@link UUID#toString} writes it. */
  public static Optional<UUID> parse(String text) {
    return Optional.of(text).filter(CANONICAL.asMatchPredicate()).map(UUID::fromString);
  }
}
