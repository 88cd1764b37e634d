package co.legajo.correspondence;

import co.legajo.filing.store.Anexo;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an outsider may be given of a salida. One that was signed on paper has no {@code texto}: its
 * subject and its description are a clerk's notes.
 */
record OfficialAnswer(String asunto, @Nullable String texto, List<Anexo> anexos) {
  boolean signed() {
    return texto != null;
  }
}
