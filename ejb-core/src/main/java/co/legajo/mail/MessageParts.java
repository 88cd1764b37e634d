package co.legajo.mail;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import co.legajo.register.NewRadicado;
import jakarta.mail.Header;
import jakarta.mail.MessagingException;
import jakarta.mail.Multipart;
import jakarta.mail.Part;
import jakarta.mail.internet.ContentType;
import jakarta.mail.internet.MimeMultipart;
import jakarta.mail.internet.MimeUtility;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Collections;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Walks a message's parts. What cannot be read here is still in the original, which is filed whole.
 */
final class MessageParts {
  private static final int DEEPEST = 20;
  private static final int MOST_FILES = 499;
  private static final int LONGEST_NAME = 255;
  private static final int REPORT_BYTES = 64 << 10;
  private static final Pattern FAILED = Pattern.compile("(?im)^Action:\\s*failed");

  private final BiConsumer<String, InputStream> keeper;
  private final MessageReferences quotes = new MessageReferences();
  private int files;
  private @Nullable String text;

  private boolean failed;

  private MessageParts(BiConsumer<String, InputStream> keeper) {
    this.keeper = keeper;
  }

  /** {@code keeper} is given each attachment's name and bytes. */
  static MessageParts of(Part message, BiConsumer<String, InputStream> keeper)
      throws MessagingException {
    MessageParts contents = new MessageParts(keeper);
    contents.noteReferences(message);
    contents.walk(message, 0);
    return contents;
  }

  /** Leaves the body unread. */
  static MessageParts ofHeaders(Part message) throws MessagingException {
    MessageParts contents = new MessageParts((name, bytes) -> {});
    contents.noteReferences(message);
    return contents;
  }

  @Nullable String text() {
    return text;
  }

  MessageReferences quotes() {
    return quotes;
  }

  /** Whether it reports a message as undeliverable (RFC 3464). */
  boolean failed() {
    return failed;
  }

  private void noteReferences(Part message) throws MessagingException {
    for (Header header :
        Collections.list(message.getMatchingHeaders(new String[] {"In-Reply-To", "References"}))) {
      quotes.noteReferences(header.getValue());
    }
  }

  private void walk(Part part, int depth) {
    try {
      if (part.isMimeType("multipart/*")) {
        Multipart parts = new MimeMultipart(part.getDataHandler().getDataSource());
        for (int i = 0; depth < DEEPEST && i < parts.getCount(); i++) {
          walk(parts.getBodyPart(i), depth + 1);
        }
      } else {
        read(part);
      }
    } catch (MessagingException | IOException | IllegalArgumentException e) {
      // The other parts may be sound.
    }
  }

  private void read(Part part) throws MessagingException, IOException {
    String name =
        MessageHeaders.clean(
            MimeUtility.decodeText(requireNonNullElse(part.getFileName(), "")), LONGEST_NAME);
    if (part.isMimeType("message/delivery-status")) {
      failed |= FAILED.matcher(start(part, REPORT_BYTES, ISO_8859_1)).find();
      return;
    }
    if (part.isMimeType("message/*") || part.isMimeType("text/*")) {
      quotes.noteText(start(part, REPORT_BYTES, ISO_8859_1));
    }
    boolean body =
        name.isEmpty()
            && part.isMimeType("text/*")
            && !Part.ATTACHMENT.equalsIgnoreCase(part.getDisposition());
    if (body && text == null && part.isMimeType("text/plain")) {
      String charset =
          requireNonNullElse(
              new ContentType(part.getContentType()).getParameter("charset"), UTF_8.name());
      text =
          MessageHeaders.clean(
              start(
                  part,
                  NewRadicado.LONGEST_DESCRIPTION,
                  Charset.forName(MimeUtility.javaCharset(charset))),
              NewRadicado.LONGEST_DESCRIPTION);
      // It is longer than what was searched above, and may be in UTF-16.
      quotes.noteText(text);
    } else if (!body && files < MOST_FILES) {
      files++;
      try (InputStream bytes = part.getInputStream()) {
        String unnamed = "adjunto-" + files + (part.isMimeType("message/rfc822") ? ".eml" : "");
        keeper.accept(name.isEmpty() ? unnamed : name, bytes);
      }
    }
  }

  private static String start(Part part, int bytes, Charset charset)
      throws MessagingException, IOException {
    try (InputStream content = part.getInputStream()) {
      return new String(content.readNBytes(bytes), charset);
    }
  }
}
