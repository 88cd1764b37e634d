package co.legajo.register;

import co.legajo.kernel.store.CounterStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Gives the yearly numbers of expedientes, lotes and transfers. */
@ApplicationScoped
public class YearlyNumbers {
  public static final String EXPEDIENTES = "EXP";
  public static final String LOTES = "LOT";
  public static final String TRANSFERENCIAS = "TRF";

  @Inject CounterStore counters;
  @Inject NumberReservations reservations;

  /** The next number of a sequence, as in {@code 2026-EXP-000001}. */
  public String next(String serie, OffsetDateTime now) {
    return take(serie, now, 1).get(0);
  }

  public List<String> take(String serie, OffsetDateTime now, int count) {
    reservations.requireKnown();
    int last = counters.take(serie, now, count);
    int first = last - count + 1;
    reservations.taken(serie, now.getYear(), first, last);
    return IntStream.rangeClosed(first, last)
        .mapToObj(value -> String.format(Locale.ROOT, "%d-%s-%06d", now.getYear(), serie, value))
        .toList();
  }
}
