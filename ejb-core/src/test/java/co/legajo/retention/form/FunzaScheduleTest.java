package co.legajo.retention.form;

import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.kernel.PublicFiles;
import co.legajo.retention.store.Disposicion;
import co.legajo.retention.store.TrdRow;
import co.legajo.table.RowIssue;
import co.legajo.table.TableFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("full")
class FunzaScheduleTest {

  @Test
  void publishedScheduleImportsUnmodified() throws IOException {
    byte[] file = Files.readAllBytes(PublicFiles.at("data/trd-funza-subseries.csv"));

    TrdReading reading =
        TrdReader.read(TableFiles.of(file), List.of(new Office("100", "Personería")), "100", 29);

    assertThat(reading).isInstanceOf(TrdReading.Accepted.class);
    TrdReading.Accepted accepted = (TrdReading.Accepted) reading;
    assertThat(accepted.rows()).hasSize(29);
    assertThat(accepted.rows().stream().map(TrdRow::codigoSerie).distinct()).hasSize(16);
    assertThat(accepted.rows().get(3))
        .extracting(
            TrdRow::codigo,
            TrdRow::subserie,
            TrdRow::aniosGestion,
            TrdRow::aniosCentral,
            TrdRow::disposicion)
        .containsExactly("3.1", "CAPACITACIONES", 2, 3, Disposicion.E);
    assertThat(accepted.rows())
        .filteredOn(row -> row.disposicion() != Disposicion.E)
        .extracting(TrdRow::subserie)
        .containsExactly("RESOLUCIONES");
    assertThat(accepted.warnings()).extracting(RowIssue::fila).containsExactly(2, 3);
  }
}
