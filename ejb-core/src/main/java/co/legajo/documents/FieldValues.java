package co.legajo.documents;

import co.legajo.kernel.store.Problem;
import co.legajo.records.store.ValorCampo;
import co.legajo.retention.store.Campo;
import co.legajo.retention.store.TipoCampo;
import co.legajo.table.Words;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.ResolverStyle;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Checks what was typed in the fields that a subseries defines, and gives each value one spelling.
 */
final class FieldValues {
  static final int LONGEST = 500;

  private static final DateTimeFormatter DAY =
      DateTimeFormatter.ofPattern("[uuuu-MM-dd][d/M/uuuu]", Locale.ROOT)
          .withResolverStyle(ResolverStyle.STRICT);

  private FieldValues() {}

  /** A text that is not a value of its field's type. */
  static final class Unreadable extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final String reason;

    Unreadable(String reason) {
      super(null, null, false, false);
      this.reason = reason;
    }
  }

  /**
   * The values after an edit, in the order of the fields. A blank clears one, and one that is not
   * typed stays, even if the subseries no longer defines its field.
   */
  static List<ValorCampo> edited(
      List<Campo> fields, List<ValorCampo> present, Map<String, @Nullable String> typed) {
    Map<String, ValorCampo> left = new LinkedHashMap<>();
    present.forEach(value -> left.put(value.clave(), value));
    List<ValorCampo> values = new ArrayList<>();
    List<Problem.FieldError> errors = new ArrayList<>();
    Set<String> unknown = new TreeSet<>(typed.keySet());
    for (Campo field : fields) {
      unknown.remove(field.clave());
      ValorCampo before = left.remove(field.clave());
      String text = typed.containsKey(field.clave()) ? tidy(typed.get(field.clave())) : null;
      try {
        if (before != null && (text == null || text.equals(before.valor()))) {
          values.add(new ValorCampo(field.clave(), field.nombre(), before.tipo(), before.valor()));
        } else if (text != null && !text.isEmpty()) {
          values.add(
              new ValorCampo(
                  field.clave(), field.nombre(), field.tipo(), read(field.tipo(), text)));
        }
      } catch (Unreadable wrong) {
        errors.add(new Problem.FieldError("campos." + field.clave(), wrong.reason));
      }
    }
    for (String key : unknown) {
      if (tidy(typed.get(key)).isEmpty()) {
        left.remove(key);
      } else {
        errors.add(
            new Problem.FieldError(
                "campos", Words.quoted(key) + " no es un campo que la subserie defina aquí"));
      }
    }
    if (!errors.isEmpty()) {
      throw Problem.invalid(errors);
    }
    values.addAll(left.values());
    return values;
  }

  /** The required fields that have no value. */
  static List<Campo> missing(List<Campo> fields, List<ValorCampo> values) {
    Set<String> filled = values.stream().map(ValorCampo::clave).collect(Collectors.toSet());
    return fields.stream()
        .filter(field -> field.obligatorio() && !filled.contains(field.clave()))
        .toList();
  }

  /** For a history or a printed page. Null if there are none. */
  static @Nullable String inWords(List<ValorCampo> values) {
    return values.isEmpty()
        ? null
        : values.stream()
            .map(value -> value.nombre() + ": " + shown(value))
            .collect(Collectors.joining("; "));
  }

  /** Each value as it is stored and as it is shown, since people search for either. */
  static String searchWords(List<ValorCampo> values) {
    return values.stream()
        .flatMap(value -> Stream.of(value.valor(), shown(value)).distinct())
        .collect(Collectors.joining(" "));
  }

  private static String shown(ValorCampo value) {
    String stored = value.valor();
    return switch (value.tipo()) {
      case TEXTO -> stored;
      case NUMERO -> stored.replace('.', ',');
      case VALOR -> "$ " + Amounts.shown(stored.matches(".*\\.\\d") ? stored + "0" : stored);
      case FECHA ->
          DateTimeFormatter.ofPattern("dd/MM/uuuu", Locale.ROOT).format(LocalDate.parse(stored));
      case NIT ->
          Amounts.shown(stored.substring(0, stored.length() - 2))
              + stored.substring(stored.length() - 2);
    };
  }

  private static String read(TipoCampo type, String text) {
    if (text.length() > LONGEST) {
      throw new Unreadable("admite hasta " + LONGEST + " caracteres");
    }
    return switch (type) {
      case TEXTO -> text;
      case NUMERO -> Amounts.number(text);
      case VALOR -> Amounts.pesos(text);
      case FECHA -> day(text);
      case NIT -> Nit.of(text);
    };
  }

  private static String day(String text) {
    try {
      LocalDate day = LocalDate.parse(text, DAY);
      if (day.getYear() >= Descriptions.FIRST_YEAR && day.getYear() < 2200) {
        return day.toString();
      }
    } catch (DateTimeException e) {
      throw new Unreadable("debe ser una fecha, como 24/07/2026");
    }
    throw new Unreadable("tiene un año imposible");
  }

  private static String tidy(@Nullable String text) {
    return text == null ? "" : text.replaceAll("(?U)\\s+", " ").strip();
  }
}
