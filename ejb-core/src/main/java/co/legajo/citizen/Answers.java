package co.legajo.citizen;

import co.legajo.content.store.RadicadoId;
import co.legajo.filing.store.Anexo;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Port: whatever answers what the public filed. */
public interface Answers {
  /** What the sender is told; one that went out as a radicado has its number and files. */
  record Respuesta(
      OffsetDateTime respondidaAt, String texto, @Nullable String numero, List<Anexo> anexos) {}

  /** What of an answer the sender is given. */
  enum Part {
    TEXT,
    FILE
  }

  Optional<Respuesta> to(RadicadoId radicado);

  default void noteReading(RadicadoId radicado, Part part) {}
}
