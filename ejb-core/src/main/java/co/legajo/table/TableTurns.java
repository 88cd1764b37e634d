package co.legajo.table;

import static co.legajo.table.Allowance.MIB;

import co.legajo.kernel.LimitedInput;
import co.legajo.kernel.NamelessFile;
import co.legajo.kernel.Scope;
import co.legajo.kernel.Shares;
import co.legajo.kernel.WorkingFiles;
import co.legajo.kernel.store.Problem;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Lets a node import only so many tables at once. An import that turns out large needs a second
 * turn, of which there are only as many as fit the heap, so small ones do not wait behind it.
 */
@ApplicationScoped
public class TableTurns {
  private static final int AT_ONCE = 4;
  private static final int MOST_WAITING = 8;
  private static final Duration PROCESSOR_TIME = Duration.ofSeconds(60);
  // A heap is split among several large imports only once each gets this much.
  private static final long AMPLE_BYTES = 512 * MIB;

  @Inject TableLimits limits;
  @Inject WorkingFiles files;
  @Inject Scope scope;

  private final Duration patience;
  private final int largeAtOnce;
  private final long largeBytes;
  private final Shares turns = new Shares(AT_ONCE, MOST_WAITING);
  private final Shares largeTurns;

  public TableTurns() {
    this(Runtime.getRuntime().maxMemory(), Duration.ofSeconds(10));
  }

  TableTurns(long heap, Duration patience) {
    long forLarge = heap / 8 * 3;
    this.patience = patience;
    this.largeAtOnce = (int) Math.max(1, Math.min(AT_ONCE / 2, forLarge / AMPLE_BYTES));
    this.largeBytes = forLarge / largeAtOnce;
    this.largeTurns = new Shares(largeAtOnce, MOST_WAITING);
  }

  /**
   * Receives the whole body before it takes a turn, so that a slow client holds no turn and no
   * heap.
   *
   * @param refusalCode the code of the 422 for a table that passes a limit
   * @param work reads and stores the table; its result must be small, as it outlives the turn
   */
  public <T> T run(LimitedInput.Body body, String refusalCode, Function<TableFile, T> work) {
    List<Shares.Share> held = new ArrayList<>();
    try (NamelessFile file = files.open()) {
      long size = file.fill(limits.limited(body), Long.MAX_VALUE);
      held.add(take(turns, AT_ONCE, "tablas"));
      Allowance allowance =
          new Allowance(
              largeBytes,
              PROCESSOR_TIME,
              () -> held.add(take(largeTurns, largeAtOnce, "tablas grandes")));
      return work.apply(new TableFile(file::read, size, allowance));
    } catch (TableLimitExceeded past) {
      throw past.refusal(refusalCode);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      held.forEach(Shares.Share::close);
    }
  }

  private Shares.Share take(Shares shares, int size, String what) {
    String cause =
        "El servidor está importando otras %s, y su límite es de %s a la vez entre todas las entidades"
            .formatted(what, size);
    return shares.take(scope.tenant().id(), patience, () -> Problem.busy(cause, size));
  }
}
