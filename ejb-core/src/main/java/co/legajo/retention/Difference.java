package co.legajo.retention;

import static java.util.Objects.requireNonNullElse;

import co.legajo.kernel.store.Coded;
import co.legajo.kernel.store.Json;
import co.legajo.retention.form.CodeOrder;
import co.legajo.retention.store.Subserie;
import co.legajo.table.Words;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a subseries differs between two tables.
 *
 * @param antes null if it is new
 * @param despues null if it is gone
 * @param aspectos what changed in one that is in both
 */
public record Difference(
    @Nullable Subserie antes, @Nullable Subserie despues, List<AspectoSubserie> aspectos) {

  /** Something that a subseries says. */
  public enum AspectoSubserie implements Coded {
    CODIGO,
    SERIE,
    SUBSERIE,
    ANIOS_GESTION,
    ANIOS_CENTRAL,
    DISPOSICION,
    REPRODUCCION,
    DDHH,
    SOPORTE,
    PROCEDIMIENTO,
    TIPOS_DOCUMENTALES,
    TIPOS_OBLIGATORIOS,
    CAMPOS
  }

  /**
   * Between two tables of one office. Subseries are paired by their names first, since codes are
   * given anew in each version, and those left over by their codes.
   */
  static List<Difference> between(List<Subserie> before, List<Subserie> after) {
    Set<Subserie> gone = new LinkedHashSet<>(before);
    Set<Subserie> added = new LinkedHashSet<>(after);
    List<Difference> differences = new ArrayList<>();
    for (Function<Subserie, String> key :
        List.<Function<Subserie, String>>of(
            rule -> names(rule) + "|" + rule.codigo(), Difference::names, Subserie::codigo)) {
      Map<String, Subserie> candidates = new HashMap<>();
      gone.forEach(rule -> candidates.putIfAbsent(key.apply(rule), rule));
      for (Subserie rule : List.copyOf(added)) {
        Subserie former = candidates.remove(key.apply(rule));
        if (former != null) {
          gone.remove(former);
          added.remove(rule);
          changed(former, rule).ifPresent(differences::add);
        }
      }
    }
    gone.forEach(rule -> differences.add(new Difference(rule, null, List.of())));
    added.forEach(rule -> differences.add(new Difference(null, rule, List.of())));
    differences.sort(Comparator.comparing(Difference::code, CodeOrder.INSTANCE));
    return differences;
  }

  private String code() {
    return requireNonNullElse(despues, antes).codigo();
  }

  private static Optional<Difference> changed(Subserie before, Subserie after) {
    JsonNode was = Json.tree(before);
    JsonNode is = Json.tree(after);
    List<AspectoSubserie> aspects =
        Stream.of(AspectoSubserie.values())
            .filter(aspect -> !was.get(aspect.code()).equals(is.get(aspect.code())))
            .toList();
    return aspects.isEmpty()
        ? Optional.empty()
        : Optional.of(new Difference(before, after, aspects));
  }

  private static String names(Subserie rule) {
    return Words.key(rule.serie()) + "|" + Words.key(rule.subserie());
  }
}
