package co.legajo.organization.form;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import co.legajo.identity.store.Dependencia;
import co.legajo.retention.form.Office;
import co.legajo.retention.form.OfficeLookup;
import co.legajo.retention.form.OfficeLookup.Mention;
import co.legajo.table.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the one open office that a text names, by its code, its name or both. */
final class OfficeDirectory {
  private static final Pattern CODE_DASH_NAME = Pattern.compile("(\\S{1,30}) [-–—] (.+)");
  private static final int MOST_LISTED = 5;

  private final Roster roster;
  private final OfficeLookup lookup;
  private final NumericCodes numbers = new NumericCodes();
  private final Map<String, String> names = new HashMap<>();

  /**
   * @param code null if the text names no office, or more than one
   * @param remark why there is no code, or what the user should check about the one found
   * @param whole whether every word of the text is accounted for
   */
  record Match(@Nullable String code, @Nullable String remark, boolean whole) {
    private static Match none(String cause) {
      return new Match(null, cause, false);
    }
  }

  /** An office that the file renames answers to both its names. */
  OfficeDirectory(Roster roster, List<Office> inFile) {
    List<Office> all = new ArrayList<>(roster.officeNames());
    all.addAll(inFile);
    this.roster = roster;
    this.lookup = new OfficeLookup(all);
    for (Office office : all) {
      numbers.add(office.codigo());
      names.put(office.codigo(), office.nombre());
    }
  }

  boolean isCode(String text) {
    return names.containsKey(text);
  }

  /** The codes that a text may be, if a spreadsheet or a typist changed its spelling. */
  Set<String> codesLike(String text) {
    if (isCode(text)) {
      return Set.of(text);
    }
    Set<String> codes = new TreeSet<>(numbers.like(text));
    lookup.withCode(text).ifPresent(codes::add);
    return codes;
  }

  String nameOf(String code) {
    return names.getOrDefault(code, code);
  }

  String namesOf(Collection<String> codes) {
    return codes.stream().map(this::nameOf).collect(joining("; "));
  }

  /** As a template writes an office, and as a message tells it from another. */
  String labelOf(String code) {
    return code + " - " + nameOf(code);
  }

  String labelsOf(Collection<String> codes) {
    return codes.stream().map(this::labelOf).collect(joining("; "));
  }

  Match find(String cell) {
    String text = Words.oneLine(cell);
    if (!codesLike(text).isEmpty()) {
      return find(text, "");
    }
    Matcher dashed = CODE_DASH_NAME.matcher(text);
    if (dashed.matches() && !codesLike(dashed.group(1)).isEmpty()) {
      return find(dashed.group(1), dashed.group(2));
    }
    List<Mention> parts = lookup.mentions(text);
    Mention first = parts.get(0);
    return first.hasCode()
        ? find(first.text(), parts.size() > 1 ? parts.get(1).text() : "")
        : find("", text);
  }

  /** One of the two may be empty. Beside a code, a name that no office has is only remarked on. */
  Match find(String code, String name) {
    Set<String> named = name.isEmpty() ? Set.of() : lookup.name(name).candidates();
    Set<String> found = new TreeSet<>(code.isEmpty() ? named : codesLike(code));
    String said = Words.quoted(code.isEmpty() ? name : code);
    if (found.isEmpty()) {
      return Match.none("No hay una dependencia " + said + ".");
    }
    if (!named.isEmpty()) {
      found.retainAll(named);
    }
    if (found.isEmpty()) {
      return Match.none(
          "El código %s y el nombre %s son de dependencias distintas."
              .formatted(said, Words.quoted(name)));
    }
    Set<String> open = found.stream().filter(this::isOpen).collect(toCollection(TreeSet::new));
    if (open.isEmpty()) {
      return Match.none(closed(found.iterator().next()));
    }
    if (open.size() > 1) {
      return Match.none(
          "%s puede ser varias dependencias (%s). Escriba su código completo, como texto."
              .formatted(said, labelsOf(open.stream().limit(MOST_LISTED).toList())));
    }
    String one = open.iterator().next();
    boolean whole = name.isEmpty() || !named.isEmpty();
    boolean asRegistered = whole && (!name.isEmpty() || code.equals(one));
    return new Match(one, asRegistered ? null : takenFor((code + " " + name).strip(), one), whole);
  }

  String takenFor(String text, String code) {
    return "%s se toma por %s.".formatted(Words.quoted(text), Words.quoted(labelOf(code)));
  }

  boolean isOpen(String code) {
    return roster.office(code).map(Dependencia::sucesora).isEmpty();
  }

  String closed(String code) {
    return "La dependencia %s está cerrada, y su trabajo pasó a %s."
        .formatted(
            Words.quoted(labelOf(code)),
            Words.quoted(labelOf(roster.office(code).map(Dependencia::sucesora).orElseThrow())));
  }
}
