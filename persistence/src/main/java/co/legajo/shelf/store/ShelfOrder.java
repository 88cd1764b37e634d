package co.legajo.shelf.store;

import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Query;
import org.jspecify.annotations.Nullable;

/** Lists of boxes and shelves are in the order of {@code shelf_key}, and their cursor is a text. */
public final class ShelfOrder {
  private ShelfOrder() {}

  /** Keeps the rows whose {@code position} comes after the page's cursor. */
  public static Query after(PageRequest page, Query query, String position) {
    return query.filter(position + " > :after::text", "after", cursorOf(page));
  }

  public static @Nullable String cursorOf(PageRequest page) {
    return page.after(ShelfOrder::storable);
  }

  private static String storable(String cursor) {
    if (cursor.indexOf(0) >= 0) {
      throw new IllegalArgumentException();
    }
    return cursor;
  }
}
