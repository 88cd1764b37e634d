package co.legajo.mail;

import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ADMIN;
import static co.legajo.kernel.store.Role.AUDITOR;
import static co.legajo.kernel.store.Role.RADICADOR;
import static java.util.Objects.requireNonNullElse;

import co.legajo.audit.Audit;
import co.legajo.audit.store.AuditAction;
import co.legajo.identity.store.Dependencia;
import co.legajo.identity.store.DependenciaStore;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Idempotent;
import co.legajo.kernel.NotBlankIfGiven;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.StoredSecrets;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.Uuids;
import co.legajo.mail.store.Buzon;
import co.legajo.mail.store.MailboxId;
import co.legajo.mail.store.MailboxStore;
import co.legajo.mail.store.Seguridad;
import co.legajo.records.store.TipoPeticion;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An entity's administrator names the mailboxes whose messages are filed. */
@Stateless
@UseCase
public class Mailboxes {
  @Inject MailboxStore mailboxes;
  @Inject DependenciaStore offices;
  @Inject StoredSecrets secrets;
  @Inject Imap imap;
  @Inject Audit audit;

  /**
   * By default: port 993 with TLS, INBOX, the public channel's office, nothing deleted, and the
   * term of a petition, which whatever a person writes is (Ley 1437 de 2011, art. 13).
   */
  public record NewMailbox(
      @NotBlank @Size(max = 253) String servidor,
      @Min(1) @Max(65535) @Nullable Integer puerto,
      @Nullable Seguridad seguridad,
      @NotBlank @Size(max = 254) String usuario,
      @NotEmpty @Size(max = 1000) String password,
      @NotBlankIfGiven @Size(max = 200) @Nullable String carpeta,
      @Nullable String dependencia,
      @Nullable TipoPeticion tipoPeticion,
      @Nullable Boolean borrar) {}

  @Purpose(OPERATE)
  @Allow({ADMIN, RADICADOR, AUDITOR})
  public Page<Buzon> list() {
    return Page.whole(mailboxes.all());
  }

  @Purpose(OPERATE)
  @Allow(ADMIN)
  @Idempotent
  public Buzon add(NewMailbox wanted) {
    Buzon box = save(new MailboxId(Uuids.next()), wanted);
    audit.record(AuditAction.MAILBOX_SAVED, box.id(), facts().flag("borrar", box.borrar()));
    return box;
  }

  @Purpose(OPERATE)
  @Allow(ADMIN)
  public Buzon replace(MailboxId id, NewMailbox wanted) {
    Buzon before = mailboxes.get(id);
    boolean samePassword =
        secrets.holds(id.value().toString(), mailboxes.sealedPassword(id), wanted.password());
    Buzon after = save(id, wanted);
    audit.recordSaving(
        AuditAction.MAILBOX_SAVED,
        id,
        audited(before, samePassword ? "nueva" : "anterior"),
        audited(after, "nueva"));
    return after;
  }

  @Purpose(OPERATE)
  @Allow(ADMIN)
  public void remove(MailboxId id) {
    mailboxes.delete(mailboxes.get(id).id());
    audit.record(AuditAction.MAILBOX_REMOVED, id);
  }

  private Buzon save(MailboxId id, NewMailbox wanted) {
    Seguridad security = requireNonNullElse(wanted.seguridad(), Seguridad.TLS);
    Optional<Dependencia> office = Optional.ofNullable(wanted.dependencia()).map(offices::named);
    Buzon box =
        new Buzon(
            id,
            wanted.servidor().strip().toLowerCase(Locale.ROOT),
            requireNonNullElse(wanted.puerto(), security == Seguridad.TLS ? 993 : 143),
            security,
            wanted.usuario().strip(),
            requireNonNullElse(wanted.carpeta(), "INBOX"),
            office.map(Dependencia::codigo).orElse(null),
            requireNonNullElse(wanted.tipoPeticion(), TipoPeticion.PETICION),
            Objects.equals(wanted.borrar(), true),
            Instant.now(),
            null,
            null);
    imap.requireAllowed(box);
    mailboxes.save(
        box,
        office.map(Dependencia::id).orElse(null),
        secrets.seal(id.value().toString(), wanted.password()));
    return mailboxes.get(id);
  }

  /** Only to be compared: {@code password} is any word that tells one password from another. */
  private static NewMailbox audited(Buzon box, String password) {
    return new NewMailbox(
        box.servidor(),
        box.puerto(),
        box.seguridad(),
        box.usuario(),
        password,
        box.carpeta(),
        box.dependencia(),
        box.tipoPeticion(),
        box.borrar());
  }
}
