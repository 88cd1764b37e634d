package co.legajo.print;

import com.openhtmltopdf.extend.FSTextBreaker;
import java.text.BreakIterator;

/**
 * Lets a line end only after a space. The usual rule also ends one after a hyphen or a slash, which
 * splits dates and the numbers of records and boxes.
 */
final class SpaceBreaker implements FSTextBreaker {
  private String text = "";
  private int position;

  @Override
  public void setText(String newText) {
    text = newText;
    position = 0;
  }

  @Override
  public int next() {
    if (position >= text.length()) {
      return BreakIterator.DONE;
    }
    while (position < text.length() && !Character.isWhitespace(text.charAt(position))) {
      position++;
    }
    while (position < text.length() && Character.isWhitespace(text.charAt(position))) {
      position++;
    }
    return position;
  }
}
