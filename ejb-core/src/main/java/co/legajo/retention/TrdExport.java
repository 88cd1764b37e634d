package co.legajo.retention;

import static co.legajo.kernel.Intent.OPERATE;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;
import static java.util.Objects.requireNonNull;

import co.legajo.identity.store.DependenciaStore;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Download;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Scope;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.WorkingFiles;
import co.legajo.kernel.store.Problem;
import co.legajo.print.Exports;
import co.legajo.print.FormatoExportacion;
import co.legajo.print.Listing;
import co.legajo.retention.form.CodeOrder;
import co.legajo.retention.form.Schedule;
import co.legajo.retention.form.TrdPrintout;
import co.legajo.retention.form.TrdWorkbook;
import co.legajo.retention.store.OfficeTableView;
import co.legajo.retention.store.Subserie;
import co.legajo.retention.store.SubserieStore;
import co.legajo.retention.store.Trd;
import co.legajo.retention.store.TrdId;
import co.legajo.retention.store.TrdRow;
import co.legajo.retention.store.TrdStore;
import co.legajo.tenant.Transactions;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a version as the official form, and as its classification chart (CCD). */
@Stateless
@UseCase
@TransactionAttribute(NOT_SUPPORTED)
public class TrdExport {
  @Inject TrdStore trds;
  @Inject SubserieStore subseries;
  @Inject DependenciaStore offices;
  @Inject Exports exports;
  @Inject WorkingFiles files;
  @Inject Transactions transactions;
  @Inject Scope scope;

  @Purpose(OPERATE)
  @Allow
  public Download form(
      String version, @Nullable String office, @Nullable FormatoExportacion formato) {
    return exports.inTurn(
        () -> {
          Schedule schedule = read(version, office);
          String name = schedule.fileName(schedule.version().clase().code());
          boolean pdf = formato == FormatoExportacion.PDF;
          return files.of(
              name + (pdf ? ".pdf" : ".xlsx"),
              Listing.mediaType(formato),
              pdf
                  ? out -> TrdPrintout.write(schedule, out)
                  : out -> TrdWorkbook.write(schedule, out));
        });
  }

  @Purpose(OPERATE)
  @Allow
  public Download chart(
      String version, @Nullable String office, @Nullable FormatoExportacion formato) {
    return exports.draw(
        formato,
        () -> ClassificationChart.of(read(version, office), transactions.get(offices::all)));
  }

  /** Each office's rules are read when their turn comes, so that only one table is in memory. */
  private Schedule read(String name, @Nullable String office) {
    Trd version = transactions.get(() -> trds.view(trds.named(name)));
    List<OfficeTableView> tables = transactions.get(() -> trds.tableViews(version.id(), office));
    if (tables.isEmpty()) {
      throw Problem.invalid("dependencia", "la versión no tiene subseries que exportar");
    }
    Map<String, String> names = transactions.get(offices::names);
    return new Schedule(
        scope.tenant().nombre(),
        version,
        tables.stream()
            .sorted(Comparator.comparing(OfficeTableView::dependencia, CodeOrder.INSTANCE))
            .map(
                table ->
                    new Schedule.Part(
                        table,
                        requireNonNull(names.get(table.dependencia())),
                        () -> rulesOf(version.id(), table.dependencia())))
            .toList());
  }

  private List<TrdRow> rulesOf(TrdId version, String office) {
    return transactions.get(() -> subseries.ofOffice(version, office)).stream()
        .map(Subserie::row)
        .toList();
  }
}
