package co.legajo.it.support;

import static co.legajo.it.support.Patience.await;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;

/** What a Payara is doing, as a dump of its threads shows it. */
public record PayaraThreads(ProcessHandle payara) {
  /** Until none is reading from a client or writing to one. */
  public void awaitNoTransfer() {
    await().pollInterval(Duration.ofSeconds(1)).until(() -> !threads().contains("ClientWaits"));
  }

  private String threads() throws IOException {
    String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
    Process dump = new ProcessBuilder(jcmd, String.valueOf(payara.pid()), "Thread.print").start();
    String text = new String(dump.getInputStream().readAllBytes(), UTF_8);
    assertThat(text).contains("http-thread-pool");
    return text;
  }
}
