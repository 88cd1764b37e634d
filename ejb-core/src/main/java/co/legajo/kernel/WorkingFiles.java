package co.legajo.kernel;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;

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
      NamelessFile file = new NamelessFile();
      try {
        AboveFloor written = new AboveFloor(file.write());
        try (OutputStream out = new BufferedOutputStream(written, BUFFER)) {
          content.writeTo(out);
        }
        return new Download(nombre, formato, written.size, file::readOnce);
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
    private long size;
    private long unchecked;

    AboveFloor(OutputStream file) {
      this.file = file;
    }

    @Override
    public void write(int one) throws IOException {
      write(new byte[] {(byte) one}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      size += length;
      unchecked += length;
      if (unchecked > SteppedInput.STEP) {
        floor.requireRoomForStaff(length);
        unchecked = 0;
      }
      file.write(bytes, offset, length);
    }
  }
}
