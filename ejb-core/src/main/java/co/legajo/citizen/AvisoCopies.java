package co.legajo.citizen;

import co.legajo.content.RowCopies;
import jakarta.enterprise.context.ApplicationScoped;

/** The reasons that a petitioner was given for an extension, or for asking for more papers. */
@ApplicationScoped
public class AvisoCopies extends RowCopies {
  public AvisoCopies() {
    super("avisos", Stage.DERIVED, "citizen_notices", "radicado_id");
  }
}
