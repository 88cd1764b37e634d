package co.legajo.correspondence.tramite;

import static java.util.Objects.requireNonNullElse;

import co.legajo.kernel.store.Json;
import co.legajo.kernel.store.SearchText;
import co.legajo.records.store.Party;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Whether two records name the same party. The document number decides; without it, the same mail
 * address or the same name does.
 */
public enum PartyMatch {
  SAME,
  DIFFERENT,
  /** They have nothing to compare, or only addresses, of which one person may have two. */
  UNKNOWN;

  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]{2,}");

  /** Words that tell nobody apart. */
  private static final Set<String> FILLERS =
      Set.of(
          ("de del la las los el sr sra senor senora dr dra doctor doctora sa sas ltda nn"
                  + " anonimo anonima ciudadano ciudadana peticionario peticionaria")
              .split(" "));

  public static PartyMatch of(@Nullable Party one, @Nullable Party other) {
    if (one == null || other == null) {
      return UNKNOWN;
    }
    if (!numbers(one).isEmpty() && !numbers(other).isEmpty()) {
      return Collections.disjoint(numbers(one), numbers(other)) ? DIFFERENT : SAME;
    }
    if (sameAddress(one, other)) {
      return SAME;
    }
    Set<String> name = name(one);
    Set<String> otherName = name(other);
    if (name.isEmpty() || otherName.isEmpty()) {
      return UNKNOWN;
    }
    if (name.equals(words(other.organizacion())) || otherName.equals(words(one.organizacion()))) {
      return SAME;
    }
    if (!name.containsAll(otherName) && !otherName.containsAll(name)) {
      return DIFFERENT;
    }
    // People leave out a middle name or a second surname, but many are called Ana, or Ana Ruiz.
    boolean twoAddresses = !address(one).isEmpty() && !address(other).isEmpty();
    boolean telling = name.equals(otherName) || Math.min(name.size(), otherName.size()) > 1;
    return telling && !twoAddresses ? SAME : UNKNOWN;
  }

  static boolean namesNobody(@Nullable Party party) {
    return party == null
        || (numbers(party).isEmpty() && address(party).isEmpty() && name(party).isEmpty());
  }

  static boolean sameAddress(@Nullable Party one, @Nullable Party other) {
    return !address(one).isEmpty() && address(one).equals(address(other));
  }

  /** Whether a party has the address of any of these earlier values of a sender, which are JSON. */
  public static boolean hasFormerAddress(List<String> former, @Nullable Party party) {
    return former.stream().anyMatch(json -> sameAddress(Json.read(json, Party.class), party));
  }

  /** Empty if there is none. */
  public static String address(@Nullable Party party) {
    String email = party == null ? null : party.email();
    return email == null ? "" : email.strip().toLowerCase(Locale.ROOT);
  }

  /**
   * Any party that is the {@link #SAME} has one of these in its data, without accents or capitals.
   */
  public static Set<String> clues(@Nullable Party party) {
    if (party == null) {
      return Set.of();
    }
    Set<String> address = Set.of(SearchText.of(address(party)));
    return Stream.of(numbers(party), address, words(party.nombre()), words(party.organizacion()))
        .flatMap(Set::stream)
        .filter(clue -> !clue.isEmpty())
        .collect(Collectors.toSet());
  }

  /** Its digits, with and without the check digit of a NIT. */
  private static Set<String> numbers(Party party) {
    String typed = requireNonNullElse(party.identificacion(), "").strip();
    return Stream.of(typed, typed.replaceFirst("-\\s*\\d$", ""))
        .map(number -> number.replaceAll("\\D", "").replaceFirst("^0+", ""))
        .filter(digits -> !digits.isEmpty())
        .collect(Collectors.toSet());
  }

  private static Set<String> name(Party party) {
    Set<String> own = words(party.nombre());
    return own.isEmpty() ? words(party.organizacion()) : own;
  }

  private static Set<String> words(@Nullable String name) {
    return WORD.matcher(SearchText.of(name))
        .results()
        .map(MatchResult::group)
        .filter(word -> !FILLERS.contains(word))
        .collect(Collectors.toSet());
  }
}
