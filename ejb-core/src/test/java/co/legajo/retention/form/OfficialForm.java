package co.legajo.retention.form;

import co.legajo.retention.store.TrdRow;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws one office's schedule on the official form. */
final class OfficialForm {
  private final Typist typist;
  private final Office office;
  private final Drawing drawing;
  private final int codeCells;
  private final String codeSeparator;
  private final List<String> marks;

  private OfficialForm(Office office, Typist typist) {
    this.typist = typist;
    this.office = office;
    this.drawing = new Drawing(office.nombre());
    this.codeCells = typist.perhaps() ? 3 : 1;
    this.codeSeparator = typist.any(".", "-");
    this.marks = typist.shuffled(List.of(typist.any("CT", "C"), "E", "S", "M/D"));
  }

  static Drawing draw(Office office, List<TrdRow> rows, Typist typist) {
    OfficialForm form = new OfficialForm(office, typist);
    form.title();
    form.headings();
    String series = "";
    for (TrdRow row : rows) {
      if (!row.codigoSerie().equals(series) && !row.codigo().equals(row.codigoSerie())) {
        form.add(form.code(row.codigoSerie()), List.of(row.serie()));
      }
      series = row.codigoSerie();
      form.subseries(row);
    }
    return form.signatures();
  }

  private void title() {
    drawing.row("TABLA DE RETENCIÓN DOCUMENTAL", "", "", "", "Código: GD-F-01").merge("A1:D1");
    drawing.row("ENTIDAD PRODUCTORA:", "Alcaldía de Villa Ficticia");
    switch (typist.any("name", "both", "cells")) {
      case "name" -> drawing.row("OFICINA PRODUCTORA: " + office.nombre(), "", "Hoja 1 de 1");
      case "both" ->
          drawing.row("Oficina productora", "", office.codigo() + " - " + office.nombre());
      default -> drawing.row("DEPENDENCIA:", office.nombre(), "", "CÓDIGO:", office.codigo());
    }
    drawing.row("");
  }

  private void headings() {
    int top = drawing.rows().size();
    boolean three = codeCells == 3;
    add(
        three ? List.of("CÓDIGO", "", "") : List.of("CÓDIGO"),
        List.of(
            typist.heading("Series, subseries y tipos documentales", "Serie / Subserie"),
            "SOPORTE O FORMATO",
            "",
            typist.heading("Retención", "Tiempo de retención (años)"),
            "",
            typist.heading("Disposición final"),
            "",
            "",
            "",
            "SERIE DE DDHH/DIH",
            "PROCEDIMIENTO"));
    List<String> lower =
        new ArrayList<>(
            List.of(
                "",
                typist.any("Papel", "P"),
                typist.any("Electrónico (extensión)", "E"),
                typist.heading("Archivo de gestión", "AG"),
                typist.heading("Archivo central", "AC")));
    lower.addAll(marks);
    add(
        three
            ? typist
                .shuffled(
                    List.of(
                        List.of("D", "S", "Sb"),
                        List.of("Dependencia", "Serie", "Subserie"),
                        List.of("", "", "")))
                .get(0)
            : List.of(""),
        lower);
    drawing.merge(top, three ? top : top + 1, 0, codeCells - 1);
    drawing.merge(top, top + 1, codeCells, codeCells);
    drawing.merge(top, top, codeCells + 1, codeCells + 2);
    drawing.merge(top, top, codeCells + 3, codeCells + 4);
    drawing.merge(top, top, codeCells + 5, codeCells + 8);
    drawing.merge(top, top + 1, codeCells + 10, codeCells + 10);
  }

  private void subseries(TrdRow row) {
    List<String> cells =
        new ArrayList<>(
            List.of(
                row.subserie(),
                row.soporte() == null ? "" : "X",
                "",
                typist.years(row.aniosGestion()),
                typist.years(row.aniosCentral())));
    for (String mark : marks) {
      cells.add(
          typist.mark(
              mark.equals("M/D") ? row.reproduccion() : row.disposicion().name().startsWith(mark)));
    }
    cells.add(typist.mark(row.ddhh()));
    cells.add(Objects.toString(row.procedimiento(), ""));
    int top = drawing.rows().size();
    add(code(row.codigo()), cells);
    for (String type : row.tiposDocumentales()) {
      add(Collections.nCopies(codeCells, ""), List.of(typist.any("", "- ", "• ") + type));
    }
    if (typist.perhaps()) {
      IntStream.range(0, codeCells + cells.size())
          .filter(column -> column != codeCells)
          .forEach(column -> drawing.merge(top, drawing.rows().size() - 1, column, column));
    }
  }

  private List<String> code(String code) {
    List<String> parts = List.of((office.codigo() + "." + code).split("\\.", -1));
    return codeCells == 1
        ? List.of(String.join(codeSeparator, parts))
        : List.of(parts.get(0), parts.get(1), parts.size() > 2 ? parts.get(2) : "");
  }

  private Drawing signatures() {
    drawing.row("");
    if (typist.perhaps()) {
      drawing
          .row("CONVENCIONES")
          .row("CT = Conservación total", "E = Eliminación", "", "S = Selección");
      drawing.row("Sb", "Subserie", "AG", "Archivo de gestión", "AC", "Archivo central");
    }
    return drawing
        .row("", typist.any("Firma responsable:", "____________"), "", "", "", "Jefe de archivo")
        .row("", "Persona Ficticia", "", "Otra Persona")
        .row("Fecha:", "15/01/2026");
  }

  private void add(List<String> code, List<String> rest) {
    drawing.rows().add(Stream.concat(code.stream(), rest.stream()).toList());
  }
}
