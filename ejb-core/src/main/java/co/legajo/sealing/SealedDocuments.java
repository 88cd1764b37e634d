package co.legajo.sealing;

import co.legajo.audit.Audit;
import co.legajo.damage.VerifiedDownloads;
import co.legajo.kernel.Download;
import co.legajo.kernel.store.Bytes;
import co.legajo.kernel.store.Identifier;
import co.legajo.outbox.store.Outbox;
import co.legajo.signing.SealedBytes;
import co.legajo.signing.Signatures;
import co.legajo.signing.SignedRecords;
import co.legajo.signing.store.SealedVersion;
import co.legajo.signing.store.SealedVersionStore;
import co.legajo.tenant.Transactions;
import co.legajo.worm.WormArchiver;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** A kind of signed document of which each version is a row, and an object in the WORM store. */
public abstract class SealedDocuments implements SignedRecords {
  @Inject Transactions transactions;
  @Inject VerifiedDownloads downloads;
  @Inject Signatures signatures;
  @Inject WormArchiver archiver;
  @Inject Outbox outbox;
  @Inject Audit audit;

  protected abstract SealedVersionStore versions();

  /** Adds a time stamp. It runs in no transaction. */
  protected abstract SealedBytes renewed(Bytes signed);

  /** Does nothing if another node has kept that renewal while this one was signing. */
  protected abstract void keep(UUID document, int renewal, SealedBytes signed);

  /** Its latest version; empty until it is sealed. */
  public Optional<Download> download(Identifier document, String fileName, String mediaType) {
    return versions()
        .latest(document.value())
        .map(last -> downloads.original(last.id(), last.bytes(), fileName, mediaType));
  }

  @Override
  public List<UUID> expiringBefore(Instant horizon) {
    return versions().expiringBefore(horizon);
  }

  @Override
  public void renew(UUID document, Instant horizon) {
    SealedVersion last = transactions.get(() -> versions().latest(document)).orElse(null);
    if (last != null && last.provableUntil().isBefore(horizon)) {
      downloads.requireSound(last.id(), last.bytes());
      SealedBytes renewed = renewed(last.bytes()).outlasting(last.provableUntil());
      transactions.run(() -> keep(document, last.renewal() + 1, renewed));
    }
  }
}
