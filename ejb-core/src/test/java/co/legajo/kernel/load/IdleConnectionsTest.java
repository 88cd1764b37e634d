package co.legajo.kernel.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class IdleConnectionsTest {
  private final AtomicLong now = new AtomicLong();
  private final IdleConnections idle = new IdleConnections();
  private final List<Object> closed = new ArrayList<>();

  @SuppressWarnings("UnnecessaryAssignment") // No container gives the settings here.
  IdleConnectionsTest() {
    idle.pauseSeconds = 60;
    idle.nanoTime = now::get;
  }

  @Test
  void headersThatTrickleDoNotKeepAConnectionOpen() {
    hear("trickle");
    pass(59);
    hear("trickle");
    assertThat(closed).isEmpty();

    pass(1);

    assertThat(closed).containsExactly("trickle");
  }

  @Test
  void requestMayLastAndItsConnectionThenStartsAfresh() {
    hear("upload");
    idle.requestBegan("upload");
    hear("upload");
    pass(3600);
    idle.requestEnded("upload", () -> closed.add("upload"));
    pass(59);
    assertThat(closed).isEmpty();

    pass(1);

    assertThat(closed).containsExactly("upload");
  }

  @Test
  void oldestGivesWayToOneTooManyAndAClosedOneCountsNoMore() {
    for (int connection = 0; connection < IdleConnections.MOST; connection++) {
      hear(connection);
    }
    idle.closed(5);
    hear("fits");
    assertThat(closed).isEmpty();

    hear("one too many");

    assertThat(closed).containsExactly(0);
  }

  private void hear(Object connection) {
    idle.heardFrom(connection, () -> closed.add(connection));
  }

  private void pass(int seconds) {
    now.addAndGet(Duration.ofSeconds(seconds).toNanos());
    idle.closeOldest();
  }
}
