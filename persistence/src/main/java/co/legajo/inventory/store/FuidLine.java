package co.legajo.inventory.store;

import co.legajo.kernel.store.Coded;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.Row;
import co.legajo.records.store.Soporte;
import co.legajo.records.store.Visibility;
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
  private static final String LEVELS =
      """
      ARRAY(SELECT e.nivel_acceso
            UNION
            SELECT r.nivel_acceso
            FROM expediente_links l
            JOIN restrictions r USING (radicado_id)
            WHERE l.expediente_id = e.id AND (l.unlinked_at IS NULL OR l.ended_by_disposal)) AS levels
      """;

  /** Whether {@code e} or any of its radicados has named readers. The public then gets no title. */
  private static final String LISTED =
      """
      EXISTS (SELECT FROM listed_records WHERE record_id = ANY (e.id || ARRAY(
        SELECT radicado_id FROM expediente_links WHERE expediente_id = e.id AND (unlinked_at IS NULL OR ended_by_disposal)))) AS listed
      """;

  /** For {@link #readableBy}. With no {@code viewer}, it is the public who reads. */
  public static String secrecyColumns(@Nullable Visibility viewer) {
    return LEVELS
        + ", "
        + LISTED
        + ", "
        + (viewer == null ? "false" : viewer.leftOff("e.id"))
        + " AS left_off";
  }

  /** Whether a level or a reader list restricts the title in a row with {@link #secrecyColumns}. */
  public static boolean restricted(Row row) {
    return levelOf(row) != NivelAcceso.PUBLICA || row.flag("listed");
  }

  public static boolean readableBy(@Nullable Visibility viewer, Row row) {
    return viewer == null
        ? !restricted(row)
        : viewer.clearance().reaches(levelOf(row)) && !row.flag("left_off");
  }

  public static NivelAcceso levelOf(Row row) {
    return Collections.max(
        row.array("levels", String.class).stream()
            .map(code -> Coded.parse(NivelAcceso.class, code))
            .toList());
  }

  public boolean showsTitle() {
    return !nombre.equals(MASK);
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
