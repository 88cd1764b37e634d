package co.legajo.retention.form;

import co.legajo.retention.store.ClaseTrd;
import co.legajo.retention.store.EstadoTrd;
import co.legajo.retention.store.OfficeTableView;
import co.legajo.retention.store.Trd;
import co.legajo.retention.store.TrdRow;
import co.legajo.table.Words;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A version, or some of its offices, as its exports show it. */
public record Schedule(String entity, Trd version, List<Part> parts) {
  static final String LEGEND =
      "CONVENCIONES: C, conservación total. S, selección. E, eliminación. M/D, microfilmación o digitalización."
          + " DDHH/DIH, derechos humanos y derecho internacional humanitario. La retención se da en años.";
  static final List<String> SIGNERS =
      List.of(
          "Jefe de la dependencia",
          "Responsable del área de gestión documental",
          "Secretario general o funcionario de igual o superior jerarquía");
  static final List<String> SIGNATURE = List.of("Nombre:", "Cargo:", "Firma:");

  private static final DateTimeFormatter DAY =
      DateTimeFormatter.ofPattern("d 'de' MMMM 'de' uuuu", Locale.forLanguageTag("es-CO"));

  /** One office's table. Its {@code source} reads the rules each time that it is asked. */
  public record Part(OfficeTableView table, String office, Supplier<List<TrdRow>> source) {
    /** In the order of their codes. */
    public List<TrdRow> rules() {
      return source.get().stream()
          .sorted(
              Comparator.comparing(TrdRow::codigoSerie, CodeOrder.INSTANCE)
                  .thenComparing(TrdRow::ownCode, CodeOrder.INSTANCE))
          .toList();
    }
  }

  public String fileName(String kind) {
    String office = parts.size() == 1 ? " " + parts.get(0).table().dependencia() : "";
    return String.join("-", Words.of(kind + " " + version.version() + office));
  }

  public String versionInWords() {
    boolean draft = parts.stream().anyMatch(part -> part.table().estado() == EstadoTrd.BORRADOR);
    return version.version() + (draft ? " (borrador)" : "");
  }

  String title() {
    return version.clase() == ClaseTrd.TVD
        ? "TABLA DE VALORACIÓN DOCUMENTAL"
        : "TABLA DE RETENCIÓN DOCUMENTAL";
  }

  /** The lines above an office's table. */
  List<String> titleBlock(Part part) {
    return List.of(
        "ENTIDAD PRODUCTORA: " + entity,
        "OFICINA PRODUCTORA: " + part.office(),
        "VERSIÓN: " + version.version() + " (" + standing(part.table()) + ")");
  }

  /** The lines under the signatures. What is not known is left to be written in. */
  List<String> acts() {
    return List.of(
        "Fecha de aprobación: " + act(version.fechaAdopcion(), version.actoAdopcion()),
        "Fecha de convalidación: "
            + act(version.fechaConvalidacion(), version.actoConvalidacion()));
  }

  private String standing(OfficeTableView table) {
    String period =
        day(" desde el ", table.vigenteDesde()) + day(" hasta el ", table.vigenteHasta());
    String former = version.clase() == ClaseTrd.TVD ? "fondo acumulado" : "derogada";
    return switch (table.estado()) {
      case BORRADOR -> "borrador";
      case VIGENTE -> "vigente" + period;
      case DEROGADA -> period.isEmpty() ? former : former + "," + period;
    };
  }

  private static String act(@Nullable LocalDate date, @Nullable String act) {
    return (day("", date) + (act == null ? "" : " (" + act + ")")).strip();
  }

  private static String day(String before, @Nullable LocalDate day) {
    return day == null ? "" : before + DAY.format(day);
  }
}
