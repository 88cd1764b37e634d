package co.legajo.sealing;

import static co.legajo.audit.store.Facts.facts;

import co.legajo.audit.Audit;
import co.legajo.audit.store.AuditAction;
import co.legajo.content.UploadIntake;
import co.legajo.content.store.FileId;
import co.legajo.content.store.FileRowStore;
import co.legajo.content.store.StoredFile;
import co.legajo.kernel.Download;
import co.legajo.kernel.store.Bytes;
import co.legajo.records.store.LinkStore;
import co.legajo.records.store.RadicadoStore;
import co.legajo.register.Attachments;
import co.legajo.sealing.store.AnswerRenewalStore;
import co.legajo.sealing.store.AnswerRenewalStore.SignedAnswer;
import co.legajo.signing.SealedBytes;
import co.legajo.signing.Signatures;
import co.legajo.signing.SignedRecords;
import co.legajo.signing.TimeStamps;
import co.legajo.tenant.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.ByteArrayInputStream;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Renews the signatures of answers. */
@ApplicationScoped
public class AnswerRenewal implements SignedRecords {
  @Inject AnswerRenewalStore renewals;
  @Inject Attachments attachments;
  @Inject UploadIntake intake;
  @Inject RadicadoStore radicados;
  @Inject LinkStore links;
  @Inject Signatures signatures;
  @Inject FileRowStore files;
  @Inject Transactions transactions;
  @Inject Audit audit;

  @Override
  public List<UUID> expiringBefore(Instant horizon) {
    return renewals.expiringBefore(horizon).stream().map(FileId::value).toList();
  }

  @Override
  public void renew(UUID anexo, Instant horizon) {
    transactions.get(() -> ifKept(new FileId(anexo))).ifPresent(last -> renew(last, horizon));
  }

  private void renew(SignedAnswer last, Instant horizon) {
    // A file that does not match its hash is refused, and its repair starts.
    Download signed = transactions.get(() -> attachments.download(last.file()));
    Bytes pdf = Bytes.readFrom(signed.content().get());
    Instant until =
        transactions
            .get(() -> renewals.provableUntil(last.anexo()))
            .orElseGet(() -> TimeStamps.expiryInPdf(pdf));
    transactions.run(() -> renewals.provableUntil(last.anexo(), until));
    if (until.isBefore(horizon)) {
      SealedBytes renewed = signatures.renewPdf(pdf).outlasting(until);
      StoredFile file =
          intake.keep(last.file().nombre(), new ByteArrayInputStream(renewed.bytes().value()));
      try {
        transactions.run(() -> keep(last, file, renewed.provableUntil()));
      } finally {
        intake.discard(List.of(file.id()));
      }
    }
  }

  /** It keeps nothing if the answer was destroyed, or renewed by another node, in the meantime. */
  private void keep(SignedAnswer last, StoredFile file, Instant until) {
    if (ifKept(last.anexo()).equals(Optional.of(last))) {
      attachments.take(List.of(file.id()));
      renewals.add(last, file);
      renewals.provableUntil(last.anexo(), until);
      audit.record(
          AuditAction.SIGNATURE_RENEWED,
          last.radicado(),
          facts().id("anexo_id", last.anexo()).time("comprobable_hasta", until));
    }
  }

  /** Takes the lock that the anexo's destruction takes, and gives nothing if that has begun. */
  private Optional<SignedAnswer> ifKept(FileId anexo) {
    files.radicadoOf(anexo).ifPresent(radicado -> radicados.lock(List.of(radicado)));
    return files
        .radicadoOf(anexo)
        .filter(radicado -> !links.beingDestroyed(radicado))
        .flatMap(kept -> renewals.latest(anexo));
  }
}
