package co.legajo.mail;

import co.legajo.content.CopyHolder;
import co.legajo.content.Doomed;
import co.legajo.mail.store.MailboxStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Set;

/**
 * Messages that a mailbox may still hold, and that the database would file again. There are none
 * until a restore makes it forget them: then the ledger's list of digests teaches it again.
 */
@ApplicationScoped
public class RefileableMail implements CopyHolder {
  @Inject MailboxStore mailboxes;

  @Override
  public String kind() {
    return "correos";
  }

  @Override
  public Stage stage() {
    return Stage.DERIVED;
  }

  @Override
  public Set<String> tables() {
    return Set.of();
  }

  @Override
  public List<String> list(Doomed doomed) {
    return mailboxes.digestsOf(doomed.radicados());
  }

  @Override
  public void destroy(List<String> keys) {
    keys.forEach(mailboxes::claim);
  }

  @Override
  public List<String> remaining(List<String> keys) {
    return keys.stream().filter(digest -> !mailboxes.known(digest)).toList();
  }
}
