package co.legajo.launcher;

import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/**
 * The Payara and PostgreSQL processes of one data directory. They are found by the directory they
 * run from: after a crash, a recorded pid could be missing or belong to another program.
 */
public record ServerProcesses(DataDirectory directory) {
  private static final Duration GRACE = Duration.ofSeconds(45);

  /** Stops Payara first, so that its work in progress can still commit. It ignores interrupts. */
  public void stop() throws IOException {
    running(this::isPayara).forEach(ProcessHandle::destroy);
    awaitEnd(this::isPayara);
    for (ProcessHandle process : running(this::isPostgres)) {
      if (process.parent().filter(this::isPostgres).isEmpty()) {
        // PostgreSQL's fast shutdown. SIGTERM would wait for every client.
        signal("INT", process);
      }
    }
    awaitEnd(this::isPostgres);
  }

  /** Java sends only SIGTERM and SIGKILL. */
  static void signal(String name, ProcessHandle process) throws IOException {
    new ProcessBuilder("/bin/sh", "-c", "kill -" + name + " " + process.pid())
        .start()
        .onExit()
        .join();
  }

  boolean anyRunning() {
    return !running(process -> isPayara(process) || isPostgres(process)).isEmpty();
  }

  private void awaitEnd(Predicate<ProcessHandle> kind) {
    long start = System.nanoTime();
    for (var left = running(kind); !left.isEmpty(); left = running(kind)) {
      if (System.nanoTime() - start > 2 * GRACE.toNanos()) {
        throw new Refusal(
            "el proceso %s no termina ni con SIGKILL; revise el disco de %s."
                .formatted(left.get(0).pid(), directory.root()));
      }
      if (System.nanoTime() - start > GRACE.toNanos()) {
        left.forEach(ProcessHandle::destroyForcibly);
      }
      new CompletableFuture<Boolean>().completeOnTimeout(true, 100, TimeUnit.MILLISECONDS).join();
    }
  }

  private static List<ProcessHandle> running(Predicate<ProcessHandle> kind) {
    return ProcessHandle.allProcesses().filter(kind).toList();
  }

  private boolean isPayara(ProcessHandle process) {
    List<String> arguments = process.info().arguments().map(List::of).orElse(List.of());
    return Collections.indexOfSubList(
            arguments, List.of("--rootdir", directory.payara().toString()))
        >= 0;
  }

  private boolean isPostgres(ProcessHandle process) {
    return process.info().command().orElse("").startsWith(directory.postgres() + "/");
  }
}
