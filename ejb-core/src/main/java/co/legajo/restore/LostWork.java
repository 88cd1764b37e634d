package co.legajo.restore;

import co.legajo.disposal.Erasure;
import co.legajo.disposal.store.InventoryStore;
import co.legajo.kernel.store.CounterStore;
import co.legajo.register.ReservedNumbers;
import co.legajo.worm.EntityLedger;
import co.legajo.worm.store.LedgerKind;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;

/** Tells whether a ledger entry that the database lacks proves that the database went back. */
@ApplicationScoped
public class LostWork {
  @Inject EntityLedger ledger;
  @Inject CounterStore counters;
  @Inject InventoryStore inventory;
  @Inject LostHolds holds;

  boolean shownBy(String entry) {
    return LedgerKind.of(entry)
        .map(kind -> kind.provesLoss() && !mayHaveRolledBack(kind, entry))
        .orElse(true);
  }

  /** Such an entry is written before its transaction commits, so the commit may never have come. */
  private boolean mayHaveRolledBack(LedgerKind kind, String entry) {
    return switch (kind) {
      case TOPE -> {
        ReservedNumbers block = ledger.read(entry, ReservedNumbers.class);
        yield !block.isAheadOf(counters.lastOf(block.anio()).getOrDefault(block.serie(), 0));
      }
      case BORRADO -> {
        Erasure erasure = ledger.read(entry, Erasure.class);
        yield inventory.intended(erasure.lote(), erasure.doomed().expediente());
      }
      case HOLD -> holds.lost(entry).isEmpty();
      default -> false;
    };
  }
}
