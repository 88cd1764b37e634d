package co.legajo.documents;

import static co.legajo.audit.store.Facts.facts;

import co.legajo.audit.store.AuditAction;
import co.legajo.content.FieldEdits;
import co.legajo.content.History;
import co.legajo.records.ExpedienteAccess;
import co.legajo.records.store.Expediente;
import co.legajo.records.store.Origen;
import co.legajo.records.store.Soporte;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;

/** Keeps an expediente's soporte true of what it holds, since loans and disposal rely on it. */
@ApplicationScoped
public class Supports {
  @Inject ExpedienteAccess expedienteAccess;
  @Inject History history;

  /**
   * Paper in an electronic expediente, or the reverse, makes it hybrid. A scan is only a copy of
   * its paper.
   */
  void admit(Expediente expediente, Collection<Origen> origins) {
    Soporte present = expedienteAccess.show(expediente).soporte();
    if ((present == Soporte.ELECTRONICO && origins.contains(Origen.PAPEL))
        || (present == Soporte.PAPEL && origins.contains(Origen.ELECTRONICO))) {
      expediente.changeSupport(Soporte.HIBRIDO);
      FieldEdits edits = new FieldEdits();
      edits.note("soporte", present, Soporte.HIBRIDO);
      history.record(AuditAction.EXPEDIENTE_UPDATED, expediente.id(), facts(), edits);
    }
  }
}
