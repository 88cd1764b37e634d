package co.legajo.retention;

import static co.legajo.audit.store.AuditAction.TRD_IMPORTED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;

import co.legajo.audit.Audit;
import co.legajo.identity.store.DependenciaStore;
import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.LimitedInput;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Replies;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Identified;
import co.legajo.kernel.store.Problem;
import co.legajo.retention.form.Office;
import co.legajo.retention.form.TrdReader;
import co.legajo.retention.form.TrdReading;
import co.legajo.retention.store.SubserieStore;
import co.legajo.retention.store.TrdId;
import co.legajo.retention.store.TrdRow;
import co.legajo.retention.store.TrdStore;
import co.legajo.table.RowBatches;
import co.legajo.table.RowIssue;
import co.legajo.table.TableFile;
import co.legajo.table.TableLimits;
import co.legajo.table.TableTurns;
import co.legajo.tenant.Transactions;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Imports a retention schedule, all or nothing. A version may come in one file or office by office.
 */
@Stateless
@UseCase
@TransactionAttribute(NOT_SUPPORTED)
public class TrdImport {
  private static final String INVALID = "trd_invalida";

  @Inject TrdStore trds;
  @Inject SubserieStore subseries;
  @Inject DependenciaStore offices;
  @Inject Transactions transactions;
  @Inject Replies replies;
  @Inject Audit audit;
  @Inject BusinessClock clock;
  @Inject TableLimits limits;
  @Inject TableTurns turns;

  /** What to import into; {@code dependencia} is for a file that names no office. */
  public record TrdTarget(
      @NotNull
          @Pattern(
              regexp = "[\\p{L}\\p{N}][\\p{L}\\p{N} ._-]{0,59}",
              message = "admite hasta 60 letras, cifras, espacios y los signos . _ -")
          String version,
      @Nullable String dependencia) {}

  /** What would be imported. */
  public record TrdPreview(
      String version, int subseries, List<RowIssue> advertencias, boolean simulado) {}

  /** What was imported. */
  public record TrdImported(TrdId id, String version, int subseries, List<RowIssue> advertencias)
      implements Identified {}

  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public TrdPreview preview(TrdTarget target, LimitedInput.Body body) {
    return turns.run(body, INVALID, file -> previewOf(target, file));
  }

  private TrdPreview previewOf(TrdTarget target, TableFile file) {
    TrdReading.Accepted table = read(target, file);
    transactions.run(() -> requireNewOffices(target.version(), table));
    List<RowIssue> warnings = transactions.get(() -> warningsOf(target.version(), table));
    return new TrdPreview(target.version(), table.rows().size(), warnings, true);
  }

  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public TrdImported importFile(TrdTarget target, LimitedInput.Body body) {
    return turns.run(body, INVALID, file -> importOnce(target, file));
  }

  private TrdImported importOnce(TrdTarget target, TableFile file) {
    TrdReading.Accepted table = read(target, file);
    String digest = file.sha256();
    return transactions.get(
        () ->
            replies.once(
                List.of(target, digest), TrdImported.class, () -> store(target.version(), table)));
  }

  private TrdReading.Accepted read(TrdTarget target, TableFile file) {
    String office = target.dependencia();
    String requested =
        office == null ? null : transactions.get(() -> offices.named(office)).codigo();
    List<Office> known =
        transactions.get(offices::all).stream()
            .map(one -> new Office(one.codigo(), one.nombre()))
            .toList();
    TrdReading reading = TrdReader.read(file, known, requested, limits.rows());
    if (reading instanceof TrdReading.TooManyRows tooMany) {
      throw TableLimits.tooManyRows(tooMany.limit());
    }
    if (reading instanceof TrdReading.Rejected rejected) {
      throw RowIssue.refusal(INVALID, rejected.errors());
    }
    return (TrdReading.Accepted) reading;
  }

  private TrdImported store(String version, TrdReading.Accepted table) {
    TrdId trd = trds.lockOrAdd(version, clock.instant());
    requireNewOffices(version, table);
    List<RowIssue> warnings = warningsOf(version, table);
    RowBatches.of(table.rows(), TrdRow::characters).forEach(batch -> subseries.addAll(trd, batch));
    audit.record(TRD_IMPORTED, trd, facts().number("subseries", table.rows().size()));
    return new TrdImported(trd, version, table.rows().size(), warnings);
  }

  /** A list of readers follows a subseries' office and names, so a renamed one starts with none. */
  private List<RowIssue> warningsOf(String version, TrdReading.Accepted table) {
    List<SubserieStore.Listed> lost =
        new ArrayList<>(
            subseries.listedBefore(
                version, table.rows().stream().map(TrdRow::dependencia).distinct().toList()));
    for (List<TrdRow> batch : RowBatches.of(table.rows(), TrdRow::characters)) {
      if (!lost.isEmpty()) {
        Set<UUID> kept = Set.copyOf(subseries.lineagesOf(batch));
        lost.removeIf(listed -> kept.contains(listed.lineage()));
      }
    }
    return Stream.concat(lost.stream().map(TrdImport::lossOf), table.warnings().stream()).toList();
  }

  private static RowIssue lossOf(SubserieStore.Listed listed) {
    return new RowIssue(
        null,
        1,
        RowIssue.WHOLE_FILE,
        ("La subserie «%s» (serie «%s», dependencia %s) tiene lectores, y no está en este archivo."
                + " Si cambió de nombre o de dependencia, designe los lectores de la nueva antes de abrir"
                + " expedientes en ella: si no, los verá toda la dependencia.")
            .formatted(listed.subserie(), listed.serie(), listed.dependencia()));
  }

  /**
   * An office's table is never replaced within a version, because expedientes depend on the rules
   * that they were opened under.
   */
  private void requireNewOffices(String version, TrdReading.Accepted table) {
    Set<String> imported = Set.copyOf(trds.officesIn(version));
    Optional<String> repeated =
        table.rows().stream().map(TrdRow::dependencia).filter(imported::contains).findFirst();
    if (repeated.isPresent()) {
      throw Problem.conflict(
          "trd_existente",
          "La versión «%s» ya tiene la tabla de la dependencia %s: impórtela como otra versión."
              .formatted(version, repeated.get()));
    }
  }
}
