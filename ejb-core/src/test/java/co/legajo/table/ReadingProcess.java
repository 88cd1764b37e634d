package co.legajo.table;

import co.legajo.inventory.form.Classification;
import co.legajo.inventory.form.FuidReader;
import co.legajo.inventory.form.FuidReading;
import co.legajo.kernel.store.Uuids;
import co.legajo.retention.form.Office;
import co.legajo.retention.form.TrdReader;
import co.legajo.retention.form.TrdReading;
import co.legajo.retention.store.Disposicion;
import co.legajo.retention.store.EstadoTrd;
import co.legajo.retention.store.Subserie;
import co.legajo.retention.store.SubserieId;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;

/** Reads files in a JVM of its own, and leaves what each gave beside it. */
final class ReadingProcess {
  private static final int ROWS = 100_000;

  private ReadingProcess() {}

  /** The allowance in MiB, and then the files. */
  public static void main(String[] arguments) throws IOException {
    for (String name : List.of(arguments).subList(1, arguments.length)) {
      Path path = Path.of(name);
      Allowance allowance =
          new Allowance(
              Long.parseLong(arguments[0]) * Allowance.MIB, Duration.ofMinutes(10), () -> {});
      TableFile file = new TableFile(() -> open(path), Files.size(path), allowance);
      String outcome;
      try {
        outcome = path.getFileName().toString().startsWith("fuid") ? fuid(file) : trd(file);
      } catch (TableLimitExceeded | OutOfMemoryError stopped) {
        outcome = stopped.toString();
      }
      Files.writeString(Path.of(name + ".txt"), outcome);
    }
  }

  private static String trd(TableFile file) {
    TrdReading reading = TrdReader.read(file, List.of(new Office("100", "Despacho")), "100", ROWS);
    if (reading instanceof TrdReading.Accepted accepted) {
      return accepted.rows().size() + " filas";
    }
    return reading instanceof TrdReading.Rejected rejected
        ? described(rejected.errors())
        : reading.toString();
  }

  private static String fuid(TableFile file) {
    Subserie rule =
        new Subserie(
            new SubserieId(Uuids.next()),
            "1",
            EstadoTrd.VIGENTE,
            "100",
            "1.1",
            "1",
            "ACTAS",
            "Actas",
            1,
            1,
            Disposicion.E,
            false,
            false,
            null,
            null,
            List.of(),
            List.of(),
            List.of());
    FuidReading reading =
        FuidReader.read(
            file,
            new Classification(List.of(rule), List.of(), null),
            LocalDate.of(2026, 1, 1),
            ROWS);
    return reading.errors().isEmpty()
        ? reading.rows().size() + " filas"
        : described(reading.errors());
  }

  private static String described(List<RowIssue> errors) {
    return errors.size() + " errores: " + errors.get(0).motivo();
  }

  private static InputStream open(Path path) {
    try {
      return Files.newInputStream(path);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
