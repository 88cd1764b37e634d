package co.legajo.restore;

import static co.legajo.audit.store.Facts.facts;

import co.legajo.audit.Audit;
import co.legajo.audit.store.AuditAction;
import co.legajo.content.UploadIntake;
import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.RadicadoId;
import co.legajo.disposal.NoticePublishing.MaskedTitles;
import co.legajo.disposal.store.PublicTitleStore;
import co.legajo.outage.store.Causa;
import co.legajo.publication.store.PublicVersionStore;
import co.legajo.publication.store.PublicationStore;
import co.legajo.worm.EntityLedger;
import co.legajo.worm.store.LedgerKind;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Set;

/** What an entity whose database went back must undo or stop, since it cannot know what it lost. */
@ApplicationScoped
public class RestorePrecautions {
  @Inject LoteHalting lotes;
  @Inject UploadIntake uploads;
  @Inject PublicationStore publications;
  @Inject PublicVersionStore versions;
  @Inject PublicTitleStore titles;
  @Inject EntityLedger ledger;
  @Inject LostLevels levels;
  @Inject LostReaders readers;
  @Inject Audit audit;

  /** {@code lostEntries} are the names of the ledger's entries that the database lacked. */
  void take(Set<Causa> causes, List<String> lostEntries) {
    lotes.haltEndorsed(causes);
    uploads.setAllAside();
    withdrawFromPublic(causes);
    levels.reinstate(lostEntries);
    readers.reinstate(lostEntries);
  }

  /**
   * What the backup showed may have been hidden since. The ledger knows the masked titles. What was
   * published, an archivist must publish again.
   */
  private void withdrawFromPublic(Set<Causa> causes) {
    ledger
        .all(LedgerKind.OCULTOS, MaskedTitles.class)
        .forEach(masked -> titles.mask(masked.expedientes()));
    for (ExpedienteId id : publications.withdrawAll()) {
      audit.record(AuditAction.PUBLICATION_WITHDRAWN, id, facts().codes("causas", causes));
    }
    for (RadicadoId id : versions.revokeApprovals()) {
      audit.record(AuditAction.VERSION_UNAPPROVED, id, facts().codes("causas", causes));
    }
  }
}
