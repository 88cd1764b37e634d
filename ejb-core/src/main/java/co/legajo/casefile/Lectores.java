package co.legajo.casefile;

import co.legajo.kernel.store.AccountId;
import co.legajo.records.store.ReaderList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Who alone may read an expediente or a subseries. With no list there is no {@code de}.
 *
 * @param de what names them: an expediente with no list of its own has that of its subseries
 * @param abandonada no reader is left who could change the list, so any archivist may replace it
 */
public record Lectores(ReaderList.@Nullable ListaDe de, List<Lector> usuarios, boolean abandonada) {

  /**
   * They are not {@code habilitado} if they are disabled, or lack the clearance for some
   * expediente.
   */
  public record Lector(
      AccountId id, String nombre, @Nullable String cargo, boolean activo, boolean habilitado) {}

  static Lectores of(Optional<ReaderList> list) {
    return list.map(Lectores::of).orElse(new Lectores(null, List.of(), false));
  }

  static Lectores of(ReaderList list) {
    return new Lectores(
        list.de(),
        list.readers().stream()
            .map(
                reader ->
                    new Lector(
                        reader.id(),
                        reader.nombre(),
                        reader.cargo(),
                        reader.activo(),
                        reader.activo() && reader.clearance().reaches(list.level())))
            .toList(),
        list.abandoned());
  }
}
