package co.legajo.extraction;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Reads files one at a time in a child JVM, so that none can exhaust or hang the server. The child
 * is started when needed, and ended when it has been idle for a while.
 */
public final class Extractor implements AutoCloseable {
  private static final long IDLE_MINUTES = 5;

  private final String classPath;
  private final int heapMib;
  private final ExtractionMode reading;
  private volatile @Nullable WorkerProcess child;
  private CompletableFuture<Boolean> idleTimer = new CompletableFuture<>();

  public Extractor(String classPath, int heapMib, ExtractionMode reading) {
    this.classPath = classPath;
    this.heapMib = heapMib;
    this.reading = reading;
  }

  /** The jars beside this one: a server unpacks them into one directory, from a WAR or an EAR. */
  public static String deployedLibraries() {
    try {
      return Path.of(Extractor.class.getProtectionDomain().getCodeSource().getLocation().toURI())
          .resolveSibling("*")
          .toString();
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Throws only for what is not the file's fault, and may go better another time. */
  public ExtractedText read(Path file, Duration limit) {
    return read(file, "", limit);
  }

  /** Whether the child has outlived its last file, and so remembers the earlier ones. */
  public boolean isRunning() {
    WorkerProcess running = child;
    return running != null && running.isAlive();
  }

  /** For a mode that takes instructions. */
  public synchronized ExtractedText read(Path file, String instruction, Duration limit) {
    try {
      WorkerProcess running = child;
      if (!idleTimer.complete(true) || running == null || !running.isAlive()) {
        close();
        running = new WorkerProcess(classPath, heapMib, reading);
        child = running;
      }
      try {
        // Resolved, so that a path under /proc/self names this process and not the child.
        return running.read(
            file.resolveSibling(".").toRealPath().resolve(file.getFileName()), instruction, limit);
      } finally {
        idleTimer = running.endUnlessWithin(Duration.ofMinutes(IDLE_MINUTES));
      }
    } catch (IOException e) {
      close();
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    WorkerProcess running = child;
    if (running != null) {
      running.end();
    }
  }
}
