package co.legajo.inventory;

import static co.legajo.audit.store.Facts.facts;
import static java.util.Objects.requireNonNullElse;

import co.legajo.inventory.store.FuidLine;
import co.legajo.print.FormatoExportacion;
import co.legajo.print.Listing;
import co.legajo.print.Printout;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The formato único de inventario documental (FUID), with headings that the import also reads. A
 * workbook has the office's code besides its name, so that it can be imported elsewhere.
 *
 * @param officeNames by code
 */
public record Fuid(String entidad, Map<String, String> officeNames) {
  private static final String NO_DATE = "S.F.";

  /** A line with its place in the inventory, and any remark on it. */
  public record Entry(int orden, FuidLine line, @Nullable String notas) {}

  public Listing<Entry> listing(
      String name,
      String objeto,
      Iterable<Entry> entries,
      @Nullable FormatoExportacion formato,
      Listing.Fact... more) {
    List<Listing.Fact> facts = new ArrayList<>();
    facts.add(new Listing.Fact("Entidad productora", entidad));
    facts.add(new Listing.Fact("Objeto", objeto));
    facts.addAll(List.of(more));
    return new Listing<>(
        name,
        "Formato único de inventario documental",
        facts,
        formato == FormatoExportacion.PDF ? printedColumns() : workbookColumns(),
        entries);
  }

  public List<Printout.Column<Entry>> printedColumns() {
    return columns(line -> officeName(line.dependencia()), Printout::unbroken);
  }

  public static String seriesName(String serie, String subserie) {
    return serie.equals(subserie) ? serie : serie + " / " + subserie;
  }

  public String officeName(String code) {
    return officeNames.getOrDefault(code, code);
  }

  private List<Printout.Column<Entry>> workbookColumns() {
    List<Printout.Column<Entry>> columns =
        new ArrayList<>(columns(FuidLine::dependencia, same -> same));
    columns.add(column("Nombre de la oficina", 14, line -> officeName(line.dependencia())));
    return columns;
  }

  private static List<Printout.Column<Entry>> columns(
      Function<FuidLine, @Nullable Object> office, UnaryOperator<String> number) {
    return List.of(
        new Printout.Column<>("Orden", 5, Entry::orden),
        column("Expediente", 11, FuidLine::numero),
        column("Oficina", 9, office),
        column("Código", 5, FuidLine::codigo),
        column("Serie y subserie", 11, line -> seriesName(line.serie(), line.subserie())),
        column("Unidad documental", 14, FuidLine::nombre),
        column("Fecha inicial", 7, line -> requireNonNullElse(line.fechaInicial(), NO_DATE)),
        column("Fecha final", 7, line -> requireNonNullElse(line.fechaFinal(), NO_DATE)),
        column("Soporte", 7, Fuid::support),
        column("Caja", 5, line -> line.caja() == null ? null : number.apply(line.caja())),
        column("Carpeta", 5, line -> line.carpeta() == null ? null : number.apply(line.carpeta())),
        column("Folios", 4, FuidLine::folios),
        new Printout.Column<>("Notas", 10, Entry::notas));
  }

  private static String support(FuidLine line) {
    return switch (line.soporte()) {
      case ELECTRONICO -> "Electrónico";
      case PAPEL -> "Papel";
      case HIBRIDO -> "Híbrido";
    };
  }

  private static Printout.Column<Entry> column(
      String heading, int percent, Function<FuidLine, @Nullable Object> value) {
    return new Printout.Column<>(heading, percent, entry -> value.apply(entry.line()));
  }
}
