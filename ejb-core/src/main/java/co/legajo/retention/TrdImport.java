package co.legajo.retention;

import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;

import co.legajo.identity.store.DependenciaStore;
import co.legajo.kernel.Allow;
import co.legajo.kernel.LimitedInput;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Replies;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Coded;
import co.legajo.kernel.store.Identified;
import co.legajo.retention.form.Office;
import co.legajo.retention.form.TrdReader;
import co.legajo.retention.form.TrdReading;
import co.legajo.retention.store.ClaseTrd;
import co.legajo.retention.store.TrdId;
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
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Imports a retention schedule, all or nothing. A version may come in one file or office by office.
 */
@Stateless
@UseCase
@TransactionAttribute(NOT_SUPPORTED)
public class TrdImport {
  private static final String INVALID = "trd_invalida";

  @Inject TrdIntake intake;
  @Inject DependenciaStore offices;
  @Inject Transactions transactions;
  @Inject Replies replies;
  @Inject TableLimits limits;
  @Inject TableTurns turns;

  /** What a table is imported for. */
  public enum UsoTrd implements Coded {
    /** In force at once for an office that has no table in force, and otherwise a draft. */
    ACTUAL,
    /** A draft, for every office. */
    BORRADOR,
    /** A table that no longer rules, for old files. */
    ANTERIOR,
    TVD
  }

  /** What to import into; {@code dependencia} is for a file that names no office. */
  public record TrdTarget(
      @NotNull @Pattern(regexp = TrdVersions.NAME, message = TrdVersions.NAME_RULE) String version,
      @Nullable String dependencia,
      UsoTrd uso) {

    ClaseTrd clase() {
      return uso == UsoTrd.TVD ? ClaseTrd.TVD : ClaseTrd.TRD;
    }

    boolean forOldFiles() {
      return uso == UsoTrd.ANTERIOR || uso == UsoTrd.TVD;
    }
  }

  /** What would be imported. */
  public record TrdPreview(
      String version,
      int subseries,
      List<TrdIntake.ImportedTable> tablas,
      List<RowIssue> advertencias,
      boolean simulado) {}

  /** What was imported. */
  public record TrdImported(
      TrdId id,
      String version,
      int subseries,
      List<TrdIntake.ImportedTable> tablas,
      List<RowIssue> advertencias)
      implements Identified {}

  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public TrdPreview preview(TrdTarget target, LimitedInput.Body body) {
    return turns.run(body, INVALID, file -> previewOf(target, file));
  }

  private TrdPreview previewOf(TrdTarget target, TableFile file) {
    TrdReading.Accepted table = read(target, file);
    return transactions.get(() -> intake.preview(target, table));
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
                List.of(target, digest), TrdImported.class, () -> intake.store(target, table)));
  }

  private TrdReading.Accepted read(TrdTarget target, TableFile file) {
    String office = target.dependencia();
    String requested =
        office == null
            ? null
            : transactions
                .get(() -> target.forOldFiles() ? offices.withCode(office) : offices.named(office))
                .codigo();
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
}
