package co.legajo.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import co.legajo.kernel.Shares.Share;
import co.legajo.kernel.store.Problem;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SharesTest {
  private static final Duration LONG = Duration.ofMinutes(5);

  @Test
  void eachPartyGetsHalfOfWhatIsLeft() {
    Shares shares = new Shares(16, 0);

    assertThat(List.of("a", "b", "c", "d", "e", "f"))
        .map(party -> takeAll(shares, party).size())
        .containsExactly(8, 4, 2, 1, 1, 0);
  }

  @Property(seed = "12", tries = 300)
  void partyIsServedExactlyWhenItHoldsFewerThanAreFree(@ForAll long seed) {
    Random random = new Random(seed);
    int size = 1 + random.nextInt(20);
    Shares shares = new Shares(size, random.nextInt(3));
    List<Map.Entry<Integer, Share>> held = new ArrayList<>();
    for (int step = 0; step < 100; step++) {
      int party = random.nextInt(4);
      long own = held.stream().filter(one -> one.getKey() == party).count();
      if (!held.isEmpty() && random.nextInt(3) == 0) {
        held.remove(random.nextInt(held.size())).getValue().close();
      } else if (own < size - held.size()) {
        held.add(Map.entry(party, take(shares, party, Duration.ZERO)));
      } else {
        assertThatThrownBy(() -> take(shares, party, Duration.ZERO)).isInstanceOf(Problem.class);
      }
    }
    held.forEach(one -> one.getValue().close());
    assertThat(takeAll(shares, "alone")).hasSize((size + 1) / 2);
  }

  @Test
  void partiesThatWaitTakeTurns() throws InterruptedException {
    Shares shares = new Shares(1, 10);
    Share first = take(shares, "a", LONG);
    List<String> served = new CopyOnWriteArrayList<>();
    List<Thread> waiters = new ArrayList<>();
    for (String party : List.of("a", "a", "a", "b", "b", "c")) {
      waiters.add(waitFor(shares, party, served));
    }

    first.close();
    for (Thread waiter : waiters) {
      waiter.join();
    }

    assertThat(served).containsExactly("b", "c", "a", "b", "a", "a");
  }

  @Test
  void fullQueueRefusesOnlyItsOwnParty() throws InterruptedException {
    Shares shares = new Shares(1, 1);
    Share first = take(shares, "a", LONG);
    List<String> served = Collections.synchronizedList(new ArrayList<>());
    Thread queued = waitFor(shares, "a", served);

    assertThatThrownBy(() -> take(shares, "a", LONG)).isInstanceOf(Problem.class);
    Thread other = waitFor(shares, "b", served);
    first.close();
    queued.join();
    other.join();

    assertThat(served).containsExactly("b", "a");
  }

  private static Thread waitFor(Shares shares, String party, List<String> served) {
    Thread waiter =
        new Thread(
            () -> {
              try (Share unused = take(shares, party, LONG)) {
                served.add(party);
              }
            });
    waiter.start();
    while (waiter.isAlive() && waiter.getState() != Thread.State.TIMED_WAITING) {
      Thread.onSpinWait();
    }
    return waiter;
  }

  private static List<Share> takeAll(Shares shares, String party) {
    List<Share> taken = new ArrayList<>();
    try {
      while (true) {
        taken.add(take(shares, party, Duration.ZERO));
      }
    } catch (Problem refused) {
      return taken;
    }
  }

  private static Share take(Shares shares, Object party, Duration patience) {
    return shares.take(party, patience, () -> Problem.busy("Ocupado", 1));
  }
}
