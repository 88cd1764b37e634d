package co.legajo.casefile;

import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.kernel.store.Uuids;
import co.legajo.records.store.Expediente;
import co.legajo.records.store.Secrecy;
import co.legajo.records.store.Soporte;
import co.legajo.retention.store.Disposicion;
import co.legajo.retention.store.EstadoTrd;
import co.legajo.retention.store.Subserie;
import co.legajo.retention.store.SubserieId;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RetentionTest {
  @ParameterizedTest
  @CsvSource({
    "2026-12-25, 2, 3, 2031-12-25",
    "2024-02-29, 1, 3, 2028-02-29",
    "2024-02-29, 2, 3, 2029-02-28",
    "2026-01-01, 0, 0, 2026-01-01"
  })
  void retentionRunsFromTheClosingThroughBothArchives(
      LocalDate closed, int office, int central, LocalDate until) {
    Expediente file = open();
    file.close(closed, closed, rule(office, central));
    assertThat(file.retainedUntil()).contains(until);
  }

  @Test
  void reopeningRestartsRetentionAtTheNextClosing() {
    Expediente file = open();
    file.close(LocalDate.parse("2020-05-05"), LocalDate.parse("2020-05-05"), rule(2, 3));
    file.reopen();
    assertThat(file.retainedUntil()).isEmpty();
    file.close(LocalDate.parse("2026-06-06"), null, rule(2, 3));
    assertThat(file.retainedUntil()).contains(LocalDate.parse("2031-06-06"));
  }

  @Test
  void namedTriggerDateOutlastsAReopening() {
    Expediente file = open();
    file.close(LocalDate.parse("2020-05-05"), LocalDate.parse("2040-01-10"), rule(2, 3));
    file.reopen();
    file.close(LocalDate.parse("2021-05-05"), null, rule(2, 3));
    assertThat(file.retainedUntil()).contains(LocalDate.parse("2045-01-10"));
  }

  @Test
  void rebindingKeepsTheTriggerDate() {
    Expediente file = open();
    file.close(LocalDate.parse("2020-05-05"), LocalDate.parse("2022-01-10"), rule(2, 3));
    file.rebind(rule(5, 15));
    assertThat(file.retainedUntil()).contains(LocalDate.parse("2042-01-10"));
  }

  private static Expediente open() {
    return new Expediente(
        "2020-EXP-000001",
        rule(2, 3).id(),
        Soporte.ELECTRONICO,
        Secrecy.NONE,
        LocalDate.parse("2020-01-01"));
  }

  private static Subserie rule(int office, int central) {
    return new Subserie(
        new SubserieId(Uuids.next()),
        "v1",
        EstadoTrd.VIGENTE,
        "100",
        "1.1",
        "1",
        "Serie",
        "Subserie",
        office,
        central,
        Disposicion.E,
        false,
        false,
        null,
        null,
        List.of(),
        List.of(),
        List.of());
  }
}
