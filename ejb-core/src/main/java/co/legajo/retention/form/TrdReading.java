package co.legajo.retention.form;

import co.legajo.retention.store.TrdRow;
import co.legajo.table.RowIssue;
import java.util.List;

/** What a file gave when read as a retention schedule: all of its rules or none. */
public sealed interface TrdReading {

  /**
   * A {@code whole} file also says which required types and fields its rules have, even if none.
   */
  record Accepted(List<TrdRow> rows, boolean whole, List<RowIssue> warnings)
      implements TrdReading {}

  record Rejected(List<RowIssue> errors) implements TrdReading {}

  record TooManyRows(int limit) implements TrdReading {}
}
