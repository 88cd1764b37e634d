package co.legajo.orphans;

import static co.legajo.audit.store.Facts.facts;

import co.legajo.audit.Audit;
import co.legajo.audit.store.AuditAction;
import co.legajo.orphans.store.OrphanStore;
import co.legajo.outbox.store.EventType;
import co.legajo.outbox.store.Outbox;
import co.legajo.records.store.ExpedienteStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;

/** Ties an orphan to the expediente with which it will be kept and destroyed. */
@ApplicationScoped
public class OrphanAssignment {
  @Inject OrphanStore orphans;
  @Inject ExpedienteStore expedientes;
  @Inject Outbox outbox;
  @Inject Audit audit;

  /** It may have been assigned meanwhile, along with another object of the same expediente. */
  void assignFound(OrphanStore.Assignment assignment) {
    expedientes.lock(assignment.expediente());
    if (!orphans.assigned(assignment.orphan())) {
      assign(assignment);
    }
  }

  /** The caller holds the expediente's lock. */
  void assign(OrphanStore.Assignment assignment) {
    orphans.assign(assignment);
    audit.record(
        AuditAction.ORPHAN_SETTLED,
        assignment.expediente(),
        facts().id("huerfano_id", assignment.orphan()));
    outbox.emit(EventType.EXPEDIENTE_PROTECTION_CHANGED, assignment.expediente());
  }
}
