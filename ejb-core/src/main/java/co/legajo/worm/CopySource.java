package co.legajo.worm;

import co.legajo.kernel.Failures;
import co.legajo.kernel.VerifiedInput;
import co.legajo.kernel.store.Bytes;
import co.legajo.kernel.store.Problem;
import co.legajo.worm.store.Dano;
import co.legajo.worm.store.WormObject;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * A place that should hold certain bytes, readable from any thread. {@code present} asks the store
 * whether it has them, and throws if the store is down, since an outage is not damage.
 */
public record CopySource(Opener opener, BooleanSupplier present) {
  /** Gives a stream that fails before its end unless the bytes are right. */
  public interface Opener {
    InputStream open() throws IOException;
  }

  public static CopySource of(Bytes verified) {
    return new CopySource(() -> new ByteArrayInputStream(verified.value()), () -> true);
  }

  public static CopySource of(
      WormStore store, WormStore.Key key, String version, WormObject object) {
    return new CopySource(
        () -> VerifiedInput.of(store.open(key, version), object.tamano(), object.sha256()),
        () -> store.has(key, version));
  }

  /** A source whose store is down is skipped. Its outage is thrown only if no other is sound. */
  public static Optional<CopySource> firstSound(List<CopySource> sources) {
    Problem outage = null;
    for (CopySource source : sources) {
      try {
        if (source.sound()) {
          return Optional.of(source);
        }
      } catch (Problem e) {
        outage = e;
      }
    }
    if (outage != null) {
      throw outage;
    }
    return Optional.empty();
  }

  public boolean sound() {
    return damage(UnaryOperator.identity()).isEmpty();
  }

  /** As {@link #sound}, but a read that breaks off is an outage: it tells nothing of the bytes. */
  boolean soundBeyondDoubt() {
    Optional<Dano> damage = damage(UnaryOperator.identity());
    if (damage.equals(Optional.of(Dano.ILEGIBLE))) {
      throw Problem.storeUnavailable();
    }
    return damage.isEmpty();
  }

  /** Reads every byte, through a filter. It throws if the store refuses or breaks off the read. */
  public Optional<Dano> damage(UnaryOperator<InputStream> filter) {
    try (InputStream bytes = filter.apply(opener.open())) {
      byte[] buffer = new byte[1 << 15];
      int count;
      do {
        count = bytes.read(buffer);
      } while (count >= 0);
      return Optional.empty();
    } catch (VerifiedInput.Mismatch e) {
      return Optional.of(e.truncated() ? Dano.TRUNCADA : Dano.ALTERADA);
    } catch (IOException | RuntimeException e) {
      Optional<Problem> outage = Failures.outageIn(e);
      if (outage.isPresent()) {
        throw outage.get();
      }
      boolean missing =
          !present.getAsBoolean() || Failures.find(e, NoSuchFileException.class).isPresent();
      return Optional.of(missing ? Dano.AUSENTE : Dano.ILEGIBLE);
    }
  }

  /** For what is small enough to keep in a row. */
  public Bytes bytes() {
    return read(Bytes::readFrom);
  }

  public <T> T read(Function<InputStream, T> reader) {
    try (InputStream bytes = opener.open()) {
      return reader.apply(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
