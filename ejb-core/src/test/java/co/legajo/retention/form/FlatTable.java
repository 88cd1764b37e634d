package co.legajo.retention.form;

import co.legajo.retention.store.TrdRow;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** Draws a schedule with one subseries a row. */
final class FlatTable {
  private record Field(String heading, Function<TrdRow, String> value) {}

  private FlatTable() {}

  static Drawing draw(List<TrdRow> rows, Typist typist) {
    List<Field> fields = typist.shuffled(fields(typist));
    Drawing drawing = new Drawing("Hoja1");
    if (typist.perhaps()) {
      drawing
          .row("Alcaldía de Villa Ficticia, Cundinamarca")
          .row("Tabla de Retención Documental", "", "Versión 2")
          .row("");
    }
    drawing.rows().add(fields.stream().map(Field::heading).toList());
    for (TrdRow row : rows) {
      if (typist.perhaps()) {
        drawing.row("", " ");
      }
      drawing.rows().add(fields.stream().map(field -> field.value().apply(row)).toList());
    }
    return typist.perhaps() ? drawing.row("").row("Elaboró: Oficina de archivo") : drawing;
  }

  private static List<Field> fields(Typist typist) {
    List<Field> fields =
        new ArrayList<>(
            List.of(
                new Field("", row -> ""),
                new Field(
                    typist.heading("dependencia", "Oficina productora", "Código de la dependencia"),
                    TrdRow::dependencia),
                new Field(
                    typist.heading("serie", "Nombre de la serie", "Serie documental"),
                    TrdRow::serie),
                new Field(
                    typist.heading("subserie", "Sub-serie", "Nombre de la subserie"),
                    row -> row.codigo().equals(row.codigoSerie()) ? "" : row.subserie()),
                new Field(
                    typist.heading(
                        "anios_gestion",
                        "AG",
                        "Archivo de Gestión (años)",
                        "Retención en archivo de gestión"),
                    row -> typist.years(row.aniosGestion())),
                new Field(
                    typist.heading("anios_central", "A.C.", "Años Archivo Central", "Tiempo AC"),
                    row -> typist.years(row.aniosCentral())),
                new Field(
                    typist.heading("disposicion", "Disposición final"),
                    row -> typist.disposition(row.disposicion())),
                new Field(
                    typist.heading("reproduccion", "M/D", "Reproducción técnica"),
                    row -> typist.mark(row.reproduccion())),
                new Field(
                    typist.heading("ddhh", "DD.HH.", "Derechos humanos"),
                    row -> typist.mark(row.ddhh())),
                new Field(typist.heading("Soporte"), row -> Objects.toString(row.soporte(), "")),
                new Field(
                    typist.heading("Procedimiento", "Observaciones"),
                    row -> Objects.toString(row.procedimiento(), "")),
                new Field(
                    typist.heading("tipos_documentales", "Tipos documentales"),
                    row -> String.join(typist.any("; ", "\n"), row.tiposDocumentales()))));
    if (typist.perhaps()) {
      fields.add(new Field(typist.heading("codigo", "Código"), TrdRow::codigo));
    } else {
      fields.add(new Field(typist.heading("codigo_serie", "Cód. serie"), TrdRow::codigoSerie));
      fields.add(
          new Field(
              typist.heading("Código de subserie"),
              row -> row.codigo().replaceFirst("\\d+\\.?", "")));
    }
    return fields;
  }
}
