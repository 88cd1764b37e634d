package co.legajo.retention.form;

import co.legajo.retention.store.Disposicion;
import co.legajo.retention.store.TrdRow;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A series or a subseries in the official form, which {@link TrdWorkbook} and {@link TrdPrintout}
 * both draw.
 *
 * @param rule null for a series that only heads its subseries
 */
record FormRow(String seriesCode, String ownCode, String name, @Nullable TrdRow rule) {
  static final String NAMES = "SERIES, SUBSERIES Y TIPOS DOCUMENTALES";

  private static final Set<String> MARKABLE = Set.of("Papel", "Electrónico", "Papel, Electrónico");

  /** For one office's rules, in the order of their codes. */
  static List<FormRow> of(List<TrdRow> rules) {
    List<FormRow> rows = new ArrayList<>();
    TrdRow above = null;
    for (TrdRow rule : rules) {
      boolean isSeries = rule.ownCode().isEmpty();
      if (isSeries
          || above == null
          || !above.codigoSerie().equals(rule.codigoSerie())
          || !above.serie().equals(rule.serie())) {
        rows.add(new FormRow(rule.codigoSerie(), "", rule.serie(), isSeries ? rule : null));
      }
      if (!isSeries) {
        rows.add(new FormRow(rule.codigoSerie(), rule.ownCode(), rule.subserie(), rule));
      }
      above = rule;
    }
    return rows;
  }

  /** The form's columns from the support on. That of other supports is there only if it is used. */
  static List<FormColumn> ruleColumns(List<TrdRow> rules) {
    List<FormColumn> columns = new ArrayList<>();
    String support = "SOPORTE O FORMATO";
    columns.add(mark(support, "Papel", 7, rule -> marks(rule, "Papel")));
    columns.add(mark(support, "Electrónico", 11, rule -> marks(rule, "Electrónico")));
    if (rules.stream().anyMatch(rule -> otherSupport(rule) != null)) {
      columns.add(new FormColumn(support, "Formato", 10, FormRow::otherSupport));
    }
    columns.add(new FormColumn("RETENCIÓN", "Archivo de gestión", 9, TrdRow::aniosGestion));
    columns.add(new FormColumn("RETENCIÓN", "Archivo central", 9, TrdRow::aniosCentral));
    for (Disposicion end : List.of(Disposicion.CT, Disposicion.S, Disposicion.E)) {
      columns.add(
          mark(
              "DISPOSICIÓN FINAL",
              end.name().substring(0, 1),
              4,
              rule -> rule.disposicion() == end));
    }
    columns.add(mark("REPRODUCCIÓN TÉCNICA DEL PAPEL (M/D)", "", 17, TrdRow::reproduccion));
    columns.add(mark("SERIE DE DDHH/DIH", "", 12, TrdRow::ddhh));
    columns.add(new FormColumn("PROCEDIMIENTO", "", 46, TrdRow::procedimiento));
    return columns;
  }

  boolean isSeries() {
    return ownCode.isEmpty();
  }

  /** Its document types, each under a bullet. */
  List<String> types() {
    return rule == null
        ? List.of()
        : rule.tiposDocumentales().stream().map(type -> "• " + type).toList();
  }

  @Nullable Object valueIn(FormColumn column) {
    return rule == null ? null : column.value().apply(rule);
  }

  private static FormColumn mark(
      String group, String heading, int width, Predicate<TrdRow> marked) {
    return new FormColumn(group, heading, width, rule -> marked.test(rule) ? "X" : null);
  }

  private static boolean marks(TrdRow rule, String support) {
    return Details.names(rule.soporte(), support);
  }

  private static @Nullable String otherSupport(TrdRow rule) {
    String stated = rule.soporte();
    return stated == null || MARKABLE.contains(stated) ? null : stated;
  }
}
