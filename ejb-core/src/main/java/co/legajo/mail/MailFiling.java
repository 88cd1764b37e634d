package co.legajo.mail;

import static co.legajo.audit.store.Facts.facts;

import co.legajo.audit.Audit;
import co.legajo.audit.store.AuditAction;
import co.legajo.citizen.ReceivingOffice;
import co.legajo.citizen.TrackingCodes;
import co.legajo.content.UploadIntake;
import co.legajo.content.store.FileId;
import co.legajo.content.store.StoredFile;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.KeyRing;
import co.legajo.kernel.NamelessFile;
import co.legajo.kernel.store.Problem;
import co.legajo.mail.store.Buzon;
import co.legajo.mail.store.MailboxStore;
import co.legajo.records.store.Radicado;
import co.legajo.records.store.TipoRadicado;
import co.legajo.register.NewRadicado;
import co.legajo.tenant.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.mail.MessagingException;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Files a message once: the original as its first anexo, and then its attachments. */
@ApplicationScoped
public class MailFiling {
  @Inject MailboxStore mailboxes;
  @Inject UploadIntake intake;
  @Inject KeyRing keys;
  @Inject ReceivingOffice office;
  @Inject TrackingCodes trackingCodes;
  @Inject MailReplies mailReplies;
  @Inject Transactions transactions;
  @Inject Audit audit;
  @Inject BusinessClock clock;

  /**
   * The entity's own notifications to its staff are not filed, since filing one would send another.
   */
  void take(Buzon box, Eml message, Instant arrival, NamelessFile eml)
      throws MessagingException, IOException {
    MessageHeaders headers = MessageHeaders.of(message);
    String identity = keys.digest(message.sha256());
    if (transactions.get(
        () -> mailboxes.known(identity) || mailReplies.wasSentToStaff(headers.messageId()))) {
      return;
    }
    List<StoredFile> kept = new ArrayList<>();
    try {
      kept.add(intake.keep("mensaje.eml", eml.read()));
      MessageParts contents =
          message.parsed()
              ? MessageParts.of(message, (name, bytes) -> keep(name, bytes).ifPresent(kept::add))
              : MessageParts.ofHeaders(message);
      contents.quotes().noteSubject(headers.asunto());
      kept.forEach(contents.quotes()::noteFile);
      List<FileId> files = kept.stream().map(StoredFile::id).toList();
      transactions.run(
          () -> {
            if (mailboxes.claim(identity)) {
              file(box, headers, arrival, contents, files)
                  .ifPresent(radicado -> settle(box, headers, identity, radicado));
              boolean quotes = headers.automatic() || contents.failed();
              mailboxes.withhold(quotes ? files : files.subList(0, 1));
            }
          });
    } finally {
      intake.discard(kept.stream().map(StoredFile::id).toList());
    }
  }

  /** An attachment that is empty or cannot be decoded stays only in the original. */
  private Optional<StoredFile> keep(String name, InputStream bytes) {
    try {
      return Optional.of(intake.keep(name, bytes));
    } catch (Problem refusal) {
      if (Set.of("validacion", "cuerpo_incompleto").contains(refusal.code())) {
        return Optional.empty();
      }
      throw refusal;
    }
  }

  private Optional<Radicado> file(
      Buzon box,
      MessageHeaders headers,
      Instant arrival,
      MessageParts contents,
      List<FileId> files) {
    MailReplies.Kind kind =
        !headers.automatic()
            ? MailReplies.Kind.PERSONAL
            : contents.failed() ? MailReplies.Kind.UNDELIVERABLE : MailReplies.Kind.AUTOMATIC;
    NewRadicado request =
        new NewRadicado(
            TipoRadicado.ENTRADA,
            headers.asunto(),
            contents.text(),
            Optional.ofNullable(box.dependencia()).orElseGet(office::code),
            headers.remitente(),
            null,
            null,
            null,
            null,
            headers.automatic() ? null : box.tipoPeticion(),
            files,
            "Correo electrónico");
    return mailReplies.file(request, clock.dayAt(arrival), kind, contents.quotes());
  }

  private void settle(Buzon box, MessageHeaders headers, String identity, Radicado radicado) {
    mailboxes.noteFiling(radicado.id(), identity);
    audit.record(
        AuditAction.MAIL_FILED,
        radicado.id(),
        facts().id("buzon_id", box.id()).flag("automatico", headers.automatic()));
    if (!headers.automatic() && !headers.relayed()) {
      trackingCodes.issue(radicado);
    }
  }
}
