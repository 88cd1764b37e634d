package co.legajo.retention.store;

import co.legajo.kernel.store.Identified;
import co.legajo.kernel.store.Problem;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The retention rule of one subseries. Its key is version, office and code.
 *
 * @param estado that of its office's table in its version
 */
public record Subserie(
    SubserieId id,
    String version,
    EstadoTrd estado,
    String dependencia,
    String codigo,
    String codigoSerie,
    String serie,
    String subserie,
    int aniosGestion,
    int aniosCentral,
    Disposicion disposicion,
    boolean reproduccion,
    boolean ddhh,
    @Nullable String soporte,
    @Nullable String procedimiento,
    List<String> tiposDocumentales,
    List<String> tiposObligatorios,
    List<Campo> campos)
    implements Identified {

  /** What it says, apart from its version. */
  public TrdRow row() {
    return new TrdRow(
        dependencia,
        codigo,
        codigoSerie,
        serie,
        subserie,
        aniosGestion,
        aniosCentral,
        disposicion,
        reproduccion,
        ddhh,
        soporte,
        procedimiento,
        tiposDocumentales,
        tiposObligatorios,
        campos);
  }

  /** A draft serves no expediente. */
  public void requireAdopted() {
    if (estado == EstadoTrd.BORRADOR) {
      throw Problem.conflict(
          "trd_no_vigente",
          "La subserie «%s» es de un borrador de la TRD, «%s». El archivo debe ponerlo en vigencia primero."
              .formatted(subserie, version));
    }
  }

  public void requireInForce() {
    requireAdopted();
    if (estado != EstadoTrd.VIGENTE) {
      throw Problem.conflict(
          "trd_no_vigente",
          "La subserie «%s» es de la tabla «%s», que solo sirve para expedientes antiguos. Elija una de la tabla vigente."
              .formatted(subserie, version));
    }
  }

  public Contenido contenido() {
    return new Contenido(tiposDocumentales, tiposObligatorios, campos);
  }

  /** Human-rights records are kept whatever the schedule says. */
  public boolean permanent() {
    return disposicion == Disposicion.CT || ddhh;
  }

  public LocalDate inOfficeUntil(LocalDate trigger) {
    return trigger.plusYears(aniosGestion);
  }

  /** The years are added at once: adding them in two steps would lose a 29 February. */
  public LocalDate retainedUntil(LocalDate trigger) {
    return trigger.plusYears((long) aniosGestion + aniosCentral);
  }
}
