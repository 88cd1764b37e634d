package co.legajo.search;

import static co.legajo.kernel.Intent.OPERATE;

import co.legajo.content.store.FileId;
import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.records.AccessRule;
import co.legajo.records.RadicadoAccess;
import co.legajo.records.store.Documento;
import co.legajo.records.store.DocumentoStore;
import co.legajo.records.store.Radicado;
import co.legajo.records.store.RadicadoStore;
import co.legajo.search.store.AnexoTextStore;
import co.legajo.search.store.EstadoTexto;
import com.fasterxml.jackson.annotation.JsonInclude;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the text that was extracted from a radicado's anexos, or from a documento's file. */
@Stateless
@UseCase
public class AnexoTexts {
  private static final int ANEXOS_OPENED = 10;
  private static final PageRequest OPENING = new PageRequest(2, null);

  @Inject RadicadoStore radicados;
  @Inject DocumentoStore documentos;
  @Inject AnexoTextStore texts;
  @Inject AccessRule access;
  @Inject RadicadoAccess radicadoAccess;

  /** Part of an anexo's text; the last part has no cursor. */
  public record AnexoText(
      FileId anexoId,
      EstadoTexto estado,
      String texto,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String nextCursor) {}

  /** A radicado, and how its first anexos begin if the caller may read them. */
  public record RadicadoWithText(Radicado radicado, List<AnexoText> textos) {}

  /** The page's limit counts passages. */
  @Purpose(OPERATE)
  @Allow
  public AnexoText textOf(RadicadoId id, FileId anexo, PageRequest page) {
    access.noteAnexoRead(radicados.get(id, access.toRecords()));
    return passages(id, anexo, page);
  }

  @Purpose(OPERATE)
  @Allow
  public RadicadoWithText withRadicado(RadicadoId id) {
    Radicado radicado = radicadoAccess.readInRegister(id);
    boolean readable = radicados.isVisible(id, access.toRecords());
    return new RadicadoWithText(
        radicado,
        radicado.anexos().stream()
            .limit(readable ? ANEXOS_OPENED : 0)
            .map(anexo -> passages(id, anexo.id(), OPENING))
            .toList());
  }

  /** Of its last version. */
  @Purpose(OPERATE)
  @Allow
  public AnexoText textOfDocumento(RadicadoId id, PageRequest page) {
    Documento documento = documentos.get(id, access.toRecords());
    access.noteAnexoRead(documento);
    return passages(
        id, Optional.ofNullable(documento.archivo()).orElseThrow(Problem::notFound).id(), page);
  }

  private AnexoText passages(RadicadoId id, FileId anexo, PageRequest page) {
    AnexoTextStore.Progress progress =
        Optional.ofNullable(texts.progress(List.of(anexo)).get(anexo))
            .filter(found -> found.radicado().equals(id))
            .orElseThrow(Problem::notFound);
    Page<String> passages = texts.passages(anexo, page);
    return new AnexoText(
        anexo, progress.estado(), String.join("", passages.items()), passages.nextCursor());
  }
}
