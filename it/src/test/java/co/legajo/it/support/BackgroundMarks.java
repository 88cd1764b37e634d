package co.legajo.it.support;

import java.util.logging.LogRecord;
import java.util.logging.SimpleFormatter;

/**
 * The shared server's log format, which marks every line that is not written by a thread of the
 * HTTP listener. It runs inside Payara, so it uses nothing but the JDK.
 */
public final class BackgroundMarks extends SimpleFormatter {
  static final String MARK = " [background]";

  @Override
  public String format(LogRecord entry) {
    String text = super.format(entry);
    return Thread.currentThread().getName().startsWith("http-")
        ? text
        : text.replace("\n", MARK + "\n");
  }
}
