package co.legajo.content;

import co.legajo.kernel.DiskFloor;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/**
 * What staff may bring. It ignores the declared length, because with S3 only a part of the file is
 * ever on this node's disk.
 */
@ApplicationScoped
public class StaffAllowance implements UploadIntake.Allowance {
  @Inject DiskFloor floor;

  @Inject
  @ConfigProperty(name = "legajo.limit.upload.bytes", defaultValue = "2147483648")
  long limit;

  long bytesOfAFile() {
    return limit;
  }

  @Override
  public void requireRoom(long bytes) {
    floor.requireRoomForStaff(0);
  }

  @Override
  public void take(long arrived) {
    floor.requireRoomForStaff(0);
  }
}
