package co.legajo.disposal;

import static co.legajo.audit.store.AuditAction.LOTE_CANCELLED;
import static co.legajo.audit.store.AuditAction.LOTE_ENDORSED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static co.legajo.kernel.store.Role.COMITE;

import co.legajo.audit.Audit;
import co.legajo.disposal.store.InventoryStore;
import co.legajo.disposal.store.Lote;
import co.legajo.disposal.store.LoteId;
import co.legajo.disposal.store.LoteStore;
import co.legajo.disposal.store.ObjectionStore;
import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Reason;
import co.legajo.kernel.Scope;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Problem;
import co.legajo.notification.ArchiveNotices;
import co.legajo.notification.store.Message;
import co.legajo.notification.store.TipoNotificacion;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;

/** Endorsing a lote, without which nothing is destroyed, and cancelling one. */
@Stateless
@UseCase
public class LoteEndorsement {
  @Inject LoteStore lotes;
  @Inject InventoryStore inventory;
  @Inject ObjectionStore objections;

  @Inject ObjectionWindowCalculator windows;
  @Inject LotePresenter views;
  @Inject ArchiveNotices notices;
  @Inject Audit audit;

  @Inject Scope scope;
  @Inject BusinessClock clock;

  @Purpose(OPERATE)
  @Allow(COMITE)
  public LoteView endorse(LoteId id) {
    Lote lote = lotes.lock(id);
    ObjectionWindow window = windows.of(lote.awaitingEndorsement());
    window.requireOver(clock.today());
    long open = objections.countOpen(id);
    if (open > 0) {
      throw Problem.conflict(
              "oposicion_pendiente",
              "El comité aún debe responder las oposiciones al lote (" + open + ").")
          .with("oposiciones_pendientes", open);
    }
    if (!lotes.endorse(lote, window.businessDays(), scope.caller().id(), clock.now())) {
      throw window.stillOpen();
    }
    audit.record(
        LOTE_ENDORSED,
        id,
        facts()
            .date("plazo_efectivo_hasta", window.until())
            .number("dias_suspendidos", window.lostDays()));
    notices.tellArchivists(
        new Message(
                TipoNotificacion.LOTE_POR_ORDENAR,
                null,
                "Lote " + lote.numero() + " por ordenar",
                "El comité lo avaló. Nada se elimina hasta que el archivo dé la orden.")
            .leadingTo(id));
    return views.forCaller(id);
  }

  @Purpose(OPERATE)
  @Allow({ARCHIVISTA, COMITE})
  public LoteView cancel(LoteId id, Reason reason) {
    lotes.lock(id).cancel(reason.motivo());
    inventory.cancel(id);
    audit.record(LOTE_CANCELLED, id);
    return views.forCaller(id);
  }
}
