package co.legajo.print;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.io.function.Uncheck;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;

/**
 * The size of a table's type and the width of its columns, so that each column holds its longest
 * word. The renderer cannot work that out, because it draws a long table in parts.
 *
 * @param percents of the table's width, by column
 */
record TableLayout(double points, List<Double> percents) {
  private static final double USUAL_POINTS = 8;
  private static final double FEWEST_POINTS = 6;
  private static final double STEP = 0.5;

  /** A cell's padding and borders, in points, and a little for rounding. */
  private static final double AROUND_TEXT = 7.5;

  /** In ems. No word or number is this wide, so such a run of characters may be cut. */
  private static final double WIDEST_WORD = 18;

  private static final float[] EMS = Uncheck.get(TableLayout::measureFont);

  /** Columns keep their shares as far as their words allow. The type shrinks only if it must. */
  static <T> TableLayout of(List<T> rows, List<Printout.Column<T>> columns, double width) {
    double[] words = new double[columns.size()];
    for (int at = 0; at < words.length; at++) {
      Printout.Column<T> column = columns.get(at);
      words[at] = longestWord(column.heading());
      for (T row : rows) {
        words[at] = Math.max(words[at], longestWord(Printout.shown(column.value().apply(row))));
      }
    }
    double room = width - AROUND_TEXT * words.length;
    double points = USUAL_POINTS;
    while (points > FEWEST_POINTS && points * Arrays.stream(words).sum() > room) {
      points -= STEP;
    }
    double size = points;
    double[] least = Arrays.stream(words).map(ems -> ems * size + AROUND_TEXT).toArray();
    double[] shares = columns.stream().mapToDouble(Printout.Column::percent).toArray();
    return new TableLayout(
        points,
        Arrays.stream(share(width, least, shares)).mapToObj(one -> 100 * one / width).toList());
  }

  /**
   * What is left over goes to the columns that have less than their share. If too little is left,
   * the widest give way, so that dates and numbers stay whole.
   */
  private static double[] share(double width, double[] least, double[] shares) {
    boolean fits = Arrays.stream(least).sum() <= width;
    double[] widths = new double[least.length];
    double low = 0;
    double high = width;
    while (high - low > 1e-4) {
      double level = (low + high) / 2;
      Arrays.setAll(
          widths,
          at -> fits ? Math.max(least[at], level * shares[at]) : Math.min(least[at], level));
      if (Arrays.stream(widths).sum() > width) {
        high = level;
      } else {
        low = level;
      }
    }
    return widths;
  }

  private static double longestWord(String text) {
    double longest = 0;
    double word = 0;
    for (int at = 0; at < text.length(); at++) {
      char character = text.charAt(at);
      word =
          Character.isWhitespace(character)
              ? 0
              : word + (character < EMS.length ? EMS[character] : 1);
      longest = Math.max(longest, word);
    }
    // The renderer cuts a word unless the space after it fits too.
    return Math.min(longest, WIDEST_WORD) + EMS[' '];
  }

  /** The widths of the Latin characters. Any other is taken as one em. */
  private static float[] measureFont() throws IOException {
    try (InputStream bytes = Printout.font();
        TrueTypeFont font = new TTFParser().parse(new RandomAccessReadBuffer(bytes))) {
      CmapLookup glyphs = font.getUnicodeCmapLookup();
      float[] ems = new float[0x250];
      for (int character = 0; character < ems.length; character++) {
        ems[character] =
            (float) font.getAdvanceWidth(glyphs.getGlyphId(character)) / font.getUnitsPerEm();
      }
      return ems;
    }
  }
}
