package co.legajo.mail;

import co.legajo.content.store.RadicadoId;
import co.legajo.correspondence.TramiteOpening;
import co.legajo.correspondence.tramite.Companions;
import co.legajo.notification.Mailing;
import co.legajo.notification.Smtp;
import co.legajo.notification.store.NotificationStore;
import co.legajo.records.store.CompanionStore;
import co.legajo.records.store.Radicado;
import co.legajo.records.store.RadicadoStore;
import co.legajo.records.store.Secrecy;
import co.legajo.register.NewRadicado;
import co.legajo.register.Registrar;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A bounce or a reply quotes the entity's own mail. It is therefore filed as a companion of that
 * mail's radicado, which gives it the same secrecy and the same retention.
 */
@ApplicationScoped
public class MailReplies {
  @Inject NotificationStore notifications;
  @Inject QuotedRadicados quoted;
  @Inject CompanionStore companionStore;
  @Inject RadicadoStore radicados;
  @Inject Registrar registrar;
  @Inject TramiteOpening tramites;
  @Inject Companions companions;
  @Inject Mailing mailing;

  /** Who wrote a message, and why. */
  enum Kind {
    UNDELIVERABLE,
    AUTOMATIC,
    /** It may be a new petition, so it gets a trámite of its own. */
    PERSONAL
  }

  /**
   * Files a message as a companion of the radicados whose mail it quotes. An automatic reply to a
   * notification to staff is not filed, because filing it would notify them again.
   */
  Optional<Radicado> file(
      NewRadicado message, LocalDate arrived, Kind kind, MessageReferences quotes) {
    Optional<Radicado> filed =
        kind != Kind.PERSONAL && quotes.mails.stream().anyMatch(notifications::isForStaff)
            ? Optional.empty()
            : Optional.of(register(message, arrived, kind, quoted.in(quotes, message.remitente())));
    if (kind == Kind.UNDELIVERABLE) {
      quotes.mails.forEach(mailing::bounced);
    }
    return filed;
  }

  boolean wasSentToStaff(String messageId) {
    return Smtp.idsIn(messageId).anyMatch(notifications::isForStaff);
  }

  private Radicado register(
      NewRadicado message, LocalDate arrived, Kind kind, QuotedRadicados.Finding found) {
    List<RadicadoId> subjects = found.subjects();
    if (subjects.isEmpty()) {
      return tramites.file(message.placed(message.dependencia(), found.floor()), arrived);
    }
    List<RadicadoId> sources =
        Stream.concat(
                subjects.stream().flatMap(id -> companionStore.principalsOf(id).stream()),
                subjects.stream())
            .toList();
    companions.lockForJoining(subjects);
    radicados.lock(sources);
    List<Radicado> read = radicados.all(sources);
    NewRadicado placed =
        message.placed(
            read.get(0).dependencia(),
            read.stream()
                .map(Radicado::secrecy)
                .reduce(Secrecy.NONE, Secrecy::atLeast)
                .atLeast(found.floor()));
    Radicado filed =
        kind == Kind.PERSONAL
            ? tramites.file(placed, arrived)
            : registrar.fileWithoutTramite(placed, arrived);
    subjects.forEach(subject -> companions.join(subject, filed.id()));
    return filed;
  }
}
