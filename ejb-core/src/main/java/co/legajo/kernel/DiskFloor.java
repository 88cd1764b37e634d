package co.legajo.kernel;

import co.legajo.kernel.store.Problem;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.File;
import java.time.Duration;
import java.util.List;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/**
 * Keeps files from taking the last of this node's disks, which the database and the logs need. The
 * public is stopped first, so that staff can go on working.
 */
@ApplicationScoped
public class DiskFloor {
  private static final long USUAL = 1L << 30;

  @Inject DataDirectory data;

  @Inject
  @ConfigProperty(name = "legajo.limit.disk.free.bytes", defaultValue = "0")
  long setting;

  public void requireRoomForPublic(long bytes) {
    requireRoom(bytes, 1);
  }

  /** For mail and for working files too. */
  public void requireRoomForStaff(long bytes) {
    requireRoom(bytes, 0.25);
  }

  /** For the second copies of old files, which could otherwise take all the room for new ones. */
  public void requireRoomForBacklog(long bytes) {
    requireRoom(bytes, 2);
  }

  /**
   * With no setting, the floor is at most a tenth of the disk, or a small disk would accept no
   * file.
   */
  static long floor(long setting, long diskSize) {
    return setting > 0 ? setting : Math.min(USUAL, diskSize / 10);
  }

  private void requireRoom(long bytes, double share) {
    for (File directory : directories()) {
      long left = directory.getUsableSpace() - bytes;
      if (left >= floor(setting, Long.MAX_VALUE) * share) {
        continue;
      }
      long size = directory.getTotalSpace();
      long floor = (long) (floor(setting, size) * share);
      // A directory that does not exist has no size.
      if (size > 0 && left < floor) {
        throw new Problem(
                503,
                "almacen_no_disponible",
                "El servidor no tiene espacio para más archivos: debe conservar "
                    + Sizes.shown(floor)
                    + " libres.")
            .with("limite", floor)
            .retryAfter(Duration.ofMinutes(5));
      }
    }
  }

  /** Each may be on its own disk. Files on their way to S3 wait in the temporary directory. */
  private List<File> directories() {
    return List.of(
        data.resolve("").toFile(),
        data.resolve("content").toFile(),
        data.copies().toFile(),
        new File(System.getProperty("java.io.tmpdir")));
  }
}
