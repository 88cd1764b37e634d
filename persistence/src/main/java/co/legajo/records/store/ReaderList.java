package co.legajo.records.store;

import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Coded;
import co.legajo.kernel.store.Identifier;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.retention.store.SubserieId;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The only users who may read some records.
 *
 * @param owner the id of its record, or of its subseries in the latest version of the TRD
 * @param nombre that record's number, or the subseries' name
 * @param level the highest among its expedientes
 */
public record ReaderList(
    ReaderListId id,
    ListaDe de,
    UUID owner,
    String nombre,
    NivelAcceso level,
    List<Reader> readers) {

  /** What names the readers. A radicado has a list of its own only after a restore. */
  public enum ListaDe implements Coded {
    EXPEDIENTE,
    SUBSERIE,
    RADICADO
  }

  /** A {@code keeper} is enabled, and has a role that may change lists. */
  public record Reader(
      AccountId id,
      String nombre,
      @Nullable String cargo,
      boolean activo,
      boolean keeper,
      NivelAcceso clearance) {}

  public List<AccountId> users() {
    return readers.stream().map(Reader::id).toList();
  }

  /** Those who can both read all its expedientes and change it. */
  public List<AccountId> able() {
    return readers.stream()
        .filter(reader -> reader.keeper() && reader.clearance().reaches(level))
        .map(Reader::id)
        .toList();
  }

  /**
   * No reader is left who could change it. A subseries takes no clearance for that, or an outsider
   * could take its list over by opening a reserved expediente in it.
   */
  public boolean abandoned() {
    return de == ListaDe.SUBSERIE ? readers.stream().noneMatch(Reader::keeper) : able().isEmpty();
  }

  public Identifier ownerId() {
    return switch (de) {
      case EXPEDIENTE -> new ExpedienteId(owner);
      case SUBSERIE -> new SubserieId(owner);
      case RADICADO -> new RadicadoId(owner);
    };
  }

  /** As in "los lectores de…". */
  public String inWords() {
    return (de == ListaDe.SUBSERIE ? "la " : "el ") + de.code() + " " + nombre;
  }
}
