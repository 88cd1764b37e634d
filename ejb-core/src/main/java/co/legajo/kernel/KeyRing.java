package co.legajo.kernel;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;

/** The installation's secrets, each made the first time that it is needed. */
@ApplicationScoped
public class KeyRing {

  @Inject DataDirectory data;

  private final Map<String, byte[]> known = new ConcurrentHashMap<>();

  public byte[] key(String name, Supplier<byte[]> generator) {
    return known.computeIfAbsent(name, absent -> readOrCreate(name, generator));
  }

  /**
   * An HMAC, so that not even a short text can be guessed from it without the installation's key.
   */
  public String digest(String text) {
    return new HmacUtils(HmacAlgorithms.HMAC_SHA_256, digestKey()).hmacHex(text);
  }

  /** Makes the keys that are still missing, and names all those in use. */
  public Set<String> complete() {
    digestKey();
    encryptionKey();
    return Set.copyOf(known.keySet());
  }

  byte[] encryptionKey() {
    return key("secrets.key", () -> RandomValues.bytes(32));
  }

  private byte[] digestKey() {
    return key("digest.key", () -> RandomValues.bytes(32));
  }

  /** Under a file lock, so that nodes that start together agree on one key. */
  private byte[] readOrCreate(String name, Supplier<byte[]> generator) {
    Path directory = data.resolve("keys");
    Path file = directory.resolve(name);
    return DirectoryLock.holding(
        directory,
        () -> {
          if (!Files.exists(file)) {
            DurableFiles.replace(file, generator.get());
          }
          return DurableFiles.read(file);
        });
  }
}
