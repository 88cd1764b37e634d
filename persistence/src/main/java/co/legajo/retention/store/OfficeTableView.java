package co.legajo.retention.store;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * An office's table in one version.
 *
 * @param versionVigente the version that is in force for that office, if any is
 */
public record OfficeTableView(
    String dependencia,
    EstadoTrd estado,
    @Nullable LocalDate vigenteDesde,
    @Nullable LocalDate vigenteHasta,
    int subseries,
    @Nullable String versionVigente) {}
