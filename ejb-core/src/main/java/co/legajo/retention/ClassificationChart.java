package co.legajo.retention;

import static java.util.Objects.requireNonNull;

import co.legajo.identity.store.Dependencia;
import co.legajo.print.Listing;
import co.legajo.print.Printout.Column;
import co.legajo.retention.form.Schedule;
import co.legajo.retention.store.TrdRow;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The cuadro de clasificación documental: each series and subseries under its section. An office
 * that has another above it is a subsection of that one.
 */
final class ClassificationChart {
  // The entity fills in the first two, which Legajo does not keep.
  private static final List<Column<Line>> COLUMNS =
      List.of(
          new Column<>("Acto administrativo", 10, line -> null),
          new Column<>("Función", 8, line -> null),
          new Column<>("Código sección", 6, line -> line.section().codigo()),
          new Column<>("Nombre de la sección", 14, line -> line.section().nombre()),
          new Column<>("Código subsección", 8, line -> line.subsection(Dependencia::codigo)),
          new Column<>("Nombre de la subsección", 13, line -> line.subsection(Dependencia::nombre)),
          new Column<>("Código serie o asunto", 6, line -> line.rule().codigoSerie()),
          new Column<>("Serie o asunto", 14, line -> line.rule().serie()),
          new Column<>("Código subserie", 6, line -> line.subseries(TrdRow::ownCode)),
          new Column<>("Subserie", 15, line -> line.subseries(TrdRow::subserie)));

  private record Line(Dependencia section, Dependencia office, TrdRow rule) {
    @Nullable String subsection(Function<Dependencia, String> part) {
      return office.equals(section) ? null : part.apply(office);
    }

    @Nullable String subseries(Function<TrdRow, String> part) {
      return rule.ownCode().isEmpty() ? null : part.apply(rule);
    }
  }

  private ClassificationChart() {}

  static Listing<?> of(Schedule schedule, List<Dependencia> offices) {
    Map<String, Dependencia> byCode =
        offices.stream().collect(Collectors.toMap(Dependencia::codigo, office -> office));
    Iterable<Line> lines =
        () -> schedule.parts().stream().flatMap(part -> linesOf(part, byCode)).iterator();
    return new Listing<>(
        schedule.fileName("ccd"),
        "Cuadro de clasificación documental",
        List.of(
            new Listing.Fact("Entidad productora", schedule.entity()),
            new Listing.Fact("Versión", schedule.versionInWords())),
        COLUMNS,
        lines);
  }

  private static Stream<Line> linesOf(Schedule.Part part, Map<String, Dependencia> offices) {
    Dependencia office = requireNonNull(offices.get(part.table().dependencia()));
    Dependencia section = offices.getOrDefault(office.padre(), office);
    return part.rules().stream().map(rule -> new Line(section, office, rule));
  }
}
