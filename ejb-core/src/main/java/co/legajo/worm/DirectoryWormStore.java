package co.legajo.worm;

import static java.nio.charset.StandardCharsets.UTF_8;

import co.legajo.content.store.WormObjectId;
import co.legajo.kernel.DurableFiles;
import co.legajo.kernel.store.Json;
import co.legajo.kernel.store.TenantId;
import co.legajo.kernel.store.Uuids;
import co.legajo.worm.store.Dano;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Keeps each version at {@code tenant/object/version}, with its lock in a file beside it. Only this
 * code enforces the locks: whoever can write to the directory can break them.
 */
public final class DirectoryWormStore implements WormStore {
  private static final String LOCK = ".lock";
  private static final String PARTIAL = ".partial";

  private static final Pattern PART_OF_VERSION =
      Pattern.compile("([0-9a-f-]{36})(\\.lock|\\.partial)?");

  private final Path root;
  private final Supplier<Instant> clock;
  private final long openedAt = System.currentTimeMillis();

  public DirectoryWormStore(Path root, Supplier<Instant> clock) {
    this.root = root;
    this.clock = clock;
  }

  /** The lock is written first, so that a crash leaves no bytes unlocked. */
  @Override
  public String put(Key key, InputStream bytes, Instant lockedUntil) {
    discardCrashed(key);
    Version version = new Version(Uuids.next().toString(), lockedUntil, false);
    save(key, version);
    try {
      DurableFiles.publish(
          directory(key).resolve(version.id()), staging(key, version.id()), bytes::transferTo);
    } catch (RuntimeException failure) {
      remove(key, version.id());
      throw failure;
    }
    DurableFiles.delete(staging(key, version.id()));
    return version.id();
  }

  @Override
  public List<Version> versions(Key key) {
    return idsOf(key).stream().map(id -> lockOf(key, id).orElseGet(() -> unlocked(id))).toList();
  }

  @Override
  public List<WormObjectId> list(TenantId tenant) {
    return Key.objectsAmong(
        DurableFiles.list(root.resolve(tenant.value().toString())).stream()
            .map(object -> object.toFile().getName()));
  }

  @Override
  public InputStream open(Key key, String version) {
    return DurableFiles.open(directory(key).resolve(version));
  }

  @Override
  public synchronized void extendLock(Key key, String version, Instant until) {
    Version present = present(key, version);
    if (until.isAfter(present.lockedUntil())) {
      save(key, new Version(version, until, present.legalHold()));
    }
  }

  @Override
  public synchronized void cutBackLocks(Key key, Instant until) {
    versions(key).stream()
        .filter(version -> version.lockedUntil().isAfter(until))
        .forEach(version -> save(key, new Version(version.id(), until, version.legalHold())));
  }

  @Override
  public synchronized void setLegalHold(Key key, String version, boolean held) {
    Version present = present(key, version);
    if (held != present.legalHold()) {
      save(key, new Version(version, present.lockedUntil(), held));
    }
  }

  @Override
  public Optional<Dano> lockDamage(Key key, String current, Instant due) {
    for (String id : idsOf(key)) {
      Optional<Version> lock = lockOf(key, id);
      if (lock.isEmpty()) {
        return Optional.of(Files.exists(lockFile(key, id)) ? Dano.ILEGIBLE : Dano.AUSENTE);
      }
      if (id.equals(current) && lock.get().lockedUntil().isBefore(due)) {
        return Optional.of(Dano.ALTERADA);
      }
    }
    return Optional.empty();
  }

  @Override
  public synchronized void delete(Key key, String version) {
    if (idsOf(key).contains(version)) {
      present(key, version).requireDestroyable(key, clock.get());
      remove(key, version);
    }
  }

  @Override
  public Ledger ledger(UUID installation, TenantId tenant) {
    return new DirectoryLedger(
        root.resolve(Path.of("ledger", installation.toString(), tenant.value().toString())));
  }

  /** Removes the uploads that an earlier process left unfinished. */
  private void discardCrashed(Key key) {
    for (Path entry : DurableFiles.list(directory(key))) {
      String name = entry.toFile().getName();
      if (name.endsWith(PARTIAL)
          && DurableFiles.list(entry).stream()
              .anyMatch(part -> part.toFile().lastModified() < openedAt)) {
        remove(key, name.replace(PARTIAL, ""));
      }
    }
  }

  private synchronized void remove(Key key, String version) {
    DurableFiles.list(staging(key, version)).forEach(DurableFiles::delete);
    DurableFiles.delete(staging(key, version));
    DurableFiles.delete(directory(key).resolve(version));
    DurableFiles.delete(lockFile(key, version));
    if (DurableFiles.list(directory(key)).isEmpty()) {
      DurableFiles.delete(directory(key));
    }
  }

  private void save(Key key, Version version) {
    DurableFiles.replace(lockFile(key, version.id()), Json.write(version).getBytes(UTF_8));
  }

  /** A version exists while any of its files does. */
  private List<String> idsOf(Key key) {
    return DurableFiles.list(directory(key)).stream()
        .map(file -> PART_OF_VERSION.matcher(file.toFile().getName()))
        .filter(Matcher::matches)
        .map(name -> name.group(1))
        .distinct()
        .toList();
  }

  private Version present(Key key, String version) {
    if (!idsOf(key).contains(version)) {
      throw new UncheckedIOException(
          new NoSuchFileException(directory(key).resolve(version).toString()));
    }
    return lockOf(key, version).orElseGet(() -> unlocked(version));
  }

  /** Empty if the file is gone or is not this version's lock. A disk that fails is an error. */
  private Optional<Version> lockOf(Key key, String version) {
    try {
      String json = new String(Files.readAllBytes(lockFile(key, version)), UTF_8);
      return Optional.ofNullable(Json.read(json, Version.class))
          .filter(lock -> version.equals(lock.id()) && lock.lockedUntil() != null);
    } catch (NoSuchFileException | IllegalStateException lost) {
      return Optional.empty();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Version unlocked(String version) {
    return new Version(version, Instant.EPOCH, false);
  }

  private Path lockFile(Key key, String version) {
    return directory(key).resolve(version + LOCK);
  }

  private Path staging(Key key, String version) {
    return directory(key).resolve(version + PARTIAL);
  }

  private Path directory(Key key) {
    return root.resolve(Path.of(key.tenant().value().toString(), key.object().value().toString()));
  }
}
