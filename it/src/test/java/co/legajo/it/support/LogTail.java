package co.legajo.it.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** What Payara logs from a moment on. */
public record LogTail(Path file, int start) {
  public static LogTail of(Server server) throws IOException {
    Path file = server.data().resolve("logs/server-0.log");
    return new LogTail(file, Math.toIntExact(Files.size(file)));
  }

  /** What requests and background work have logged alike. */
  public String text() throws IOException {
    byte[] all = Files.readAllBytes(file);
    if (all.length >= start) {
      return fromStart(all);
    }
    return fromStart(Files.readAllBytes(file.resolveSibling("server-1.log")))
        + new String(all, UTF_8);
  }

  /**
   * Leaves out the shared server's background work, which can fail at any moment over what an
   * earlier test left behind. On any other server this is the whole text.
   */
  public String ofRequests() throws IOException {
    String text = text();
    // A line that is still being written lacks its mark.
    return text.substring(0, text.lastIndexOf('\n') + 1)
        .lines()
        .filter(line -> !line.endsWith(BackgroundMarks.MARK))
        .collect(Collectors.joining("\n"));
  }

  /** The first line of each warning and error of {@link #ofRequests}. */
  public List<String> complaints() throws IOException {
    return ofRequests()
        .lines()
        .filter(line -> line.matches("\\d\\S+ (WARNING|SEVERE) .*"))
        .toList();
  }

  private String fromStart(byte[] all) {
    return new String(all, start, all.length - start, UTF_8);
  }
}
