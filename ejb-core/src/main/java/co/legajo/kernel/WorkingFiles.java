package co.legajo.kernel;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import org.apache.commons.io.function.IOConsumer;

/**
 * Temporary files for requests, so that neither a large reply nor a slow client costs memory. They
 * have no name, and are gone once they are closed or the process ends.
 */
@ApplicationScoped
public class WorkingFiles {
  private static final int BUFFER = 64 << 10;

  @Inject DiskFloor floor;

  /** It cannot grow past {@link DiskFloor}, but a small one is allowed however full the disk is. */
  public NamelessFile open() throws IOException {
    return new NamelessFile(() -> floor.requireRoomForStaff(0));
  }

  /** The download can be opened once. */
  public Download of(String nombre, String formato, IOConsumer<OutputStream> content) {
    try {
      NamelessFile file = open();
      try {
        try (OutputStream out = new BufferedOutputStream(file.write(), BUFFER)) {
          content.accept(out);
        }
        return new Download(nombre, formato, file.size(), file::readOnce);
      } catch (IOException | RuntimeException e) {
        file.close();
        throw e;
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
