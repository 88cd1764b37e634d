package co.legajo.trail.store;

import co.legajo.audit.store.AuditGroup;
import co.legajo.kernel.store.AccountId;
import java.time.OffsetDateTime;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Which entries are wanted: {@code desde} is inclusive and {@code hasta} exclusive.
 *
 * @param usuario what that account did, and what was done to it
 * @param numero a record's number, as somebody typed it
 */
public record AuditFilter(
    @Nullable String accion,
    @Nullable AuditGroup grupo,
    @Nullable String actor,
    @Nullable AccountId usuario,
    @Nullable UUID objeto,
    @Nullable String numero,
    @Nullable OffsetDateTime desde,
    @Nullable OffsetDateTime hasta) {

  public Optional<TypedNumber> number() {
    return Optional.ofNullable(numero).filter(typed -> !typed.isBlank()).map(TypedNumber::of);
  }
}
