package co.legajo.mail;

import co.legajo.content.store.RadicadoId;
import co.legajo.correspondence.TramiteOpening;
import co.legajo.correspondence.tramite.Companions;
import co.legajo.correspondence.tramite.PartyMatch;
import co.legajo.kernel.Sha256;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.mail.store.QuoteStore;
import co.legajo.notification.LinkMail;
import co.legajo.notification.Mailing;
import co.legajo.notification.Smtp;
import co.legajo.notification.store.NotificationStore;
import co.legajo.records.store.CompanionStore;
import co.legajo.records.store.Party;
import co.legajo.records.store.Radicado;
import co.legajo.records.store.RadicadoStore;
import co.legajo.records.store.Secrecy;
import co.legajo.records.store.Visibility;
import co.legajo.register.NewRadicado;
import co.legajo.register.Registrar;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A bounce or a reply quotes the entity's own mail. It is therefore filed as a companion of that
 * mail's radicado, which gives it the same secrecy and the same retention.
 */
@ApplicationScoped
public class MailReplies {
  private static final String GROUND =
      "Puede citar una comunicación de acceso restringido (Ley 1712 de 2014, artículos 18 y 19).";

  @Inject NotificationStore notifications;
  @Inject CompanionStore companionStore;
  @Inject RadicadoStore radicados;
  @Inject Registrar registrar;
  @Inject TramiteOpening tramites;
  @Inject Companions companions;

  @Inject Mailing mailing;
  @Inject LinkMail links;
  @Inject QuoteStore store;

  /** Who wrote a message, and why. */
  enum Kind {
    UNDELIVERABLE,
    AUTOMATIC,
    /** It may be a new petition, so it gets a trámite of its own. */
    PERSONAL
  }

  /** The radicados that a message joins, and the lowest secrecy that it may be filed with. */
  private record Finding(List<RadicadoId> subjects, Secrecy floor) {}

  /**
   * Files a message as a companion of the radicados whose mail it quotes. An automatic reply to a
   * notification to staff is not filed, because filing it would notify them again.
   */
  Optional<Radicado> file(
      NewRadicado message, LocalDate arrived, Kind kind, MessageReferences quotes) {
    Optional<Radicado> filed =
        kind != Kind.PERSONAL && quotes.mails.stream().anyMatch(notifications::isForStaff)
            ? Optional.empty()
            : Optional.of(
                register(message, arrived, kind, findQuoted(quotes, message.remitente())));
    if (kind == Kind.UNDELIVERABLE) {
      quotes.mails.forEach(mailing::bounced);
    }
    if (filed.isPresent()) {
      links.endLinksIn(quotes.mails, quotes.linkSecrets);
    }
    return filed;
  }

  boolean wasSentToStaff(String messageId) {
    return Smtp.idsIn(messageId).anyMatch(notifications::isForStaff);
  }

  private Radicado register(NewRadicado message, LocalDate arrived, Kind kind, Finding found) {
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

  /**
   * Any possible quotation raises the message's level. Joining it to a radicado takes proof that it
   * comes from that radicado's party, because numbers can be guessed and verification codes are
   * public.
   */
  private Finding findQuoted(MessageReferences quotes, @Nullable Party sender) {
    List<RadicadoId> marked = store.byMarks(quotes.numbers, quotes.codes, quotes.fileHashes);
    String address = PartyMatch.address(sender);
    List<RadicadoId> sendersOwn =
        quotes.reply && !address.isEmpty() ? store.byAddress(address) : List.of();
    Set<RadicadoId> proven = new LinkedHashSet<>(store.byMail(quotes.mails));
    proven.addAll(store.byTrackingDigest(quotes.codes.stream().map(Sha256::of).toList()));
    marked.stream().filter(Set.copyOf(sendersOwn)::contains).forEach(proven::add);

    // A reply that says nothing of what it answers may quote anything that its sender was sent.
    Set<RadicadoId> possible = new HashSet<>(proven.isEmpty() ? sendersOwn : proven);
    possible.addAll(marked);
    List<RadicadoId> quotable = store.withRelatives(possible);
    List<RadicadoId> subjects = store.notDestroyed(proven);
    boolean listed = store.anyListBeyond(quotable, subjects);
    Secrecy floor =
        radicados.refs(quotable, Visibility.ALL).stream()
            .filter(ref -> ref.nivelAcceso() != NivelAcceso.PUBLICA)
            .map(ref -> new Secrecy(ref.nivelAcceso(), GROUND, null))
            .reduce(
                listed ? new Secrecy(NivelAcceso.CLASIFICADA, GROUND, null) : Secrecy.NONE,
                Secrecy::atLeast);
    return new Finding(subjects, floor);
  }
}
