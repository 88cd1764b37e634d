package co.legajo.correspondence.store;

import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.Coded;
import co.legajo.records.store.RequestId;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * Something that waits for a user. It has no subject or party, since an administrator reads it.
 * {@code dependencia} is the code of the office that has the radicado.
 */
public record Duty(
    RequestId requestId,
    String flowId,
    Papel papel,
    @Nullable RadicadoId radicadoId,
    @Nullable String numero,
    @Nullable String dependencia,
    @Nullable LocalDate vence) {

  /** The part that the user has in it. */
  public enum Papel implements Coded {
    RESPONSABLE,
    /** They were its responsable, had to leave it, and nobody has taken it. */
    DEJADO,
    APROBADOR,
    FIRMANTE,
    /** They own a request of one of the entity's flows. */
    SOLICITUD
  }
}
