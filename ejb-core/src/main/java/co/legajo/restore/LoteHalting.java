package co.legajo.restore;

import static co.legajo.audit.store.Facts.facts;

import co.legajo.audit.Audit;
import co.legajo.audit.store.AuditAction;
import co.legajo.disposal.store.LoteId;
import co.legajo.disposal.store.LoteStore;
import co.legajo.notification.ArchiveNotices;
import co.legajo.notification.store.Message;
import co.legajo.notification.store.TipoNotificacion;
import co.legajo.outage.store.Causa;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Set;

/** Makes endorsed lotes wait for a new order after a restore, and tells the archive. */
@ApplicationScoped
public class LoteHalting {
  @Inject LoteStore lotes;
  @Inject ArchiveNotices notices;
  @Inject Audit audit;

  void haltEndorsed(Set<Causa> causes) {
    for (LoteId lote : lotes.haltEndorsed()) {
      audit.record(AuditAction.LOTE_HALTED, lote, facts().codes("causas", causes));
      notices.tellArchivists(
          new Message(
                  TipoNotificacion.LOTE_POR_ORDENAR,
                  null,
                  "Lote " + lotes.summary(lote).numero() + " por ordenar de nuevo",
                  "Se restauró un respaldo. Revise sus bloqueos legales y sus oposiciones antes de dar otra vez la orden.")
              .leadingTo(lote));
    }
  }
}
