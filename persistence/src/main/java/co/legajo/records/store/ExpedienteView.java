package co.legajo.records.store;

import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.store.Identified;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.retention.store.Disposicion;
import co.legajo.retention.store.SubserieId;
import co.legajo.shelf.store.BoxId;
import co.legajo.shelf.store.PlaceId;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An expediente with the rule that governs it; {@code codigo} is its subseries'. With {@code
 * soloNumero} the caller is not among its named readers, and gets neither its title, its
 * description nor its fields. With no {@code cajaId}, {@code caja} is free text, and so is {@code
 * ubicacion} with no {@code ubicacionId}.
 */
public record ExpedienteView(
    ExpedienteId id,
    String numero,
    String nombre,
    @Nullable String descripcion,
    EstadoExpediente estado,
    Fase fase,
    boolean seleccionado,
    Soporte soporte,
    SubserieId subserieId,
    String trdVersion,
    String dependencia,
    String codigo,
    String serie,
    String subserie,
    Disposicion disposicion,
    NivelAcceso nivelAcceso,
    @Nullable String fundamento,
    @Nullable LocalDate reservaHasta,
    @Nullable LocalDate fechaApertura,
    @Nullable LocalDate fechaCierre,
    @Nullable LocalDate fechaInicioRetencion,
    @Nullable LocalDate gestionHasta,
    @Nullable LocalDate retenerHasta,
    @Nullable String caja,
    @Nullable String carpeta,
    @Nullable String ubicacion,
    @Nullable BoxId cajaId,
    @Nullable PlaceId ubicacionId,
    @Nullable Integer folios,
    List<ValorCampo> campos,
    boolean conLectores,
    boolean soloNumero)
    implements Identified {
  /** What stands for a text that only its readers may see. */
  public static final String MASK = "[Solo para sus lectores]";

  /** What to save with it: the place of its box stays the box's, and may be renamed meanwhile. */
  public @Nullable String ownUbicacion() {
    return ubicacionId == null ? ubicacion : null;
  }
}
