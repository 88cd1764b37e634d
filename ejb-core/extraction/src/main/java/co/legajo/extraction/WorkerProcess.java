package co.legajo.extraction;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/**
 * The server's side of one running {@link Worker}: starts it, sends it files, and ends it at a
 * limit.
 */
final class WorkerProcess {
  private static final Duration START = Duration.ofMinutes(1);
  private static final int OUT_OF_MEMORY = 3;
  private static final Pattern CONTROLS = Pattern.compile("[\\p{Cc}\\p{Cs}&&[^\\s]]");
  private static final Pattern LINE_BREAKS = Pattern.compile(" ?\\R\\s*+");
  private static final Pattern BLANKS = Pattern.compile("\\h++");

  private final ScratchDirectory scratch;
  private final Process process;
  private final DataInputStream replies;
  private final DataOutputStream requests;
  private boolean ready;

  WorkerProcess(String classPath, int heapMib, ExtractionMode reading) throws IOException {
    scratch = ScratchDirectory.create();
    ProcessBuilder command =
        new ProcessBuilder(
                "nice",
                "-n",
                "5",
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + heapMib + "m",
                "-XX:+ExitOnOutOfMemoryError",
                "-XX:+UseSerialGC",
                // The slow compiler pays only after many files, or on a long one.
                "-XX:Tier4InvocationThreshold=25000",
                "-XX:Tier4MinInvocationThreshold=3000",
                "-XX:Tier4CompileThreshold=75000",
                "-XX:Tier4BackEdgeThreshold=200000",
                "-XX:-UsePerfData",
                "-XX:-CreateCoredumpOnCrash",
                "-XX:+DisplayVMOutputToStderr",
                "-Xlog:disable",
                "-Djava.awt.headless=true",
                "-Djava.io.tmpdir=" + scratch.directory(),
                "-Dpdfbox.fontcache=" + scratch.directory(),
                "-cp",
                classPath,
                Worker.class.getName(),
                reading.name())
            .directory(scratch.directory().toFile())
            // Parsers quote the file in their logs.
            .redirectError(ProcessBuilder.Redirect.DISCARD);
    // The server's environment holds its secrets.
    command.environment().keySet().retainAll(Set.of("PATH", "TESSDATA_PREFIX"));
    command.environment().put("LC_ALL", "C.UTF-8");
    process = command.start();
    replies = new DataInputStream(process.getInputStream());
    requests = new DataOutputStream(process.getOutputStream());
  }

  boolean isAlive() {
    return process.isAlive();
  }

  ExtractedText read(Path file, String instruction, Duration limit) throws IOException {
    awaitReady();
    StringBuilder text = new StringBuilder();
    CompletableFuture<Boolean> inTime = endUnlessWithin(limit);
    try {
      requests.writeUTF(file.toString());
      requests.writeUTF(instruction);
      requests.flush();
      for (String part = replies.readUTF(); !part.isEmpty(); part = replies.readUTF()) {
        text.append(part);
        if (text.length() > ExtractedText.MOST_CHARACTERS) {
          end();
          return cutShort(text);
        }
      }
      ExtractedText.Ending ending = ExtractedText.Ending.valueOf(replies.readUTF());
      return new ExtractedText(tidy(text), ending, replies.readBoolean());
    } catch (IOException died) {
      boolean late = !inTime.complete(true);
      if (!late && exitStatus() != OUT_OF_MEMORY) {
        throw new IOException("The text extractor ended with status " + exitStatus(), died);
      }
      end();
      return cutShort(text);
    } finally {
      if (!inTime.complete(true) && !inTime.join()) {
        end();
      }
      scratch.empty();
    }
  }

  /** Ends the child at the limit, unless the result is first completed with true. */
  CompletableFuture<Boolean> endUnlessWithin(Duration limit) {
    CompletableFuture<Boolean> spared = new CompletableFuture<>();
    var unused =
        spared
            .completeOnTimeout(false, limit.toMillis(), TimeUnit.MILLISECONDS)
            .thenAccept(
                inTime -> {
                  if (!inTime) {
                    end();
                  }
                });
    return spared;
  }

  synchronized void end() {
    List<ProcessHandle> programs = process.descendants().toList();
    process.destroyForcibly();
    programs.forEach(ProcessHandle::destroyForcibly);
    process.onExit().join();
    scratch.remove();
  }

  private void awaitReady() throws IOException {
    if (!ready) {
      CompletableFuture<Boolean> started = endUnlessWithin(START);
      try {
        ready = replies.readBoolean();
      } catch (EOFException e) {
        throw new IOException("The text extractor did not start: status " + exitStatus(), e);
      } finally {
        started.complete(true);
      }
    }
  }

  private int exitStatus() {
    CompletableFuture<Boolean> exited = endUnlessWithin(START);
    int status = process.onExit().join().exitValue();
    exited.complete(true);
    return status;
  }

  private static ExtractedText cutShort(StringBuilder text) {
    text.setLength(Math.min(text.length(), ExtractedText.MOST_CHARACTERS));
    return new ExtractedText(tidy(text), ExtractedText.Ending.CUT_SHORT, false);
  }

  /** PostgreSQL cannot store a NUL, nor half of a surrogate pair. */
  private static String tidy(CharSequence text) {
    String spaced = BLANKS.matcher(CONTROLS.matcher(text).replaceAll(" ")).replaceAll(" ");
    return LINE_BREAKS.matcher(spaced).replaceAll("\n").strip();
  }
}
