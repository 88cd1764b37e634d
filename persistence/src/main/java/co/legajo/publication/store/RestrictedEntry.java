package co.legajo.publication.store;

import co.legajo.audit.store.AuditId;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.records.store.Clase;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * A line of the index of classified and reserved information. It names the kind of record, never
 * its subject or title. A documento has a line only for a level of its own, under its expediente's
 * number.
 *
 * @param acto the entry of the audit log that gave the record its present level
 */
public record RestrictedEntry(
    Clase clase,
    String numero,
    String denominacion,
    String nombreDependencia,
    @Nullable LocalDate fecha,
    NivelAcceso nivelAcceso,
    @Nullable String fundamento,
    @Nullable LocalDate reservaHasta,
    @Nullable AuditId acto,
    @Nullable LocalDate fechaCalificacion,
    boolean versionPublica) {}
