package co.legajo.launcher.verify;

import co.legajo.launcher.verify.EntriesCheck.Breach;
import co.legajo.launcher.verify.EntriesCheck.SealedEntry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;

/**
 * The missing entries that a restore could explain. A restore loses only the last entries of an
 * epoch, so if a later entry of the same epoch is found, the missing ones were deleted instead.
 */
final class RestoreLosses {
  private final Map<Integer, Tail> byEpoch = new TreeMap<>();

  /**
   * A restore may lose millions of entries, so all but the first few are kept as 64 bits of their
   * id.
   */
  private static final class Tail {
    final List<Breach> first = new ArrayList<>();
    final LongStream.Builder ids = LongStream.builder();
    long count;
  }

  void add(Breach missing) {
    Tail tail = byEpoch.computeIfAbsent(missing.listed().epoch(), epoch -> new Tail());
    if (tail.count++ < Report.SHOWN) {
      tail.first.add(missing);
    }
    tail.ids.add(folded(missing.listed().leaf().id()));
  }

  /** An entry of this epoch is intact, so those missing before it were not lost in a restore. */
  void turnIntoBreaches(int epoch, Consumer<Breach> named, LongConsumer unnamed) {
    Tail tail = byEpoch.remove(epoch);
    if (tail != null) {
      tail.first.forEach(named);
      unnamed.accept(tail.count - tail.first.size());
    }
  }

  /** Call it after the last entry has been read. */
  Tally tally() {
    long[] ids = byEpoch.values().stream().flatMapToLong(tail -> tail.ids.build()).toArray();
    Arrays.sort(ids);
    // An entry that survives a restore is sealed again, so it can appear in two epochs. It counts
    // once.
    int distinct = 0;
    for (long id : ids) {
      if (distinct == 0 || ids[distinct - 1] != id) {
        ids[distinct++] = id;
      }
    }
    return new Tally(
        Arrays.copyOf(ids, distinct),
        byEpoch.values().stream()
            .flatMap(tail -> tail.first.stream())
            .map(Breach::listed)
            .toList());
  }

  private static long folded(UUID id) {
    return id.getMostSignificantBits() ^ id.getLeastSignificantBits();
  }

  /** The entries that count as lost, unless they are found in another place. */
  static final class Tally {
    private final long[] ids;
    private final List<SealedEntry> first;
    private final BitSet found = new BitSet();

    private Tally(long[] ids, List<SealedEntry> first) {
      this.ids = ids;
      this.first = first;
    }

    int count() {
      return ids.length - found.cardinality();
    }

    /** Notes that an entry is in the log, and tells whether it had been counted as lost. */
    boolean markFound(UUID id) {
      int place = placeOf(id);
      if (place >= 0) {
        found.set(place);
      }
      return place >= 0;
    }

    void tell(Report report) {
      if (count() > 0) {
        report.warn(
            "asientos sellados que se perdieron al retroceder la base de datos: " + count() + ".");
        first.stream()
            .filter(listed -> !found.get(placeOf(listed.leaf().id())))
            .forEach(listed -> report.warn("falta " + listed.name() + "."));
        report.doubt("faltan asientos sellados");
      }
    }

    private int placeOf(UUID id) {
      return Arrays.binarySearch(ids, folded(id));
    }
  }
}
