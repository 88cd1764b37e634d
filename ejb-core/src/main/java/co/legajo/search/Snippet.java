package co.legajo.search;

import co.legajo.content.store.FileId;
import co.legajo.kernel.store.Coded;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A few words around a match. The segments are plain text, and joined they are those words. */
public record Snippet(
    CampoFragmento campo,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable FileId anexoId,
    List<Segment> segmentos) {

  /** Where a snippet comes from. */
  public enum CampoFragmento implements Coded {
    NUMERO,
    ASUNTO,
    DESCRIPCION,
    REMITENTE,
    DESTINATARIO,
    NOMBRE,
    TIPO_DOCUMENTAL,
    CAMPOS,
    ANEXO
  }

  /** A run of text, which is highlighted if it is a word that was searched for. */
  public record Segment(String texto, boolean resaltado) {}
}
