package co.legajo.notification;

import co.legajo.kernel.Download;
import co.legajo.notification.store.NotificationStore;
import co.legajo.records.store.RadicadoTextStore;
import co.legajo.register.Attachments;
import co.legajo.tenant.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;

/** The anexos that go with a mail. */
@ApplicationScoped
public class MailAttachments {
  @Inject RadicadoTextStore texts;
  @Inject Attachments attachments;
  @Inject Transactions transactions;

  List<Download> of(NotificationStore.Mail mail) {
    return mail.anexos().isEmpty()
        ? List.of()
        : transactions.get(
            () -> texts.files(mail.anexos()).stream().map(attachments::download).toList());
  }
}
