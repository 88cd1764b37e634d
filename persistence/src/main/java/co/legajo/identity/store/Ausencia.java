package co.legajo.identity.store;

import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Identified;
import co.legajo.tenant.store.AbsenceId;
import java.time.LocalDate;

/** An absence and its stand-in. It keeps no reason: every colleague may read it. */
public record Ausencia(
    AbsenceId id,
    AccountId usuarioId,
    String usuario,
    AccountId suplenteId,
    String suplente,
    LocalDate desde,
    LocalDate hasta)
    implements Identified {
  public boolean overlaps(LocalDate first, LocalDate last) {
    return !desde.isAfter(last) && !hasta.isBefore(first);
  }
}
