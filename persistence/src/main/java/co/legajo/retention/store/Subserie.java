package co.legajo.retention.store;

import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The retention rule of one subseries. Its key is version, office and code. */
public record Subserie(
    SubserieId id,
    String version,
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
    List<Campo> campos) {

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
