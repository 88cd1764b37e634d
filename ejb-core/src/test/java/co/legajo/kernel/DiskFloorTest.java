package co.legajo.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import co.legajo.kernel.store.Problem;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@SuppressWarnings("UnnecessaryAssignment") // There is no container to inject the settings.
class DiskFloorTest {
  private static final long GIB = 1L << 30;

  @Test
  void floorIsAGibibyteButATenthOfASmallDiskUnlessItIsSet() {
    assertThat(DiskFloor.floor(0, 4000 * GIB)).isEqualTo(GIB);
    assertThat(DiskFloor.floor(0, 2 * GIB)).isEqualTo(2 * GIB / 10);
    assertThat(DiskFloor.floor(5 * GIB, 20 * GIB)).isEqualTo(5 * GIB);
  }

  @Test
  void fileThatWouldCrossTheFloorIsRefused(@TempDir Path root) {
    var floor = new DiskFloor();
    floor.data = new DataDirectory();
    floor.data.root = root.toString();
    floor.data.copies = Optional.empty();
    floor.setting = 400;
    long whole = root.toFile().getTotalSpace();

    floor.requireRoomForPublic(1);
    assertThatThrownBy(() -> floor.requireRoomForPublic(whole))
        .isInstanceOfSatisfying(
            Problem.class, full -> assertThat(full.members()).containsEntry("limite", 400L));
    assertThatThrownBy(() -> floor.requireRoomForStaff(whole))
        .isInstanceOfSatisfying(
            Problem.class, full -> assertThat(full.members()).containsEntry("limite", 100L));
    assertThatThrownBy(() -> floor.requireRoomForBacklog(whole))
        .isInstanceOfSatisfying(
            Problem.class, full -> assertThat(full.members()).containsEntry("limite", 800L));
  }
}
