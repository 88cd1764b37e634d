package co.legajo.correspondence.store;

import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.Coded;
import co.legajo.kernel.store.NivelAcceso;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/**
 * What a petition needs besides its answer: a notice to send, or a message to read while its term
 * is stopped. A notice must reach the petitioner by {@code hasta}.
 */
public record Chore(
    TipoPendiente tipo,
    RadicadoId radicadoId,
    String numero,
    String asunto,
    @Nullable String remitente,
    NivelAcceso nivelAcceso,
    @Nullable CausaPendiente causa,
    OffsetDateTime desde,
    @Nullable LocalDate hasta) {

  /** The notice of an extension, that of a request for papers, or the petitioner's message. */
  public enum TipoPendiente implements Coded {
    PRORROGA,
    REQUERIMIENTO,
    MENSAJE
  }
}
