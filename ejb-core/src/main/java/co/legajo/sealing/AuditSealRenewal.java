package co.legajo.sealing;

import static co.legajo.audit.store.Facts.facts;

import co.legajo.audit.Audit;
import co.legajo.audit.store.AuditAction;
import co.legajo.content.store.WormObjectId;
import co.legajo.evidence.Stamped;
import co.legajo.kernel.Scope;
import co.legajo.kernel.Sha256;
import co.legajo.kernel.store.Bytes;
import co.legajo.sealing.store.AuditSeal;
import co.legajo.sealing.store.AuditSealStore;
import co.legajo.signing.SignedRecords;
import co.legajo.signing.TimeStamps;
import co.legajo.tenant.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/**
 * Renews a log's seals by adding one. Each seal names the whole file of the one before, so a new
 * time stamp on the last proves them all.
 */
@ApplicationScoped
public class AuditSealRenewal implements SignedRecords {
  @Inject AuditSealChain chain;
  @Inject AuditSealStore seals;
  @Inject AuditSealing sealing;

  @Inject TimeStamps timeStamps;
  @Inject Transactions transactions;
  @Inject Audit audit;
  @Inject Scope scope;

  @Override
  public boolean includesPlatform() {
    return true;
  }

  @Override
  public List<UUID> expiringBefore(Instant horizon) {
    AuditSeal last = chain.latest();
    WormObjectId id = AuditSeal.objectOf(last.number());
    if (last.number() == 0) {
      return List.of();
    }
    Bytes file = seals.bytes(id.value());
    // Fixity reports and repairs one that is damaged, long before it expires.
    boolean sound = Sha256.of(file.value()).equals(last.sha256());
    return sound && expiryOf(file).isBefore(horizon) ? List.of(id.value()) : List.of();
  }

  /** It audits the renewal first, so that even an idle log has a new entry to seal. */
  @Override
  public void renew(UUID seal, Instant horizon) {
    if (!transactions.get(() -> expiringBefore(horizon)).contains(seal)) {
      return;
    }
    WormObjectId id = new WormObjectId(seal);
    Bytes file = transactions.get(() -> seals.bytes(seal));

    Instant until = timeStamps.expiryOutlasting(expiryOf(file));
    transactions.run(
        () ->
            audit.record(
                AuditAction.SIGNATURE_RENEWED, id, facts().time("comprobable_hasta", until)));
    sealing.sealNext(scope.slug());
  }

  private static Instant expiryOf(Bytes file) {
    return TimeStamps.expiryOf(Stamped.parse(file.value()).token());
  }
}
