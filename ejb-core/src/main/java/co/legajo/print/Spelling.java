package co.legajo.print;

import co.legajo.kernel.Dates;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Days and times as an acta writes them. */
public final class Spelling {
  private static final DateTimeFormatter HOUR = DateTimeFormatter.ofPattern("h:mm", Locale.ROOT);

  private Spelling() {}

  /** As in "31 de diciembre de 2026, 9:05 a. m.". Anything else is given as it is. */
  public static @Nullable Object of(@Nullable Object value) {
    if (value instanceof OffsetDateTime time) {
      String hour = HOUR.format(time) + (time.getHour() < 12 ? " a. m." : " p. m.");
      return Dates.inWords(time.toLocalDate()) + ", " + Printout.unbroken(hour);
    }
    return value instanceof LocalDate day ? Dates.inWords(day) : value;
  }
}
