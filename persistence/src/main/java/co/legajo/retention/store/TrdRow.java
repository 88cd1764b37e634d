package co.legajo.retention.store;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One retention rule: a subseries, or a series with no subseries, whose name and code then serve
 * for both.
 */
public record TrdRow(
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
  /** Employment files, the longest kept, stay for up to a century. More is a mistyped number. */
  public static final int LONGEST_YEARS = 150;

  /** The same rule, with these required types and fields. */
  public TrdRow with(List<String> required, List<Campo> fields) {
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
        required,
        fields);
  }

  /** The part of its code after the series'. Empty for a series that carries its own rule. */
  public String ownCode() {
    return codigo.equals(codigoSerie) ? "" : codigo.substring(codigoSerie.length() + 1);
  }

  /** The length of its free texts. */
  public long characters() {
    return Stream.of(
            Stream.of(serie, subserie, soporte, procedimiento),
            tiposDocumentales.stream(),
            tiposObligatorios.stream(),
            campos.stream().flatMap(campo -> Stream.of(campo.nombre(), campo.tipoDocumental())))
        .flatMap(texts -> texts)
        .mapToLong(text -> text == null ? 0 : text.length())
        .sum();
  }
}
