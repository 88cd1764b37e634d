package co.legajo.scheduling.job;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What Batch would only find out when a job has an item, or not at all. */
class JobXmlTest {
  private static final Path CLASSES = Path.of("target/classes");

  @Test
  void eachStepClassIsTheReaderOfOneStep() throws Exception {
    List<String> readers = new ArrayList<>();
    for (String job : jobs()) {
      readers.addAll(refs("reader", job));
      assertThat(refs("processor", job))
          .as(job)
          .hasSameSizeAs(refs("reader", job))
          .containsOnly("turnProcessor");
    }
    assertThat(readers).containsExactlyInAnyOrderElementsOf(stepArtifacts());
  }

  @Test
  void onlyTheLastStepFinishesTheEntitiesAndFailsTheJob() throws IOException {
    for (String job : jobs()) {
      assertThat(job).containsOnlyOnce("lastStepListener");
      assertThat(job.substring(job.lastIndexOf("<step ")))
          .contains("lastStepListener", "exit-status=\"" + LastStepListener.ITEMS_FAILED);
    }
  }

  private static List<String> jobs() throws IOException {
    List<String> jobs = new ArrayList<>();
    try (Stream<Path> files = Files.list(CLASSES.resolve("META-INF/batch-jobs"))) {
      for (Path file : files.toList()) {
        jobs.add(Files.readString(file));
      }
    }
    assertThat(jobs).isNotEmpty();
    return jobs;
  }

  private static List<String> refs(String element, String job) {
    return Pattern.compile("<" + element + " ref=\"(\\w+)\"")
        .matcher(job)
        .results()
        .map(match -> match.group(1))
        .toList();
  }

  private static List<String> stepArtifacts() throws Exception {
    List<String> names = new ArrayList<>();
    try (Stream<Path> files = Files.walk(CLASSES)) {
      for (Path file : files.filter(path -> path.toString().endsWith(".class")).toList()) {
        String name = CLASSES.relativize(file).toString().replace(".class", "").replace('/', '.');
        Class<?> type = Class.forName(name, false, JobXmlTest.class.getClassLoader());
        if (type.isAnnotationPresent(BatchArtifact.class) && JobStep.class.isAssignableFrom(type)) {
          String simple = type.getSimpleName();
          names.add(Character.toLowerCase(simple.charAt(0)) + simple.substring(1));
        }
      }
    }
    return names;
  }
}
