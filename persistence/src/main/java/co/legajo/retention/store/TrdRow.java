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
    List<String> tiposDocumentales) {

  /** The length of its free texts. */
  public long characters() {
    return Stream.concat(
            Stream.of(serie, subserie, soporte, procedimiento), tiposDocumentales.stream())
        .mapToLong(text -> text == null ? 0 : text.length())
        .sum();
  }
}
