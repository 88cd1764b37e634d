package co.legajo.kernel;

import static java.util.Objects.requireNonNull;

import co.legajo.kernel.store.Uuids;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.Uncheck;

/** Files that appear whole or not at all, and that outlive a power cut once they have appeared. */
public final class DurableFiles {
  private static final int BUFFER = 64 * 1024;
  private static final Set<OpenOption> NEW_FILE =
      Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
  private static final FileAttribute<?> OWNER_ONLY =
      PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------"));

  private DurableFiles() {}

  /** Writes a file in {@code staging}, readable by its owner alone, and then puts it in place. */
  public static void publish(Path target, Path staging, IOConsumer<OutputStream> content) {
    try {
      createDirectories(staging);
      Path partial = staging.resolve("partial-" + target.getFileName() + "-" + Uuids.next());
      try {
        try (FileChannel file = FileChannel.open(partial, NEW_FILE, OWNER_ONLY)) {
          OutputStream out = new BufferedOutputStream(Channels.newOutputStream(file), BUFFER);
          content.accept(out);
          out.flush();
          file.force(true);
        }
        place(partial, target);
      } catch (IOException | RuntimeException | Error e) {
        Files.deleteIfExists(partial);
        throw e;
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static void replace(Path target, byte[] bytes) {
    publish(target, parentOf(target), out -> out.write(bytes));
  }

  public static void move(Path file, Path target) {
    Uncheck.accept(DurableFiles::place, file, target);
    Uncheck.accept(DurableFiles::sync, parentOf(file));
  }

  public static byte[] read(Path file) {
    return Uncheck.apply(Files::readAllBytes, file);
  }

  public static InputStream open(Path file) {
    try {
      return Files.newInputStream(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static void delete(Path file) {
    if (Uncheck.apply(Files::deleteIfExists, file)) {
      Uncheck.accept(DurableFiles::sync, parentOf(file));
    }
  }

  /** The entries of a directory; none if it does not exist. */
  public static List<Path> list(Path directory) {
    try (Stream<Path> entries = Files.list(directory)) {
      return entries.sorted().toList();
    } catch (NoSuchFileException e) {
      return List.of();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void place(Path file, Path target) throws IOException {
    createDirectories(parentOf(target));
    Files.move(file, target, StandardCopyOption.ATOMIC_MOVE);
    sync(parentOf(target));
  }

  private static void createDirectories(Path directory) throws IOException {
    if (!Files.isDirectory(directory)) {
      createDirectories(parentOf(directory));
      Files.createDirectories(directory);
      sync(parentOf(directory));
    }
  }

  private static void sync(Path directory) throws IOException {
    try (FileChannel channel = FileChannel.open(directory)) {
      channel.force(true);
    }
  }

  private static Path parentOf(Path path) {
    return requireNonNull(path.toAbsolutePath().getParent());
  }
}
