package co.legajo.records.store;

import java.time.LocalDate;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A record whose own reserve has run out. It is clasificada until an archivist decides. A documento
 * has the number of its expediente.
 */
public record LapsedReserve(
    Clase clase,
    UUID id,
    String numero,
    String titulo,
    String dependencia,
    @Nullable String fundamento,
    LocalDate reservaHasta,
    boolean soloNumero) {}
