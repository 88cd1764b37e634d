package co.legajo.retention.form;

import co.legajo.kernel.store.SearchText;
import co.legajo.retention.store.Disposicion;
import co.legajo.retention.store.TrdRow;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** Makes up a schedule, and spells its parts in any of the usual ways. */
final class Typist {
  private static final List<String> SERIES =
      List.of(
          "ACTAS",
          "CONTRATOS",
          "DERECHOS DE PETICIÓN",
          "Convenciones colectivas",
          "NÓMINA",
          "PLANES, PROGRAMAS Y PROYECTOS",
          "Campañas");
  private static final List<String> SUBSERIES =
      List.of(
          "Actas de comité",
          "Informes de gestión",
          "Plan \"Mi Barrio\"",
          "Niñez; juventud",
          "Obra pública",
          "Tablas de retención documental",
          "Firmas",
          "Libro 2");
  private static final List<String> TYPES =
      List.of(
          "Acta",
          "Citación",
          "Firma del contrato",
          "Proyecto",
          "Póliza, con anexos",
          "Fecha de cierre");
  private static final List<String> PROCEDURES =
      List.of(
          "Se conserva, por su valor histórico, en el archivo.",
          "Ley 594; artículo 24.\nSe elimina “por picado”.",
          "Muestra del 10 %");

  private final Random random;

  Typist(Random random) {
    this.random = random;
  }

  List<TrdRow> schedule(Office office) {
    List<TrdRow> rows = new ArrayList<>();
    int number = 0;
    for (String series : some(SERIES, 1)) {
      number += 1 + random.nextInt(5);
      String code = "%02d".formatted(number);
      List<String> names = some(SUBSERIES, 0);
      if (names.isEmpty()) {
        rows.add(rule(office, code, code, series, series));
      }
      for (int index = 0; index < names.size(); index++) {
        rows.add(
            rule(office, "%s.%02d".formatted(code, index * 9 + 1), code, series, names.get(index)));
      }
    }
    return rows;
  }

  String heading(String... synonyms) {
    String heading = any(synonyms);
    return any(
        heading,
        heading.toUpperCase(Locale.ROOT),
        SearchText.of(heading),
        " " + heading.replace(" ", "  ") + "\u00a0",
        heading.replace(" ", "\n"));
  }

  String years(int years) {
    return years + any("", "", ".0", ",0", " años", " AÑOS");
  }

  String disposition(Disposicion disposicion) {
    return switch (disposicion) {
      case CT -> any("CT", "C", "ct", "Conservación total", "CONSERVACION TOTAL", "Conservar");
      case E -> any("E", "e", "Eliminación", "ELIMINACION", "Eliminar", "E - Eliminación");
      case S -> any("S", "Selección", "seleccion", "Seleccionar");
    };
  }

  String mark(boolean marked) {
    return marked ? any("X", "x", "Sí", "true") : any("", "", "", "No", "-");
  }

  String any(String... options) {
    return options[random.nextInt(options.length)];
  }

  boolean perhaps() {
    return random.nextBoolean();
  }

  <T> List<T> shuffled(List<T> items) {
    List<T> copy = new ArrayList<>(items);
    Collections.shuffle(copy, random);
    return copy;
  }

  private TrdRow rule(Office office, String code, String seriesCode, String series, String name) {
    return new TrdRow(
        office.codigo(),
        code,
        seriesCode,
        series,
        name,
        random.nextInt(6),
        random.nextInt(100),
        List.of(Disposicion.values()).get(random.nextInt(3)),
        perhaps(),
        perhaps(),
        perhaps() ? "Papel" : null,
        perhaps() ? shuffled(PROCEDURES).get(0) : null,
        some(TYPES, 0),
        List.of(),
        List.of());
  }

  private List<String> some(List<String> all, int least) {
    return shuffled(all).subList(0, least + random.nextInt(4));
  }
}
