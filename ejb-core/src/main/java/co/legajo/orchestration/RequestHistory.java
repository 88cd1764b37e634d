package co.legajo.orchestration;

import static co.legajo.kernel.Intent.OPERATE;
import static java.nio.charset.StandardCharsets.UTF_8;

import co.legajo.flow.store.ExecutionId;
import co.legajo.flow.store.HistoryItem;
import co.legajo.flow.store.HistoryKind;
import co.legajo.flow.store.RequestHistoryStore;
import co.legajo.flow.store.RequestHistoryStore.Position;
import co.legajo.flow.store.RequestHistoryStore.Selection;
import co.legajo.flow.store.Slice;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Sha256;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.CamelCase;
import co.legajo.kernel.store.Json;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.records.store.RequestId;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An owner reads a request's history. Every page is authorised anew. */
@Stateless
@UseCase
public class RequestHistory {
  private static final int LONGEST_CURSOR = 2000;
  private static final Pattern CURSOR =
      Pattern.compile("(\\d{4}-[^ ]+) ([0-9a-f-]{36}) ([0-9a-f]{64})");

  @Inject RequestHistoryStore history;
  @Inject RequestAccess access;

  /**
   * {@code from} and {@code to} are still text, so that a wrong one is refused with its own
   * message.
   */
  @CamelCase
  public record HistoryFilter(
      @Nullable HistoryKind kind,
      @Nullable ExecutionId executionId,
      @Nullable String from,
      @Nullable String to) {}

  @Purpose(OPERATE)
  @Allow
  public Slice<HistoryItem> page(RequestId id, HistoryFilter filter, PageRequest page) {
    Selection selection =
        new Selection(
            access.own(id).id(),
            filter.kind(),
            filter.executionId(),
            utc("from", filter.from()),
            utc("to", filter.to()));
    String cursor = page.cursor();
    List<HistoryItem> found =
        history.list(
            selection, cursor == null ? null : positionOf(cursor, selection), page.size() + 1);
    return new Slice<>(
        found.stream().limit(page.size()).toList(),
        found.size() > page.size() ? cursorAt(found.get(page.size() - 1), selection) : null);
  }

  private static @Nullable Instant utc(String field, @Nullable String text) {
    Problem unreadable =
        Problem.invalid(
            field, "debe ser un instante UTC terminado en Z, como 2026-07-24T15:00:00Z");
    if (text != null && !text.matches("[1-8]\\d{3}-.*Z")) {
      throw unreadable;
    }
    try {
      return text == null ? null : Instant.parse(text);
    } catch (DateTimeException e) {
      throw unreadable;
    }
  }

  /** A position in one request's history under one set of filters. It grants no access. */
  private static String cursorAt(HistoryItem item, Selection selection) {
    String text = item.createdAt() + " " + item.id() + " " + digest(selection);
    return Base64.getUrlEncoder().withoutPadding().encodeToString(text.getBytes(UTF_8));
  }

  private static Position positionOf(String cursor, Selection selection) {
    try {
      Matcher parts = CURSOR.matcher(new String(Base64.getUrlDecoder().decode(cursor), UTF_8));
      if (cursor.length() <= LONGEST_CURSOR
          && parts.matches()
          && parts.group(3).equals(digest(selection))) {
        return new Position(Instant.parse(parts.group(1)), UUID.fromString(parts.group(2)));
      }
      throw invalidCursor();
    } catch (IllegalArgumentException | DateTimeException e) {
      throw invalidCursor();
    }
  }

  private static String digest(Selection selection) {
    return Sha256.of(Json.write(selection));
  }

  private static Problem invalidCursor() {
    return new Problem(
        400, "invalid_cursor", "El cursor no es de esta solicitud, o se obtuvo con otros filtros.");
  }
}
