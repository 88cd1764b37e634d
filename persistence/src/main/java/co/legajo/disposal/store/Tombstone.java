package co.legajo.disposal.store;

import static java.util.Objects.requireNonNullElse;

import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.StoredFormat;
import co.legajo.retention.store.SubserieId;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What is kept for good of a destroyed expediente, in the database and in the ledger. */
@StoredFormat
public record Tombstone(
    ExpedienteId expedienteId,
    String numero,
    SubserieId subserieId,
    LoteId loteId,
    OffsetDateTime eliminadoAt,
    List<Mention> radicadosEliminados,
    List<Mention> radicadosConservados,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) @Nullable List<RadicadoId> documentosEliminados,
    int anexosEliminados,
    int artefactosPreservacionEliminados,
    List<String> artefactosExtra,
    Map<String, Integer> copias,
    String metodoBorrado) {
  /** A radicado, with none of its content. */
  public record Mention(RadicadoId id, String numero, NivelAcceso nivelAcceso) {}

  public List<RadicadoId> destroyed() {
    return radicadosEliminados.stream().map(Mention::id).toList();
  }

  public List<RadicadoId> documentos() {
    return requireNonNullElse(documentosEliminados, List.of());
  }

  public List<RadicadoId> kept() {
    return radicadosConservados.stream().map(Mention::id).toList();
  }
}
