package co.legajo.register;

import co.legajo.kernel.store.CounterStore;
import co.legajo.kernel.store.Later;
import co.legajo.kernel.store.Problem;
import co.legajo.outage.store.RestorationStore;
import co.legajo.records.store.TipoRadicado;
import co.legajo.worm.EntityLedger;
import co.legajo.worm.store.LedgerKind;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Reserves numbers in blocks and writes each block to the ledger, so that a restored database
 * cannot issue a number twice.
 */
@ApplicationScoped
public class NumberReservations {
  private static final Duration RETRY_AFTER = Duration.ofMinutes(15);

  @Inject CounterStore counters;
  @Inject RestorationStore restorations;
  @Inject EntityLedger ledger;

  /** Refuses after a restore, until an administrator has confirmed where the numbers go on. */
  public void requireKnown() {
    requirementOfKnown().run();
  }

  /** The same in two steps, so that its statement travels with those that follow. */
  Runnable requirementOfKnown() {
    Later<Boolean> restored = restorations.anyPendingLater();
    return () -> refuseIf(restored.get());
  }

  private static void refuseIf(boolean restored) {
    if (restored) {
      throw new Problem(
              503,
              "numeracion_por_confirmar",
              "La base de datos fue restaurada: no se asignan números hasta que un ADMIN de la entidad confirme los siguientes.")
          .retryAfter(RETRY_AFTER);
    }
  }

  /** Call it before the transaction that took the numbers commits. */
  public void taken(String serie, int year, int first, int last) {
    if (ReservedNumbers.startsWithin(first, last)) {
      reserve(serie, year, last);
    }
  }

  public List<Sequence> sequences(int year) {
    Map<String, Integer> last = counters.lastOf(year);
    Map<String, Integer> bounds = new TreeMap<>(last);
    Stream.concat(
            Arrays.stream(TipoRadicado.values()).map(TipoRadicado::code),
            Stream.of(YearlyNumbers.EXPEDIENTES, YearlyNumbers.LOTES, YearlyNumbers.TRANSFERENCIAS))
        .forEach(serie -> bounds.putIfAbsent(serie, 0));
    ledger.all(LedgerKind.TOPE, ReservedNumbers.class).stream()
        .filter(block -> block.anio() == year)
        .forEach(block -> bounds.merge(block.serie(), block.hasta(), Math::max));
    return bounds.entrySet().stream()
        .map(
            bound ->
                new Sequence(
                    bound.getKey(), last.getOrDefault(bound.getKey(), 0), bound.getValue() + 1))
        .toList();
  }

  public void resumeAt(String serie, int next, OffsetDateTime now) {
    if (next > 1) {
      reserve(serie, now.getYear(), next - 1);
      counters.skipTo(serie, next - 1, now);
    }
  }

  private void reserve(String serie, int year, int value) {
    ledger.writeAhead(
        LedgerKind.TOPE, new ReservedNumbers(serie, year, ReservedNumbers.endOf(value)));
  }
}
