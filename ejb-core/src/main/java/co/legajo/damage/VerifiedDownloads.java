package co.legajo.damage;

import co.legajo.content.store.WormObjectId;
import co.legajo.kernel.Admission;
import co.legajo.kernel.Download;
import co.legajo.kernel.Scope;
import co.legajo.kernel.Sha256;
import co.legajo.kernel.VerifiedInput;
import co.legajo.kernel.store.Bytes;
import co.legajo.kernel.store.Identifier;
import co.legajo.kernel.store.Problem;
import co.legajo.tenant.Transactions;
import co.legajo.worm.store.WormObjectStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;

/**
 * Serves stored bytes only if they match their hash. A small file is checked before the answer
 * starts. A large one is checked as it is sent, and is cut off before its end if it is damaged.
 */
@ApplicationScoped
public class VerifiedDownloads {

  private static final Logger LOG = Logger.getLogger(VerifiedDownloads.class.getName());
  private static final int READ_ONCE = 64 * 1024;

  @Inject DamageReports damaged;
  @Inject WormObjectStore objects;
  @Inject Transactions transactions;
  @Inject Scope scope;

  public Download of(Identifier copy, String sha256, Download stored) {
    Admission admission = scope.admission();
    Supplier<Problem> suspicion = () -> suspect(admission, copy);
    boolean hopeless = stored.tamano() > Download.JUDGED_AHEAD && damaged.includes(copy);
    return new Download(
        stored.nombre(),
        stored.formato(),
        stored.tamano(),
        () -> {
          if (hopeless) {
            throw suspicion.get();
          }
          try {
            return started(stored, sha256, suspicion);
          } catch (IOException | RuntimeException e) {
            if (e instanceof Problem outage && outage.status() == 503) {
              throw outage;
            }
            LOG.log(Level.WARNING, e, () -> "Copy " + copy.value() + " cannot be served");
            throw suspicion.get();
          }
        });
  }

  /**
   * The database's copy of a write-once object. If it lacks the announced hash, opening the
   * download asks for a repair and throws the refusal.
   */
  public Download original(Identifier row, Bytes bytes, String fileName, String mediaType) {
    Optional<WormObjectId> wrong = toRepair(row, bytes);
    if (wrong.isEmpty()) {
      return Download.of(fileName, mediaType, bytes.value());
    }
    Admission admission = scope.admission();
    return new Download(
        fileName,
        mediaType,
        bytes.value().length,
        () -> {
          throw suspect(admission, wrong.get());
        });
  }

  /** Call it in no transaction, so that the request for a repair commits although it throws. */
  public void requireSound(Identifier row, Bytes bytes) {
    Optional<Problem> refusal = transactions.get(() -> toRepair(row, bytes).map(damaged::suspect));
    if (refusal.isPresent()) {
      throw refusal.get();
    }
  }

  /** Empty if the bytes are right. Throws if they are wrong and the WORM store has no copy. */
  private Optional<WormObjectId> toRepair(Identifier row, Bytes bytes) {
    if (objects.announced(row, Sha256.of(bytes.value()))) {
      return Optional.empty();
    }
    return Optional.of(
        objects
            .madeFrom(row)
            .filter(object -> object.versionId() != null)
            .orElseThrow(DamageReports::noSoundCopy)
            .id());
  }

  /**
   * The start is read twice, to check it and then to send it, so that a slow client holds no heap.
   */
  private static InputStream started(Download stored, String sha256, Supplier<Problem> suspicion)
      throws IOException {
    try (InputStream ahead = verified(stored, sha256)) {
      if (stored.tamano() <= READ_ONCE) {
        return new ByteArrayInputStream(ahead.readAllBytes());
      }
      ahead.skipNBytes(Math.min(stored.tamano(), Download.JUDGED_AHEAD));
    }
    return new FilterInputStream(verified(stored, sha256)) {
      @Override
      public int read(byte[] buffer, int offset, int length) throws IOException {
        try {
          return super.read(buffer, offset, length);
        } catch (IOException e) {
          e.addSuppressed(suspicion.get());
          throw e;
        }
      }
    };
  }

  private static InputStream verified(Download stored, String sha256) {
    return VerifiedInput.of(stored.content().get(), stored.tamano(), sha256);
  }

  /** The use case has returned by now, so its claim passes the gate again. */
  private Problem suspect(Admission admission, Identifier copy) {
    Scope.Exit exit = scope.enter(admission);
    try {
      return transactions.get(() -> damaged.suspect(copy));
    } finally {
      exit.leave();
    }
  }
}
