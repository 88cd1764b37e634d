package co.legajo.worm.store;

import co.legajo.kernel.store.Coded;
import java.util.Optional;
import java.util.stream.Stream;

/** What an entry of the ledger records. The entry's name starts with the code of its kind. */
public enum LedgerKind implements Coded {
  /** A start of the installation. */
  ARRANQUE(true),
  /** A block of numbers, reserved before the first of them is given. */
  TOPE(true),
  /** A hold that was placed. */
  HOLD(true),
  /** An access level that was raised. */
  NIVEL(false),
  /** The readers that a record or a subseries was given. */
  LECTORES(false),
  /** Titles that were masked in a notice. */
  OCULTOS(false),
  /** The ids of what a destruction is about to delete. */
  BORRADO(true),
  /** That a destruction was completed. */
  LAPIDA(true);

  private final boolean provesLoss;

  LedgerKind(boolean provesLoss) {
    this.provesLoss = provesLoss;
  }

  public static Optional<LedgerKind> of(String entry) {
    return Stream.of(values()).filter(kind -> kind.names(entry)).findFirst();
  }

  /**
   * Whether an entry that the database lacks can prove a restore. It cannot if nothing would tell
   * that apart from a transaction that wrote the entry and then rolled back.
   */
  public boolean provesLoss() {
    return provesLoss;
  }

  public String prefix() {
    return code() + "_";
  }

  public boolean names(String entry) {
    return entry.startsWith(prefix());
  }
}
