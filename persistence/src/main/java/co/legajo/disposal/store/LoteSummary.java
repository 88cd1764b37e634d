package co.legajo.disposal.store;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A lote without its inventory. People are named by their usernames. */
public record LoteSummary(
    LoteId id,
    String numero,
    EstadoLote estado,
    boolean esperaNuevaOrden,
    String actaComite,
    String propuestoPor,
    OffsetDateTime propuestoAt,
    @Nullable OffsetDateTime publicadoAt,
    @Nullable Integer diasOposicion,
    @Nullable LocalDate publicadoHasta,
    @Nullable String normaPlazo,
    @Nullable String avaladoPor,
    @Nullable OffsetDateTime avaladoAt,
    @Nullable String ordenadoPor,
    @Nullable OffsetDateTime ordenadoAt,
    @Nullable PaperDestruction papel,
    @Nullable OffsetDateTime ejecutadoAt,
    @Nullable String motivoCancelacion) {

  public Optional<Publication> publication() {
    return Optional.ofNullable(publicadoAt)
        .map(
            at ->
                new Publication(
                    at.toInstant(), requireNonNull(diasOposicion), requireNonNull(publicadoHasta)));
  }
}
