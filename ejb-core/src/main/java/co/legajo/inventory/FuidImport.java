package co.legajo.inventory;

import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;
import static java.nio.charset.StandardCharsets.UTF_8;

import co.legajo.identity.store.DependenciaStore;
import co.legajo.inventory.form.Classification;
import co.legajo.inventory.form.FuidReader;
import co.legajo.inventory.form.FuidReading;
import co.legajo.inventory.store.FuidId;
import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.LimitedInput;
import co.legajo.kernel.NotBlankIfGiven;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Replies;
import co.legajo.kernel.Sha256;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Identified;
import co.legajo.kernel.store.Json;
import co.legajo.kernel.store.Problem;
import co.legajo.records.store.Fase;
import co.legajo.retention.store.Subserie;
import co.legajo.retention.store.SubserieStore;
import co.legajo.table.Allowance;
import co.legajo.table.RowIssue;
import co.legajo.table.TableFile;
import co.legajo.table.TableLimitExceeded;
import co.legajo.table.TableLimits;
import co.legajo.table.TableTurns;
import co.legajo.tenant.Transactions;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import jakarta.validation.constraints.Size;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Registers the closed paper files of a filled-in FUID that are not here yet, all or nothing. */
@Stateless
@UseCase
@TransactionAttribute(NOT_SUPPORTED)
public class FuidImport {
  private static final String INVALID = "fuid_invalido";
  // The memory that one subseries takes: as a JDBC row, as a record and in Classification.
  private static final int RULE_BYTES = 1100;
  private static final int BYTES_PER_NAME_BYTE = 6;

  @Inject PaperRegistration registration;
  @Inject SubserieStore subseries;
  @Inject DependenciaStore offices;

  @Inject TableLimits limits;
  @Inject TableTurns turns;
  @Inject Transactions transactions;
  @Inject Replies replies;

  @Inject BusinessClock clock;

  /**
   * {@code version} is the TRD's, and is needed where its versions differ on a code. With a {@code
   * fundamento} the files are classified.
   */
  public record FuidTarget(
      @Nullable String trdVersion,
      @Nullable String dependencia,
      @Nullable Fase fase,
      @NotBlankIfGiven @Size(max = 2000) @Nullable String fundamento) {}

  /** How many files would be registered, and how many rows skipped as already known. */
  public record FuidPreview(
      int expedientes,
      int omitidos,
      List<PaperRegistration.KnownRow> filasOmitidas,
      List<RowIssue> advertencias,
      boolean simulado) {}

  /** How many were registered; they are numbered in the order of the rows. */
  public record FuidImported(
      FuidId id,
      int expedientes,
      String primerNumero,
      String ultimoNumero,
      int omitidos,
      List<PaperRegistration.KnownRow> filasOmitidas,
      List<RowIssue> advertencias)
      implements Identified {}

  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public FuidPreview preview(FuidTarget target, LimitedInput.Body body) {
    return turns.run(body, INVALID, file -> previewOf(read(target, file)));
  }

  private FuidPreview previewOf(FuidReading reading) {
    return transactions.get(() -> registration.preview(reading));
  }

  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public FuidImported importFile(FuidTarget target, LimitedInput.Body body) {
    return turns.run(body, INVALID, file -> importOnce(target, read(target, file)));
  }

  private FuidImported importOnce(FuidTarget target, FuidReading reading) {
    MessageDigest rows = Sha256.digest();
    reading.rows().forEach(row -> rows.update(Json.write(row.identity()).getBytes(UTF_8)));
    String digest = HexFormat.of().formatHex(rows.digest());
    return transactions.get(
        () ->
            replies.once(
                List.of(target, digest),
                FuidImported.class,
                () -> registration.register(target, reading)));
  }

  private FuidReading read(FuidTarget target, TableFile file) {
    makeRoomForRules(target, file.allowance());
    Classification classification = transactions.get(() -> classification(target));
    FuidReading reading = FuidReader.read(file, classification, clock.today(), limits.rows());
    if (!reading.errors().isEmpty()) {
      throw RowIssue.refusal(INVALID, reading.errors());
    }
    return reading;
  }

  /** With no version, the rules of all but drafts are loaded, and an entity may have any number. */
  private void makeRoomForRules(FuidTarget target, Allowance allowance) {
    SubserieStore.Extent rules = transactions.get(() -> subseries.extent(target.trdVersion()));
    try {
      allowance.keep(rules.count() * RULE_BYTES + rules.nameBytes() * BYTES_PER_NAME_BYTE);
    } catch (TableLimitExceeded past) {
      throw past.saying(
          "Las subseries de la TRD pasan del límite de {n} MiB de memoria; indique una sola versión.");
    }
  }

  private Classification classification(FuidTarget target) {
    List<Subserie> rules = subseries.withoutDetails(target.trdVersion());
    if (rules.isEmpty()) {
      throw Problem.invalid(
          "trd_version", "no hay una TRD con esa versión, o es todavía un borrador");
    }
    return new Classification(
        rules,
        offices.all(),
        Optional.ofNullable(target.dependencia()).map(offices::withCode).orElse(null));
  }
}
