package co.legajo.outbox.store;

import co.legajo.kernel.store.Coded;

/** Events are delivered in lanes, so that slow work holds up only its own. */
public enum Lane implements Coded {
  INTERNAL,
  MAIL,
  TEXT,
  OCR,
  PACKAGING,
  COPIES,
  REPAIR;

  /** Mail may have a legal term to meet, and a repair a last copy to save. */
  public boolean yieldsToRequests() {
    return this != MAIL && this != REPAIR;
  }
}
