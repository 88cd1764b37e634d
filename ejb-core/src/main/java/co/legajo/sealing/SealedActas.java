package co.legajo.sealing;

import static co.legajo.audit.store.AuditAction.SIGNATURE_RENEWED;
import static co.legajo.audit.store.Facts.facts;

import co.legajo.kernel.store.Bytes;
import co.legajo.kernel.store.Identifier;
import co.legajo.outbox.store.EventType;
import co.legajo.sealing.store.SealedActaStore;
import co.legajo.signing.SealedBytes;
import co.legajo.signing.store.SealedVersion;
import co.legajo.signing.store.SealedVersionStore;
import co.legajo.worm.store.InstrumentId;
import co.legajo.worm.store.WormKind;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.UUID;

/** The signed PDFs of the actas of lotes and of transfers, by the id of their owner. */
@ApplicationScoped
public class SealedActas extends SealedDocuments {
  @Inject SealedActaStore pdfs;

  /** Does nothing if the owner has its acta already. */
  public void issue(Identifier owner, SealedBytes pdf) {
    keep(owner.value(), 0, pdf);
  }

  @Override
  protected SealedVersionStore versions() {
    return pdfs;
  }

  @Override
  protected SealedBytes renewed(Bytes pdf) {
    return signatures.renewPdf(pdf);
  }

  /** A renewal is an {@code ACTA_PDF} too, so that no disposal can destroy it. */
  @Override
  protected void keep(UUID document, int renewal, SealedBytes pdf) {
    InstrumentId owner = new InstrumentId(document);
    SealedVersion version = pdf.asVersion(renewal);
    if (pdfs.add(owner, version)) {
      archiver.announce(WormKind.ACTA_PDF, owner, version.id(), version.bytes());
      outbox.emit(EventType.INSTRUMENT_ISSUED, owner);
      if (renewal > 0) {
        audit.record(
            SIGNATURE_RENEWED, owner, facts().time("comprobable_hasta", pdf.provableUntil()));
      }
    }
  }
}
