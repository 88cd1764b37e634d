package co.legajo.mail;

import co.legajo.content.store.StoredFile;
import co.legajo.identity.LinkToken;
import co.legajo.mail.store.QuoteStore;
import co.legajo.notification.Smtp;
import co.legajo.notification.store.NotificationId;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What in a message may identify a radicado or the entity's own mail. Any of it can be forged. */
final class MessageReferences {
  private static final int MOST = 2000;

  /** The longest run of letters and signs that a radicado's number can have in one place. */
  private static final int FILLER = 25;

  /** The end of any radicado's number: its year, and then its consecutive. */
  private static final Pattern NUMBER =
      Pattern.compile("(?<!\\d)(2\\d{3})[A-Za-z._/-]{0," + FILLER + "}(\\d{1,9})(?!\\d)");

  private static final Pattern CODE =
      Pattern.compile("(?<!\\p{XDigit})\\p{XDigit}{32}(?!\\p{XDigit})");
  private static final Pattern REPLY_SUBJECT =
      Pattern.compile("(?i)(^|\\W)(re|rv|res|rta|fwd?)\\s*:");
  private static final Pattern QUOTED_LINE = Pattern.compile("(?im)^>|<blockquote");

  /** Where a mail program may have cut a long address: plainly, in a quote, or quoted-printable. */
  private static final Pattern WRAP = Pattern.compile("[= ]?\\r?\\n[> ]*");

  final Set<NotificationId> mails = new LinkedHashSet<>();
  final Set<QuoteStore.TypedNumber> numbers = new LinkedHashSet<>();

  /** Verification codes and tracking codes. */
  final Set<String> codes = new LinkedHashSet<>();

  final Set<String> fileHashes = new LinkedHashSet<>();

  /** Of links for choosing a password. */
  final Set<String> linkSecrets = new LinkedHashSet<>();

  /** Whether it answers or passes on some other message. */
  boolean reply;

  void noteSubject(String subject) {
    reply |= REPLY_SUBJECT.matcher(subject).find();
    noteText(subject);
  }

  /** An {@code In-Reply-To} or a {@code References}. */
  void noteReferences(String header) {
    reply = true;
    keep(Smtp.idsIn(header), mails);
  }

  void noteText(String text) {
    reply |= QUOTED_LINE.matcher(text).find();
    keep(Smtp.idsIn(text), mails);
    keep(LinkToken.secretsIn(WRAP.matcher(text).replaceAll("")), linkSecrets);
    keep(CODE.matcher(text).results().map(code -> code.group().toLowerCase(Locale.ROOT)), codes);
    keep(
        NUMBER
            .matcher(text)
            .results()
            .map(
                found ->
                    new QuoteStore.TypedNumber(
                        Integer.parseInt(found.group(1)),
                        Integer.parseInt(found.group(2)),
                        text.substring(Math.max(0, found.start() - FILLER), found.end())
                            .replaceAll("[^\\w./-]", " "))),
        numbers);
  }

  void noteFile(StoredFile file) {
    fileHashes.add(file.sha256());
    noteText(file.nombre());
  }

  private static <T> void keep(Stream<T> found, Set<T> kept) {
    found.takeWhile(one -> kept.size() < MOST).forEach(kept::add);
  }
}
