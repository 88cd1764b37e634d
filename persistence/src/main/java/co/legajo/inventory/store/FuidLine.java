package co.legajo.inventory.store;

import co.legajo.kernel.store.Coded;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.Row;
import co.legajo.records.store.Soporte;
import java.time.LocalDate;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/** An expediente as the FUID describes it. A date that is not known is null. */
public record FuidLine(
    String numero,
    String dependencia,
    String codigo,
    String serie,
    String subserie,
    String nombre,
    @Nullable LocalDate fechaInicial,
    @Nullable LocalDate fechaFinal,
    Soporte soporte,
    @Nullable String caja,
    @Nullable String carpeta,
    int folios,
    int documentos) {
  public static final String MASK = "[Información clasificada o reservada]";

  /** The levels of {@code e} and of its radicados. The highest decides who may read its title. */
  public static final String LEVELS =
      """
      ARRAY(SELECT e.nivel_acceso
            UNION
            SELECT r.nivel_acceso
            FROM expediente_links l
            JOIN restrictions r USING (radicado_id)
            WHERE l.expediente_id = e.id AND (l.unlinked_at IS NULL OR l.ended_by_disposal)) AS levels
      """;

  public static NivelAcceso levelOf(Row row) {
    return Collections.max(
        row.array("levels", String.class).stream()
            .map(code -> Coded.parse(NivelAcceso.class, code))
            .toList());
  }

  public FuidLine masked() {
    return new FuidLine(
        numero,
        dependencia,
        codigo,
        serie,
        subserie,
        MASK,
        fechaInicial,
        fechaFinal,
        soporte,
        caja,
        carpeta,
        folios,
        documentos);
  }
}
