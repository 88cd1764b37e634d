package co.legajo.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import co.legajo.kernel.Shares.Share;
import co.legajo.kernel.store.Problem;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SharesTest {
  private static final Duration LONG = Duration.ofMinutes(5);

  private final WaitingCalls calls = new WaitingCalls();
  private final List<String> served = new CopyOnWriteArrayList<>();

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
  void partiesThatWaitTakeTurns() throws Exception {
    Shares shares = new Shares(1, 10);
    Share first = take(shares, "a", LONG);
    for (String party : List.of("a", "a", "a", "b", "b", "c")) {
      waitFor(shares, party);
    }

    first.close();
    calls.finish();

    assertThat(served).containsExactly("b", "c", "a", "b", "a", "a");
  }

  @Test
  void fullQueueRefusesOnlyItsOwnParty() throws Exception {
    Shares shares = new Shares(1, 1);
    Share first = take(shares, "a", LONG);
    waitFor(shares, "a");

    assertThatThrownBy(() -> take(shares, "a", LONG)).isInstanceOf(Problem.class);
    waitFor(shares, "b");
    first.close();
    calls.finish();

    assertThat(served).containsExactly("b", "a");
  }

  private void waitFor(Shares shares, String party) {
    calls.start(
        () -> {
          try (Share unused = take(shares, party, LONG)) {
            return served.add(party);
          }
        });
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
