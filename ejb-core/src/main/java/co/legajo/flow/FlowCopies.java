package co.legajo.flow;

import co.legajo.content.RowCopies;
import jakarta.enterprise.context.ApplicationScoped;

/** The data of the requests about a radicado, and what operators noted of them. */
@ApplicationScoped
public class FlowCopies extends RowCopies {
  public FlowCopies() {
    super("datos_de_flujo", Stage.DERIVED, "request_data", "id", "resolution_evidence");
  }
}
