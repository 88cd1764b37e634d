package co.legajo.inventory.form;

import co.legajo.casefile.store.ExpedienteText;
import co.legajo.casefile.store.Soporte;
import co.legajo.kernel.store.Json;
import co.legajo.retention.store.Subserie;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A closed paper file, as a row of a FUID describes it. */
public record FuidRow(
    Subserie rule,
    @Nullable LocalDate start,
    @Nullable LocalDate end,
    Soporte soporte,
    ExpedienteText text) {
  /** The length of its free texts. */
  public long characters() {
    return Stream.of(text.nombre(), text.descripcion(), text.ubicacion())
        .mapToLong(part -> part == null ? 0 : part.length())
        .sum();
  }

  /** The same for the same row, however its file was saved. */
  public String identity() {
    return Json.write(
        Arrays.asList(
            rule.id(), start, end, text.nombre(), text.caja(), text.carpeta(), text.folios()));
  }
}
