package co.legajo.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import co.legajo.evidence.Digests;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import org.apache.commons.io.function.IOSupplier;

/**
 * Adds files to a data directory. Where one exists already, a key stays as it is, a lock or the
 * clock takes the later of the two values, and any other file is moved to {@code replacedFolder}.
 */
record DirectoryMerge(Path root, Path replacedFolder) {
  private static final ObjectMapper JSON = new ObjectMapper();

  void directory(String name) throws IOException {
    PrivateFiles.createDirectory(root.resolve(name));
  }

  void file(String name, IOSupplier<InputStream> source) throws IOException {
    Path file = root.resolve(name);
    if (Files.exists(file)) {
      if (name.startsWith("keys/")
          || hashOf(source).equals(hashOf(() -> Files.newInputStream(file)))) {
        return;
      }
      Optional<String> later = later(name, source);
      if (later.isPresent()) {
        PrivateFiles.write(file, later.get());
        return;
      }
      displace(name);
    }
    directory(parentOf(name));
    try (InputStream bytes = source.get()) {
      PrivateFiles.write(file, bytes::transferTo);
    }
  }

  void displace(String name) throws IOException {
    if (Files.exists(root.resolve(name))) {
      PrivateFiles.createDirectory(replacedFolder.resolve(parentOf(name)));
      Files.move(root.resolve(name), replacedFolder.resolve(name));
    }
  }

  Optional<Path> replaced() {
    return Optional.of(replacedFolder).filter(Files::exists);
  }

  /** The later of the two values. Empty unless the file is a readable lock or clock. */
  private Optional<String> later(String name, IOSupplier<InputStream> source) throws IOException {
    boolean lock = name.startsWith("worm/") && name.endsWith(".lock");
    if (!lock && !name.startsWith("demo-clock")) {
      return Optional.empty();
    }
    String present = textOf(() -> Files.newInputStream(root.resolve(name)));
    String restored = textOf(source);
    try {
      if (!lock) {
        return Optional.of(
            Duration.parse(present).compareTo(Duration.parse(restored)) >= 0 ? present : restored);
      }
      return Optional.of(
          name.startsWith("worm/ledger/")
              ? laterInstant(present, restored)
              : strongerLock(present, restored));
    } catch (DateTimeParseException | JsonProcessingException e) {
      return Optional.empty();
    }
  }

  private static String strongerLock(String present, String restored)
      throws JsonProcessingException {
    JsonNode one = JSON.readTree(present);
    JsonNode other = JSON.readTree(restored);
    String until =
        laterInstant(one.path("locked_until").asText(), other.path("locked_until").asText());
    return ((ObjectNode) one)
        .put("locked_until", until)
        .put(
            "legal_hold",
            one.path("legal_hold").asBoolean() || other.path("legal_hold").asBoolean())
        .toString();
  }

  private static String laterInstant(String one, String other) {
    return Instant.parse(one).isBefore(Instant.parse(other)) ? other : one;
  }

  private static String hashOf(IOSupplier<InputStream> source) throws IOException {
    try (InputStream bytes = source.get()) {
      return Digests.hex(bytes);
    }
  }

  private static String textOf(IOSupplier<InputStream> source) throws IOException {
    try (InputStream bytes = source.get()) {
      return new String(bytes.readAllBytes(), UTF_8).strip();
    }
  }

  private static String parentOf(String name) {
    return name.substring(0, name.lastIndexOf('/') + 1);
  }
}
