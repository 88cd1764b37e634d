package co.legajo.orphans.store;

import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.FileId;
import co.legajo.content.store.RadicadoId;
import co.legajo.retention.store.SubserieId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an orphaned index or package says of itself. Only a package names its subseries. */
public record LostClosing(
    ExpedienteId expediente,
    String numero,
    @Nullable SubserieId subserie,
    List<Document> documents) {
  /**
   * Only a package gives the id of the record. A replaced version has no hash here, since nobody
   * files it again.
   */
  public record Document(FileId file, @Nullable String sha256, @Nullable RadicadoId radicado) {}
}
