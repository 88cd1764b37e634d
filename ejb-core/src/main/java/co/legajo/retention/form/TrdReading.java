package co.legajo.retention.form;

import co.legajo.retention.store.TrdRow;
import co.legajo.table.RowIssue;
import java.util.List;

/** What a file gave when read as a retention schedule: all of its rules or none. */
public sealed interface TrdReading {

  record Accepted(List<TrdRow> rows, List<RowIssue> warnings) implements TrdReading {}

  record Rejected(List<RowIssue> errors) implements TrdReading {}

  record TooManyRows(int limit) implements TrdReading {}
}
