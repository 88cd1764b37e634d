package co.legajo.inventory;

import static co.legajo.audit.store.AuditAction.FUID_IMPORTED;
import static co.legajo.audit.store.Facts.facts;
import static java.util.Objects.requireNonNullElse;

import co.legajo.audit.Audit;
import co.legajo.content.store.ExpedienteId;
import co.legajo.inventory.form.FuidReading;
import co.legajo.inventory.form.FuidRow;
import co.legajo.inventory.store.FuidId;
import co.legajo.inventory.store.FuidImportStore;
import co.legajo.inventory.store.FuidRowStore;
import co.legajo.inventory.store.PaperFile;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Scope;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Uuids;
import co.legajo.records.AccessRule;
import co.legajo.records.store.ExpedienteText;
import co.legajo.records.store.Fase;
import co.legajo.register.YearlyNumbers;
import co.legajo.table.RowBatches;
import co.legajo.table.RowIssue;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Stores the new rows of a FUID as closed paper files, in the current transaction. */
@ApplicationScoped
public class PaperRegistration {
  private static final int MOST_LISTED = 1000;
  private static final int MOST_WARNINGS = 100;

  @Inject FuidImportStore imports;
  @Inject FuidRowStore store;
  @Inject AccessRule access;
  @Inject YearlyNumbers numbering;
  @Inject Audit audit;
  @Inject Scope scope;
  @Inject BusinessClock clock;

  /** A row that is skipped, and the number of its expediente if the caller may see it. */
  public record KnownRow(
      @Nullable String hoja, int fila, @Nullable String numero, boolean eliminado) {}

  /** {@code known} lists only the first of the {@code skipped}. */
  private record Sorted(
      List<FuidRow> fresh, int skipped, List<KnownRow> known, List<RowIssue> warnings) {}

  FuidImport.FuidPreview preview(FuidReading reading) {
    Sorted rows = sort(reading);
    return new FuidImport.FuidPreview(
        rows.fresh().size(), rows.skipped(), rows.known(), rows.warnings(), true);
  }

  FuidImport.FuidImported register(FuidImport.FuidTarget target, FuidReading reading) {
    imports.lock();
    Sorted sorted = sort(reading);
    List<FuidRow> rows = sorted.fresh();
    if (rows.isEmpty()) {
      throw Problem.conflict(
              "fuid_ya_importado", "Todas las filas de este inventario ya se habían importado.")
          .with("omitidos", sorted.skipped())
          .with("filas_omitidas", sorted.known());
    }
    FuidId id = new FuidId(Uuids.next());
    imports.add(id, scope.caller().id(), clock.instant());
    List<String> numbers = numbering.take(YearlyNumbers.EXPEDIENTES, clock.now(), rows.size());
    Iterator<String> number = numbers.iterator();
    int ground = requireNonNullElse(target.fundamento(), "").length();
    // A file's texts are stored twice: as typed, and for searching.
    for (List<FuidRow> batch : RowBatches.of(rows, row -> 2 * row.characters() + ground)) {
      List<PaperFile> files = new ArrayList<>();
      batch.forEach(row -> files.add(paperFile(row, number.next(), id, target)));
      imports.register(files);
      audit.record(
          FUID_IMPORTED,
          id,
          facts().ids("expedientes", files.stream().map(PaperFile::id).toList()));
    }
    return new FuidImport.FuidImported(
        id,
        rows.size(),
        numbers.get(0),
        numbers.get(rows.size() - 1),
        sorted.skipped(),
        sorted.known(),
        sorted.warnings());
  }

  /**
   * Separates the new rows from those whose expediente is, or was, already here. Rows that cannot
   * be told apart are counted: of three, with two files here, one is new.
   */
  private Sorted sort(FuidReading reading) {
    List<FuidRow> fresh = new ArrayList<>();
    List<KnownRow> known = new ArrayList<>();
    List<RowIssue> alike = new ArrayList<>();
    Map<UUID, Integer> seen = new HashMap<>();
    Iterator<FuidReading.Position> positions = reading.positions().iterator();
    for (List<FuidRow> batch : RowBatches.of(reading.rows(), FuidRow::characters)) {
      Iterator<FuidRowStore.Match> matches =
          store
              .match(batch.stream().map(FuidRow::identity).toList(), access.toShelves())
              .iterator();
      for (FuidRow row : batch) {
        FuidRowStore.Match match = matches.next();
        FuidReading.Position at = positions.next();
        int files = match.numeros().size();
        int turn = files == 0 ? 0 : seen.merge(match.key(), 1, Integer::sum) - 1;
        if (turn >= files) {
          fresh.add(row);
          if (match.alike() && alike.size() < MOST_WARNINGS) {
            alike.add(resemblance(at));
          }
        } else if (known.size() < MOST_LISTED) {
          String numero = match.numeros().get(turn);
          known.add(
              new KnownRow(
                  at.sheet(),
                  at.row(),
                  numero.isEmpty() ? null : numero,
                  turn >= files - match.destroyed()));
        }
      }
    }
    return new Sorted(
        fresh,
        reading.rows().size() - fresh.size(),
        known,
        Stream.concat(alike.stream(), reading.warnings().stream()).toList());
  }

  private static RowIssue resemblance(FuidReading.Position at) {
    return new RowIssue(
        at.sheet(),
        at.row(),
        "carpeta",
        "Ya hay un expediente con el mismo nombre, fechas y folios, o en la misma caja y carpeta."
            + " Esta fila se importa como otro; si es el mismo, quítela y corrija el expediente.");
  }

  private static PaperFile paperFile(
      FuidRow row, String numero, FuidId fuid, FuidImport.FuidTarget target) {
    ExpedienteText text = row.text().groundedOn(target.fundamento());
    Optional<LocalDate> end = Optional.ofNullable(row.end());
    return new PaperFile(
        new ExpedienteId(Uuids.next()),
        numero,
        row.rule().id(),
        row.soporte(),
        requireNonNullElse(target.fase(), Fase.GESTION),
        target.fundamento() == null ? NivelAcceso.PUBLICA : NivelAcceso.CLASIFICADA,
        fuid,
        row.start(),
        row.end(),
        row.start(),
        row.end(),
        row.end(),
        end.map(row.rule()::inOfficeUntil).orElse(null),
        end.map(row.rule()::retainedUntil).orElse(null),
        text,
        text.searchText());
  }
}
