package co.legajo.retention.form;

import static co.legajo.retention.form.SheetWriter.put;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import co.legajo.retention.store.Campo;
import co.legajo.retention.store.Contenido;
import co.legajo.retention.store.TipoCampo;
import co.legajo.retention.store.TrdRow;
import co.legajo.table.Allowance;
import co.legajo.table.Cell;
import co.legajo.table.Issues;
import co.legajo.table.Marks;
import co.legajo.table.Place;
import co.legajo.table.Sheet;
import co.legajo.table.SheetRow;
import co.legajo.table.Words;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;

/**
 * The sheet of required types and fields, for which the official form has no place. A row with a
 * {@code Campo} defines that field, and one without says whether its document type is required.
 */
final class ContenidoSheet {
  private static final String NAME = "Obligatorios y campos";
  private static final int LONGEST_NAME = 100;
  private static final int ROW_BYTES = 200;
  private static final Map<TipoCampo, String> KINDS =
      Map.of(
          TipoCampo.TEXTO, "Texto",
          TipoCampo.NUMERO, "Número",
          TipoCampo.VALOR, "Valor en pesos",
          TipoCampo.FECHA, "Fecha",
          TipoCampo.NIT, "NIT");

  private final OfficeLookup offices;
  private final Issues issues;
  private final Map<List<String>, TrdRow> rules = new LinkedHashMap<>();
  private final Set<String> present = new HashSet<>();

  private enum Heading {
    OFFICE("Dependencia"),
    CODE("Código"),
    NAME("Serie o subserie"),
    TYPE("Tipo documental"),
    FIELD("Campo"),
    KIND("Tipo de dato"),
    REQUIRED("Obligatorio"),
    KEY("Clave interna");

    final String text;

    Heading(String text) {
      this.text = text;
    }
  }

  private record Row(Place place, SheetRow row, Map<Heading, Integer> columns) {
    String text(Heading heading) {
      return row.cells().stream()
          .filter(cell -> Objects.equals(cell.column(), columns.get(heading)))
          .map(cell -> Words.oneLine(cell.text()))
          .findFirst()
          .orElse("");
    }
  }

  private ContenidoSheet(List<TrdRow> rows, OfficeLookup offices, Issues issues) {
    this.offices = offices;
    this.issues = issues;
    for (TrdRow rule : rows) {
      rules.put(List.of(rule.dependencia(), rule.codigo()), rule);
      present.add(rule.dependencia());
    }
  }

  static boolean lists(TrdRow rule) {
    return !rule.tiposObligatorios().isEmpty() || !rule.campos().isEmpty();
  }

  static void write(Workbook book, List<TrdRow> rules) {
    Worksheet sheet = book.newWorksheet(NAME);
    Set<Heading> wide = EnumSet.of(Heading.NAME, Heading.TYPE, Heading.FIELD);
    int column = 0;
    for (Heading heading : Heading.values()) {
      put(sheet, 0, column, heading.text);
      sheet.width(column, wide.contains(heading) ? 36 : 16);
      sheet.style(column).format("@").set();
      sheet.style(0, column).bold().set();
      column++;
    }
    int row = 1;
    for (TrdRow rule : rules) {
      for (String type : rule.tiposObligatorios()) {
        write(sheet, row++, rule, type, "", "", "X", "");
      }
      for (Campo field : rule.campos()) {
        write(
            sheet,
            row++,
            rule,
            requireNonNullElse(field.tipoDocumental(), ""),
            field.nombre(),
            requireNonNull(KINDS.get(field.tipo())),
            field.obligatorio() ? "X" : "",
            field.clave());
      }
    }
  }

  private static void write(Worksheet sheet, int row, TrdRow rule, String... rest) {
    List<String> cells =
        new ArrayList<>(List.of(rule.dependencia(), rule.codigo(), rule.subserie()));
    cells.addAll(List.of(rest));
    for (int column = 0; column < cells.size(); column++) {
      put(sheet, row, column, cells.get(column));
      sheet.style(row, column).format("@").set();
    }
  }

  static boolean isOne(Sheet sheet) {
    return headingRow(sheet) >= 0;
  }

  /**
   * The rules, with what the sheets say of them. A field with no key gets one when it is stored.
   */
  static List<TrdRow> read(
      List<Sheet> sheets,
      List<TrdRow> rules,
      OfficeLookup offices,
      Issues issues,
      Allowance allowance) {
    allowance.keep((long) ROW_BYTES * rules.size());
    ContenidoSheet reading = new ContenidoSheet(rules, offices, issues);
    for (Sheet sheet : sheets) {
      int top = headingRow(sheet);
      Map<Heading, Integer> columns = columnsOf(sheet.rows().get(top));
      for (SheetRow row : sheet.rows().subList(top + 1, sheet.rows().size())) {
        allowance.checkTime();
        allowance.keep(ROW_BYTES);
        reading.read(new Row(new Place(sheet.name(), row.number()), row, columns));
      }
    }
    return List.copyOf(reading.rules.values());
  }

  /** Among the first rows, in case a title was put above it. Negative if there is none. */
  private static int headingRow(Sheet sheet) {
    return IntStream.range(0, Math.min(sheet.rows().size(), 10))
        .filter(
            at ->
                columnsOf(sheet.rows().get(at))
                    .keySet()
                    .containsAll(EnumSet.range(Heading.OFFICE, Heading.REQUIRED)))
        .findFirst()
        .orElse(-1);
  }

  private static Map<Heading, Integer> columnsOf(SheetRow row) {
    Map<Heading, Integer> columns = new EnumMap<>(Heading.class);
    for (Cell cell : row.cells()) {
      String key = cell.text().length() > LONGEST_NAME ? "" : Words.key(cell.text());
      Stream.of(Heading.values())
          .filter(heading -> Words.key(heading.text).equals(key))
          .forEach(heading -> columns.putIfAbsent(heading, cell.column()));
    }
    return columns;
  }

  private void read(Row row) {
    String office = offices.withCode(row.text(Heading.OFFICE)).orElse("");
    if (!office.isEmpty() && !present.contains(office)) {
      issues.warn(
          row.place(),
          Heading.OFFICE.text,
          "El archivo no trae la tabla de esta dependencia; la fila no se importa.");
      return;
    }
    List<String> key = List.of(office, row.text(Heading.CODE));
    TrdRow rule = rules.get(key);
    // The name is checked too, or a renumbered table would give its fields to other subseries.
    if (rule == null || !Words.key(rule.subserie()).equals(Words.key(row.text(Heading.NAME)))) {
      refuse(
          row,
          Heading.CODE,
          "La tabla de esa dependencia no tiene %s con el código %s. Si cambió el nombre o el código, cámbielo también aquí."
              .formatted(
                  Words.quoted(row.text(Heading.NAME)), Words.quoted(row.text(Heading.CODE))));
      return;
    }
    String stated = row.text(Heading.TYPE);
    String type = typeIn(rule, stated);
    String mark = row.text(Heading.REQUIRED);
    if (type == null && !stated.isEmpty()) {
      refuse(
          row, Heading.TYPE, Words.quoted(stated) + " no es un tipo documental de esa subserie.");
    } else if (!Marks.isTick(mark) && !Marks.isUnticked(mark)) {
      refuse(row, Heading.REQUIRED, Words.quoted(mark) + " no es una marca: use X, sí o no.");
    } else if (!row.text(Heading.FIELD).isEmpty()) {
      field(row, rule, type).ifPresent(field -> rules.put(key, withField(rule, field)));
    } else if (type == null || !row.text(Heading.KIND).isEmpty()) {
      refuse(row, Heading.FIELD, "Falta el nombre del campo.");
    } else if (Marks.isTick(mark)) {
      rules.put(key, requiring(rule, type));
    }
  }

  private Optional<Campo> field(Row row, TrdRow rule, @Nullable String type) {
    String name = row.text(Heading.FIELD);
    String kind = Words.key(row.text(Heading.KIND));
    TipoCampo tipo =
        KINDS.keySet().stream()
            .filter(
                one ->
                    kind.equals(one.code())
                        || kind.equals(Words.key(requireNonNull(KINDS.get(one)))))
            .findFirst()
            .orElse(null);
    if (tipo == null) {
      refuse(
          row,
          Heading.KIND,
          "El tipo de dato debe ser Texto, Número, Valor en pesos, Fecha o NIT.");
    } else if (name.length() > LONGEST_NAME || Words.of(name).isEmpty()) {
      refuse(
          row,
          Heading.FIELD,
          "El nombre de un campo lleva letras o cifras, hasta " + LONGEST_NAME + ".");
    } else if (rule.campos().size() == Contenido.MOST_CAMPOS) {
      refuse(row, Heading.FIELD, "Una subserie admite hasta " + Contenido.MOST_CAMPOS + " campos.");
    } else if (rule.campos().stream()
        .anyMatch(
            other ->
                Words.key(other.nombre()).equals(Words.key(name))
                    && Objects.equals(other.tipoDocumental(), type))) {
      refuse(row, Heading.FIELD, "El campo " + Words.quoted(name) + " se repite.");
    } else {
      return Optional.of(
          new Campo(
              row.text(Heading.KEY), name, tipo, Marks.isTick(row.text(Heading.REQUIRED)), type));
    }
    return Optional.empty();
  }

  private void refuse(Row row, Heading heading, String motivo) {
    issues.error(row.place(), heading.text, motivo);
  }

  private static @Nullable String typeIn(TrdRow rule, String stated) {
    if (stated.isEmpty()) {
      return null;
    }
    return rule.tiposDocumentales().contains(stated)
        ? stated
        : rule.tiposDocumentales().stream()
            .filter(type -> Words.key(type).equals(Words.key(stated)))
            .findFirst()
            .orElse(null);
  }

  private static TrdRow requiring(TrdRow rule, String type) {
    Set<String> required = new HashSet<>(rule.tiposObligatorios());
    required.add(type);
    return rule.with(
        rule.tiposDocumentales().stream().filter(required::contains).toList(), rule.campos());
  }

  private static TrdRow withField(TrdRow rule, Campo field) {
    return rule.with(
        rule.tiposObligatorios(), Stream.concat(rule.campos().stream(), Stream.of(field)).toList());
  }
}
