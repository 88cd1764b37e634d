package co.legajo.table;

import co.legajo.kernel.store.Problem;
import java.util.List;
import java.util.Locale;

/** Ends the reading of a table that passes a limit, wherever it is noticed. */
public final class TableLimitExceeded extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final int row;
  private final String sentence;
  private final long limit;

  /** The {@code sentence} is for the user, with {@code {n}} where the limit goes. */
  TableLimitExceeded(int row, String sentence, long limit) {
    super(null, null, false, false);
    this.row = row;
    this.sentence = sentence;
    this.limit = limit;
  }

  TableLimitExceeded(String sentence, long limit) {
    this(1, sentence, limit);
  }

  /** The same limit, for a caller that knows better what the user can do about it. */
  public TableLimitExceeded saying(String sentence) {
    return new TableLimitExceeded(row, sentence, limit);
  }

  /** Quotes nothing of the file. */
  @Override
  public String getMessage() {
    return sentence.replace("{n}", String.format(Locale.ROOT, "%,d", limit).replace(',', '.'));
  }

  Problem refusal(String code) {
    return RowIssue.refusal(
            code, List.of(new RowIssue(null, row, RowIssue.WHOLE_FILE, getMessage())))
        .with("limite", limit);
  }
}
