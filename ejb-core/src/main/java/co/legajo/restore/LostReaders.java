package co.legajo.restore;

import static co.legajo.audit.store.Facts.facts;

import co.legajo.correspondence.AbandonedTasks;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.StoredFormat;
import co.legajo.outbox.EventConsumer;
import co.legajo.outbox.store.EventType;
import co.legajo.records.ReaderListEditing;
import co.legajo.records.store.ReaderList;
import co.legajo.records.store.ReaderListId;
import co.legajo.records.store.ReaderListStore;
import co.legajo.worm.EntityLedger;
import co.legajo.worm.store.LedgerKind;
import com.fasterxml.jackson.annotation.JsonInclude;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Writes named readers to the ledger, and names again those that a restore has undone. */
@ApplicationScoped
public class LostReaders implements EventConsumer {
  @Inject EntityLedger ledger;
  @Inject ReaderListStore lists;
  @Inject ReaderListEditing editing;
  @Inject AbandonedTasks abandoned;
  @Inject BusinessClock clock;

  /**
   * The ledger's entry for the readers of a subseries, or of a record that is {@code under} these
   * lists.
   */
  @StoredFormat
  record NamedReaders(
      ReaderListId list,
      List<AccountId> readers,
      @JsonInclude(JsonInclude.Include.NON_EMPTY) @Nullable List<ReaderListId> under,
      Instant at) {}

  @Override
  public Set<EventType> types() {
    return Set.of(EventType.READERS_NAMED);
  }

  @Override
  public void accept(UUID subject) {
    ReaderListId id = new ReaderListId(subject);
    readersOf(id)
        .ifPresent(
            readers ->
                ledger.writeAhead(
                    LedgerKind.LECTORES,
                    new NamedReaders(
                        id, List.copyOf(readers), lists.idsOver(id), clock.instant())));
  }

  /**
   * The last entry about each thing counts. Subseries go first and radicados last, so that a record
   * gets a list of its own only if it still lacks its readers.
   */
  void reinstate(List<String> lostEntries) {
    Map<ReaderListId, NamedReaders> latest = new LinkedHashMap<>();
    lostEntries.stream()
        .filter(LedgerKind.LECTORES::names)
        .map(name -> ledger.read(name, NamedReaders.class))
        .sorted(Comparator.comparing(NamedReaders::at))
        .forEach(lost -> latest.put(lost.list(), lost));
    for (ReaderList.ListaDe kind :
        List.of(
            ReaderList.ListaDe.SUBSERIE,
            ReaderList.ListaDe.EXPEDIENTE,
            ReaderList.ListaDe.RADICADO)) {
      latest.values().stream()
          .filter(lost -> lists.kindOf(lost.list()).equals(Optional.of(kind)))
          .filter(lost -> !followsItsLists(lost))
          .forEach(lost -> reinstate(lost, kind));
    }
  }

  /** Those lists may have changed since the record's entry, and then their own entries count. */
  private boolean followsItsLists(NamedReaders lost) {
    List<ReaderListId> under = lost.under();
    return under != null
        && !under.contains(lost.list())
        && lists.idsOver(lost.list()).containsAll(under);
  }

  private void reinstate(NamedReaders lost, ReaderList.ListaDe kind) {
    Optional<Set<AccountId>> present = readersOf(lost.list());
    if (kind == ReaderList.ListaDe.RADICADO
        ? present.filter(lost.readers()::containsAll).isEmpty()
        : !present.equals(Optional.of(Set.copyOf(lost.readers())))) {
      editing.replace(lost.list(), lost.readers(), facts().flag("tras_restauracion", true));
      lists.openWorkUnder(lost.list()).forEach(abandoned::followLevel);
    }
  }

  private Optional<Set<AccountId>> readersOf(ReaderListId id) {
    return lists.readersOf(List.of(id)).values().stream()
        .findFirst()
        .or(() -> lists.find(id).map(list -> Set.copyOf(list.users())));
  }
}
