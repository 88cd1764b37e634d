package co.legajo.retention.form;

import co.legajo.retention.form.OfficeLookup.Mention;
import co.legajo.table.Issues;
import co.legajo.table.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A row's office: the request, the title block, its own cells and its code must all agree. */
final class OfficeChoice {
  private final OfficeLookup offices;
  private final @Nullable String requested;
  private final Issues issues;
  private final Set<String> unknownNames = new HashSet<>();

  OfficeChoice(OfficeLookup offices, @Nullable String requested, Issues issues) {
    this.offices = offices;
    this.requested = requested;
    this.issues = issues;
  }

  /** What the title block and the office columns say. */
  List<Mention> mentions(Line line) {
    return Stream.concat(line.title().stream(), line.texts(Column.OFFICE).stream())
        .flatMap(text -> offices.mentions(text).stream())
        .toList();
  }

  /** The office that is known before the row's code is read, if any. */
  @Nullable String stated(List<Mention> mentions) {
    return mentions.stream().flatMap(it -> it.candidates().stream()).findFirst().orElse(requested);
  }

  /**
   * Empty, with the error reported, if the office is missing, unregistered or stated two ways.
   *
   * @param ofSeries the office of the series that the row continues
   */
  Optional<String> of(Line line, List<Mention> stated, Code code, @Nullable String ofSeries) {
    List<Mention> mentions = new ArrayList<>(stated);
    if (!code.office().isEmpty()) {
      mentions.add(offices.code(code.office()));
    }
    if (ofSeries != null
        && !line.types(Column.OFFICE)
        && mentions.stream().noneMatch(Mention::hasCode)) {
      mentions.add(offices.code(ofSeries));
    }
    String sheet = line.place().hoja();
    if (mentions.isEmpty() && sheet != null) {
      offices.mentions(sheet).stream()
          .filter(it -> !it.candidates().isEmpty())
          .forEach(mentions::add);
    }
    if (mentions.stream().anyMatch(Mention::hasCode)) {
      dropUnknownNames(line, mentions);
    }
    for (Mention mention : mentions) {
      if (mention.candidates().isEmpty()) {
        return refuse(
            line,
            "La dependencia "
                + Words.quoted(mention.text())
                + " no está registrada; regístrela o escriba el código de una que lo esté.");
      }
    }
    if (requested != null) {
      mentions.add(offices.code(requested));
    }
    return agreed(line, mentions);
  }

  /** Beside a code, a name may be spelled otherwise than it was registered. */
  private void dropUnknownNames(Line line, List<Mention> mentions) {
    for (Mention mention : List.copyOf(mentions)) {
      if (!mention.hasCode() && mention.candidates().isEmpty()) {
        mentions.remove(mention);
        if (unknownNames.size() < Issues.LIMIT && unknownNames.add(mention.text())) {
          issues.warn(
              line.place(),
              Column.OFFICE.field(),
              "Ninguna dependencia se llama " + Words.quoted(mention.text()) + "; vale su código.");
        }
      }
    }
  }

  private Optional<String> agreed(Line line, List<Mention> mentions) {
    if (mentions.isEmpty()) {
      return refuse(line, "Falta la dependencia: indíquela en el archivo o al importar.");
    }
    Set<String> candidates = new HashSet<>(mentions.get(0).candidates());
    for (Mention mention : mentions) {
      candidates.retainAll(mention.candidates());
      if (candidates.isEmpty()) {
        return refuse(
            line,
            "La dependencia se contradice: %s y %s no son la misma."
                .formatted(Words.quoted(mentions.get(0).text()), Words.quoted(mention.text())));
      }
    }
    return candidates.size() == 1
        ? candidates.stream().findFirst()
        : refuse(
            line,
            "Varias dependencias se llaman "
                + Words.quoted(mentions.get(0).text())
                + "; escriba su código.");
  }

  private Optional<String> refuse(Line line, String motivo) {
    issues.error(line.place(), Column.OFFICE.field(), motivo);
    return Optional.empty();
  }
}
