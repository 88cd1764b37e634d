package co.legajo.retention.store;

import co.legajo.kernel.store.Identified;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/**
 * A version of the retention schedule, with its offices' tables summed up.
 *
 * @param estado in force if any table is; otherwise repealed if all are, and else a draft
 * @param vigenteHasta the day on which its last table was repealed
 */
public record Trd(
    TrdId id,
    String version,
    int subseries,
    OffsetDateTime creadaAt,
    ClaseTrd clase,
    EstadoTrd estado,
    int tablasEnBorrador,
    int tablasVigentes,
    int tablasDerogadas,
    @Nullable LocalDate vigenteDesde,
    @Nullable LocalDate vigenteHasta,
    @Nullable String actoAdopcion,
    @Nullable LocalDate fechaAdopcion,
    @Nullable String actoConvalidacion,
    @Nullable LocalDate fechaConvalidacion)
    implements Identified {}
