package co.legajo.it.inventory;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.support.Database;
import co.legajo.it.support.ReleasedSchema;
import co.legajo.it.support.ServerTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What the first release left of imports, lotes, transfers and objections, after the upgrade. */
@Tag("full")
class ReleasedArchiveIT extends ServerTest {
  @Test
  void existingRecordsGetTheSameProtection() throws Exception {
    try (var schema = ReleasedSchema.on(server());
        var rows = getClass().getResourceAsStream("/released-archive.sql")) {
      Database database = schema.database();
      database.run("%s", new String(rows.readAllBytes(), UTF_8));

      schema.upgrade();

      assertThat(
              database.texts(
                  "SELECT n(expediente_id) || '-' || n(twin_id) FROM twins WHERE expediente_id < twin_id ORDER BY 1"))
          .as("held, moved and rebound; closed again")
          .containsExactly("11-21", "12-22");
      assertThat(
              database.texts(
                  """
                  SELECT n(expediente_id) FROM fuid_rows, subseries s
                  WHERE s.id = id(3) AND description = description_digest(s.dependencia_id, s.serie, s.subserie, 'Destruido', '2001-01-01', '2002-01-01', 5)
                    AND place = cells_digest('1', NULL)
                  """))
          .containsExactly("13");
      assertThat(
              database.texts(
                  "SELECT concat_ws(' ', n(lote_id), fecha_inicial, fecha_final) FROM lote_items WHERE expediente_id = id(31) ORDER BY 1"))
          .as("the draft is described again, and the published lote is not")
          .containsExactly("41 2020-03-01 2020-03-01", "42 2020-06-01 2020-07-01");
      assertThat(database.texts("SELECT linea ->> 'fecha_final' FROM transfer_items"))
          .containsExactly("2020-03-01");
      assertThat(
              database.texts(
                  "SELECT n(expediente_id) FROM lote_items WHERE lote_id = id(42) AND (titulo_oculto OR titulo_cambiado) ORDER BY 1"))
          .as("classified; renamed since")
          .containsExactly("21", "31");
      assertThat(database.texts("SELECT estado FROM objections ORDER BY radicado_id"))
          .containsExactly("aceptada_en_parte", "aceptada");
    }
  }
}
