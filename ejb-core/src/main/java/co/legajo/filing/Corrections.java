package co.legajo.filing;

import static co.legajo.audit.store.AuditAction.RADICADO_ANNULLED;
import static co.legajo.audit.store.AuditAction.RADICADO_UPDATED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ADMIN;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static co.legajo.kernel.store.Role.FUNCIONARIO;
import static co.legajo.kernel.store.Role.RADICADOR;

import co.legajo.content.FieldEdits;
import co.legajo.content.History;
import co.legajo.content.store.RadicadoId;
import co.legajo.correspondence.Correspondence;
import co.legajo.identity.store.Dependencia;
import co.legajo.identity.store.DependenciaStore;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Reason;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Clearable;
import co.legajo.outbox.store.EventType;
import co.legajo.outbox.store.Outbox;
import co.legajo.records.Reclassification;
import co.legajo.records.store.EstadoRadicado;
import co.legajo.records.store.Radicado;
import co.legajo.records.store.RadicadoText;
import co.legajo.records.store.RadicadoTextStore;
import co.legajo.records.store.RegisterStore;
import co.legajo.records.store.Secrecy;
import co.legajo.records.store.TipoPeticion;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import java.util.List;

/** Correcting and annulling a radicado. Its number and its files never change. */
@Stateless
@UseCase
public class Corrections {
  @Inject RadicadoLocks locks;
  @Inject RegisterStore register;
  @Inject RadicadoTextStore texts;
  @Inject DependenciaStore offices;
  @Inject TermCorrections terms;
  @Inject Reclassification reclassification;
  @Inject Correspondence correspondence;
  @Inject History history;
  @Inject Outbox outbox;

  /** Secrecy is not part of the document, so it alone can change once an expediente is closed. */
  @Purpose(OPERATE)
  @Allow({RADICADOR, FUNCIONARIO, ARCHIVISTA})
  public Radicado correct(RadicadoId id, RadicadoChange change) {
    Clearable<TipoPeticion> tipo = change.tipoPeticion();
    if (tipo != null) {
      terms.lock(correspondence.involving(id));
    }
    Radicado before = locks.lockOwn(id);
    FieldEdits changes = new FieldEdits();
    RadicadoText text = change.textOf(before, changes);
    String code = changes.required("dependencia", before.dependencia(), change.dependencia());
    Dependencia office =
        code.equals(before.dependencia()) ? offices.withCode(code) : offices.named(code);
    if (tipo != null && tipo.value() != before.tipoPeticion()) {
      locks.requireEditable(before);
      terms.retype(before, tipo.value(), change.motivo());
    } else if (changes.any()) {
      locks.requireEditable(before);
    }
    Secrecy secrecy = reclassify(before, change, changes);
    if (changes.any()) {
      changes.note("motivo", null, change.motivo());
      texts.save(id, text);
      register.reassign(id, office.id());
      history.record(RADICADO_UPDATED, id, facts().code("nivel_acceso", secrecy.nivel()), changes);
      outbox.emit(EventType.RADICADO_CHANGED, id);
    }
    if (!office.codigo().equals(before.dependencia())) {
      outbox.emit(EventType.RADICADO_ROUTED, id);
    }
    return locks.changedFrom(before);
  }

  @Purpose(OPERATE)
  @Allow(ADMIN)
  public Radicado annul(RadicadoId id, Reason reason) {
    Radicado before = locks.lockInRegister(id);
    locks.requireEditable(before);
    register.mark(List.of(id), EstadoRadicado.ANULADO);
    texts.explainAnnulment(id, reason.motivo());
    history.record(RADICADO_ANNULLED, id, facts(), FieldEdits.because(reason.motivo()));
    outbox.emit(EventType.RADICADO_CHANGED, id);
    Radicado annulled = locks.changedFrom(before);
    return locks.readsInRegister(id) ? annulled : annulled.byNumber();
  }

  private Secrecy reclassify(Radicado radicado, RadicadoChange change, FieldEdits changes) {
    Reclassification.Outcome outcome =
        reclassification.apply(radicado.id(), radicado.date(), change, changes);
    if (outcome.changed()) {
      correspondence.followOwnSecrecy(radicado.id());
    }
    return outcome.secrecy();
  }
}
