package co.legajo.launcher;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Objects;
import org.apache.commons.io.function.IOConsumer;

/** Files that only their owner can read, and that a crash leaves whole or absent. */
final class PrivateFiles {
  private PrivateFiles() {}

  /** Leaves alone a directory that exists, or a link to one. */
  static Path createDirectory(Path directory) throws IOException {
    var ownerOnly =
        PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------"));
    return Files.isDirectory(directory) ? directory : Files.createDirectories(directory, ownerOnly);
  }

  static Path write(Path file, String text) throws IOException {
    return write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
  }

  static Path write(Path file, IOConsumer<OutputStream> content) throws IOException {
    Path draft = Files.createTempFile(parent(file), "partial-", "");
    try (var channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
      content.accept(Channels.newOutputStream(channel));
      channel.force(true);
      publish(draft, file);
      return file;
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  static void publish(Path draft, Path target) throws IOException {
    Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    try (var directory = FileChannel.open(parent(target))) {
      directory.force(true);
    }
  }

  /** The random password kept in the file, which is made on first use. */
  static String password(Path file) throws IOException {
    if (Files.notExists(file)) {
      write(file, HexFormat.of().formatHex(new SecureRandom().generateSeed(16)));
    }
    return Files.readString(file).strip();
  }

  private static Path parent(Path file) {
    return Objects.requireNonNull(file.getParent());
  }
}
