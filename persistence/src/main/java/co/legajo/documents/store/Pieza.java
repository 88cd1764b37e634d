package co.legajo.documents.store;

import co.legajo.content.store.RadicadoId;
import co.legajo.content.store.StoredFile;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.records.store.Clase;
import co.legajo.records.store.Origen;
import co.legajo.records.store.ValorCampo;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A documento or a radicado, as its expediente lists it.
 *
 * @param numero only a radicado has one
 * @param nombre a documento's name, or a radicado's subject
 * @param anulado an annulled radicado, or an excluded documento
 * @param folios counted or else declared; those of a radicado are counted only for the index
 * @param archivos a documento's last version, or a radicado's anexos
 */
public record Pieza(
    Clase clase,
    RadicadoId id,
    @Nullable String numero,
    String nombre,
    LocalDate fecha,
    @Nullable String tipoDocumental,
    Origen origen,
    @Nullable Integer folios,
    @Nullable Integer version,
    String dependencia,
    NivelAcceso nivelAcceso,
    boolean anulado,
    @Nullable String motivoAnulacion,
    List<ValorCampo> campos,
    List<StoredFile> archivos) {}
