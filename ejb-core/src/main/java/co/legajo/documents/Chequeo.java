package co.legajo.documents;

import co.legajo.records.store.ValorCampo;
import co.legajo.retention.store.Campo;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an expediente's subseries asks of it, and what it has.
 *
 * @param campos the definitions; those with a type are its documents'
 * @param valores those of the expediente's own fields
 */
public record Chequeo(
    List<String> tiposDocumentales,
    List<String> tiposObligatorios,
    List<String> tiposFaltantes,
    List<Campo> campos,
    List<ValorCampo> valores,
    List<String> camposFaltantes) {

  public List<String> missing() {
    return Stream.concat(tiposFaltantes.stream(), camposFaltantes.stream()).toList();
  }

  public @Nullable String valuesInWords() {
    return FieldValues.inWords(valores);
  }
}
