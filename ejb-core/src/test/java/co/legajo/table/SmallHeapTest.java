package co.legajo.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the estimates of an {@link Allowance} to a real heap, which is little larger. */
@Tag("full")
class SmallHeapTest {
  // The young generation, the libraries, and what no allowance counts.
  private static final int MARGIN_MIB = 20;

  @TempDir Path folder;

  @Test
  void noShapeOfFileTakesMoreThanItsAllowance() throws Exception {
    assertOutcomes(24, SwollenShapes.all());
  }

  /** The allowance is that of a server with a heap of 512 MiB. */
  @Test
  void largestTablesAreRead() throws Exception {
    assertOutcomes(185, LargestShapes.all());
  }

  private void assertOutcomes(int allowanceMib, List<Shape> shapes)
      throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + (allowanceMib + MARGIN_MIB) + "m",
                "-Xmn8m",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                ReadingProcess.class.getName(),
                Integer.toString(allowanceMib)));
    for (Shape shape : shapes) {
      byte[] file = shape.file().get();
      assertThat(file.length).as(shape.name()).isLessThanOrEqualTo(20 << 20);
      command.add(Files.write(path(shape, ""), file).toString());
    }
    Path log = folder.resolve("log");
    Process reader =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile()).start();

    int status = reader.waitFor();

    assertThat(status).as(Files.readString(log)).isZero();
    SoftAssertions all = new SoftAssertions();
    for (Shape shape : shapes) {
      all.assertThat(Files.readString(path(shape, ".txt")))
          .as(shape.name())
          .contains(shape.outcome());
    }
    all.assertAll();
  }

  private Path path(Shape shape, String ending) {
    return folder.resolve(shape.name().replaceAll("\\W", "-") + ending);
  }
}
