package co.legajo.fixity;

import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.kernel.store.Bytes;
import co.legajo.kernel.store.Uuids;
import co.legajo.worm.CopySource;
import co.legajo.worm.store.CopyId;
import jakarta.enterprise.concurrent.ManagedExecutorService;
import java.io.InputStream;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class ParallelHashingTest {
  private final AtomicInteger readers = new AtomicInteger();

  @Test
  void everyCopyIsReadByNoMoreReadersThanTheSettingAllows() {
    Map<CopyId, CopySource> sources = copies(10);

    assertThat(withThreads(3).sound(sources)).isEqualTo(sources.keySet());
    assertThat(readers).hasValue(3);
  }

  @Test
  void noReaderIsStartedWithNothingToRead() {
    withThreads(8).sound(copies(2));

    assertThat(readers).hasValue(2);
  }

  @Test
  void secondRunStartsNoReaderWhileTheFirstIsReading() throws InterruptedException {
    ParallelHashing hashing = withThreads(1);
    Thread second = new Thread(() -> hashing.sound(copies(1)));
    AtomicInteger readersDuringTheFirst = new AtomicInteger();
    CopySource.Opener startingTheSecond =
        () -> {
          second.start();
          // It either stops to wait for its turn, or runs to its end.
          while (second.getState() == Thread.State.RUNNABLE) {
            Thread.onSpinWait();
          }
          readersDuringTheFirst.set(readers.get());
          return InputStream.nullInputStream();
        };

    hashing.sound(Map.of(new CopyId(Uuids.next()), new CopySource(startingTheSecond, () -> true)));
    second.join();

    assertThat(readersDuringTheFirst).hasValue(1);
    assertThat(readers).hasValue(2);
  }

  /** Its executor counts each reader, and runs it on the caller's thread. */
  private ParallelHashing withThreads(int threads) {
    ParallelHashing hashing = new ParallelHashing();
    hashing.threads = threads;
    hashing.executor =
        (ManagedExecutorService)
            Proxy.newProxyInstance(
                ManagedExecutorService.class.getClassLoader(),
                new Class<?>[] {ManagedExecutorService.class},
                (executor, runAsync, arguments) -> {
                  readers.incrementAndGet();
                  return CompletableFuture.runAsync((Runnable) arguments[0], Runnable::run);
                });
    return hashing;
  }

  private static Map<CopyId, CopySource> copies(int count) {
    Map<CopyId, CopySource> sources = new HashMap<>();
    while (sources.size() < count) {
      sources.put(new CopyId(Uuids.next()), CopySource.of(new Bytes(new byte[] {1})));
    }
    return sources;
  }
}
