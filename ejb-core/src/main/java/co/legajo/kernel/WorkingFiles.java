package co.legajo.kernel;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;

/**
 * Makes a download in a temporary file with no name, so that neither its size nor a slow client
 * costs memory. The file is gone once it has been sent, or when the process ends.
 */
@ApplicationScoped
public class WorkingFiles {
  private static final int BUFFER = 64 << 10;

  @Inject DiskFloor floor;

  /** The download can be opened once. */
  public Download of(String nombre, String formato, DurableFiles.Content content) {
    try {
      FileChannel file =
          FileChannel.open(Files.createTempFile("legajo-", ""), READ, WRITE, DELETE_ON_CLOSE);
      try {
        try (OutputStream out = new BufferedOutputStream(new AboveFloor(file), BUFFER)) {
          content.writeTo(out);
        }
        file.position(0);
        return new Download(nombre, formato, file.size(), () -> Channels.newInputStream(file));
      } catch (IOException | RuntimeException e) {
        file.close();
        throw e;
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Small files are made however full the disk is. Closing it leaves the file open. */
  private final class AboveFloor extends OutputStream {
    private final OutputStream file;
    private long unchecked;

    AboveFloor(FileChannel file) {
      this.file = Channels.newOutputStream(file);
    }

    @Override
    public void write(int one) throws IOException {
      write(new byte[] {(byte) one}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      unchecked += length;
      if (unchecked > SteppedInput.STEP) {
        floor.requireRoomForStaff(length);
        unchecked = 0;
      }
      file.write(bytes, offset, length);
    }
  }
}
