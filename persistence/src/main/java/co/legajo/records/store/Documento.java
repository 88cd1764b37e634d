package co.legajo.records.store;

import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.RadicadoId;
import co.legajo.content.store.StoredFile;
import co.legajo.kernel.store.Identified;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.Problem;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A record that was put straight into an expediente, and has no number.
 *
 * @param expediente that expediente's number
 * @param accesoPropio its own secrecy, which its expediente's may exceed
 * @param folios as they were declared
 * @param versiones oldest first; a paper document may have none
 */
public record Documento(
    RadicadoId id,
    ExpedienteId expedienteId,
    String expediente,
    String dependencia,
    String nombre,
    @Nullable String descripcion,
    LocalDate fechaDocumento,
    @Nullable String tipoDocumental,
    Origen origen,
    @Nullable Integer folios,
    OffsetDateTime incorporadoAt,
    NivelAcceso nivelAcceso,
    @Nullable String fundamento,
    @Nullable LocalDate reservaHasta,
    Secrecy accesoPropio,
    List<ValorCampo> campos,
    boolean excluido,
    @Nullable String motivoExclusion,
    @Nullable StoredFile archivo,
    List<DocumentVersion> versiones)
    implements Identified, StoredRecord {

  /** Only a PDF or a TIFF that could be read has {@code paginas}. */
  public record DocumentVersion(
      int version, StoredFile archivo, @Nullable Integer paginas, OffsetDateTime incorporadaAt) {}

  @Override
  public List<StoredFile> files() {
    return versiones.stream().map(DocumentVersion::archivo).toList();
  }

  @Override
  public void requireNotAnnulled() {
    if (excluido) {
      throw Problem.conflict("documento_excluido", "El documento fue excluido del expediente.");
    }
  }
}
