package co.legajo.content;

import co.legajo.content.store.FileId;
import co.legajo.kernel.DurableFiles;
import co.legajo.kernel.store.TenantId;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Keeps each file at {@code tenant/xx/file}; {@code xx} spreads them over 256 directories. */
public final class DirectoryContentStore implements ContentStore {
  private final Path root;

  public DirectoryContentStore(Path root) {
    this.root = root;
  }

  @Override
  public void put(TenantId tenant, FileId file, InputStream bytes) {
    DurableFiles.publish(path(tenant, file), staging(tenant), bytes::transferTo);
  }

  @Override
  public boolean exists(TenantId tenant, FileId file) {
    // Not Files.exists, which is also false when the disk cannot be read.
    return !Files.notExists(path(tenant, file));
  }

  @Override
  public InputStream open(TenantId tenant, FileId file) {
    return DurableFiles.open(present(tenant, file));
  }

  @Override
  public <T> T inspect(TenantId tenant, FileId file, Function<Path, T> reader) {
    return reader.apply(present(tenant, file));
  }

  @Override
  public void delete(TenantId tenant, FileId file) {
    // A crash in the middle of a repair leaves part of the file here.
    DurableFiles.list(staging(tenant)).stream()
        .filter(partial -> partial.toString().contains(file.value().toString()))
        .forEach(DurableFiles::delete);
    DurableFiles.delete(aside(tenant, file));
    DurableFiles.delete(path(tenant, file));
  }

  @Override
  public void discardPartial(TenantId tenant, Instant before) {
    DurableFiles.list(staging(tenant)).stream()
        .filter(partial -> partial.toFile().lastModified() < before.toEpochMilli())
        .forEach(DurableFiles::delete);
  }

  @Override
  public Stream<Kept> list(TenantId tenant) {
    return DurableFiles.list(root.resolve(tenant.value().toString())).stream()
        .filter(shard -> shard.toFile().getName().length() == 2)
        .flatMap(shard -> DurableFiles.list(shard).stream())
        .flatMap(file -> kept(file).stream());
  }

  @Override
  public void setAside(TenantId tenant, FileId file) {
    if (exists(tenant, file)) {
      DurableFiles.move(path(tenant, file), aside(tenant, file));
    }
  }

  @Override
  public boolean isAside(TenantId tenant, FileId file) {
    return !Files.notExists(aside(tenant, file));
  }

  @Override
  public InputStream openAside(TenantId tenant, FileId file) {
    return DurableFiles.open(aside(tenant, file));
  }

  @Override
  public List<FileId> listAside(TenantId tenant) {
    return DurableFiles.list(aside(tenant)).stream()
        .flatMap(file -> kept(file).stream())
        .map(Kept::file)
        .toList();
  }

  private static Optional<Kept> kept(Path file) {
    try {
      return Kept.named(file.toFile().getName(), Files.getLastModifiedTime(file).toInstant());
    } catch (NoSuchFileException deletedMeanwhile) {
      return Optional.empty();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Path aside(TenantId tenant, FileId file) {
    return aside(tenant).resolve(file.value().toString());
  }

  private Path aside(TenantId tenant) {
    return root.resolve(Path.of(tenant.value().toString(), "aside"));
  }

  private Path present(TenantId tenant, FileId file) {
    if (!exists(tenant, file)) {
      throw ContentStore.missing(file);
    }
    return path(tenant, file);
  }

  private Path path(TenantId tenant, FileId file) {
    String name = file.value().toString();
    return root.resolve(
        Path.of(tenant.value().toString(), name.substring(name.length() - 2), name));
  }

  private Path staging(TenantId tenant) {
    return root.resolve(Path.of(tenant.value().toString(), "partial"));
  }
}
