package co.legajo.retention;

import static co.legajo.kernel.Intent.OPERATE;

import co.legajo.kernel.Allow;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Page;
import co.legajo.retention.form.CodeOrder;
import co.legajo.retention.store.OfficeTableView;
import co.legajo.retention.store.SubserieStore;
import co.legajo.retention.store.TrdId;
import co.legajo.retention.store.TrdStore;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares a version of the retention schedule with another, or with what is in force. */
@Stateless
@UseCase
public class TrdComparison {
  @Inject TrdStore trds;
  @Inject SubserieStore subseries;

  /**
   * What would change from {@code other} to {@code version}, office by office. With no {@code
   * other}, each of the version's offices is compared with the table that it has in force.
   */
  @Purpose(OPERATE)
  @Allow
  public Page<Difference> compare(String version, @Nullable String other, @Nullable String office) {
    TrdId after = trds.named(version);
    TrdId before = other == null ? null : trds.named(other);
    return Page.whole(
        Stream.concat(Stream.of(after), Stream.ofNullable(before))
            .flatMap(id -> trds.tableViews(id, office).stream())
            .map(OfficeTableView::dependencia)
            .distinct()
            .sorted(CodeOrder.INSTANCE)
            .flatMap(
                code ->
                    Difference.between(
                        subseries.ofOffice(before, code), subseries.ofOffice(after, code))
                        .stream())
            .toList());
  }
}
