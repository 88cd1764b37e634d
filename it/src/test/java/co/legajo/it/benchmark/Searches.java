package co.legajo.it.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.IntFunction;

/** Each kind of query, by one client, on a small register and a large one in turn. */
final class Searches {
  private static final int WARM_UP = 20;
  private static final int SAMPLES = 60;
  private static final String SOME = "\"items\":[{";
  private static final String NONE = "\"items\":[]";
  private static final String ANY = "\"items\":[";

  private Searches() {}

  /** {@code path} is that of each try. */
  private record Kind(
      String name, Function<Register, Wire> user, IntFunction<String> path, String expected) {
    double millis(Register register, int number) {
      var watch = new Stopwatch();
      user.apply(register).get(path.apply(number), expected);
      return watch.seconds() * 1000;
    }
  }

  static void run(Bench bench) throws Exception {
    Register small = Register.seed(bench, bench.scaled(100_000));
    var seeding = new Stopwatch();
    Register large = Register.seed(bench, bench.scaled(1_000_000));
    bench.flush();
    bench
        .report()
        .note(
            "Seeded in %.0f s. p95 in milliseconds, at %d / at %d radicados",
            seeding.seconds(), large.size(), small.size());
    List<Kind> kinds = kinds(bench.platform().clock().today());
    for (Kind kind : kinds) {
      for (int number = 0; number < WARM_UP; number++) {
        kind.millis(small, SAMPLES + number);
        kind.millis(large, SAMPLES + number);
      }
    }
    for (Kind kind : kinds) {
      var few = new Samples();
      var many = new Samples();
      for (int number = 0; number < SAMPLES; number++) {
        few.add(kind.millis(small, number));
        many.add(kind.millis(large, number));
      }
      String medians =
          String.format(Locale.ROOT, " (medians %.0f / %.0f)", many.median(), few.median());
      bench.report().atMost(3, kind.name() + medians, many.percentile(95), few.percentile(95));
    }
  }

  private static List<Kind> kinds(LocalDate today) {
    IntFunction<String> month =
        n -> "desde=%s&hasta=%s".formatted(today.minusMonths(n + 13L), today.minusMonths(n + 12L));
    return List.of(
        new Kind("Search: a rare word", Register::clerk, n -> search(rare(n)), SOME),
        new Kind("Search: a common word", Register::clerk, n -> search(common(n)), SOME),
        new Kind(
            "Search: a common word, one office", Register::officer, n -> search(common(n)), SOME),
        new Kind(
            "Search: common and rare", Register::clerk, n -> search("predio " + rare(n)), SOME),
        new Kind(
            "Search: common and middling",
            Register::clerk,
            n -> search(common(n) + " " + Words.ranked(60 + n)),
            SOME),
        new Kind("Search: a phrase", Register::clerk, n -> search('"' + common(n) + " de\""), SOME),
        new Kind("Search: no match", Register::clerk, n -> search("predio ausente" + n), NONE),
        new Kind(
            "Search: an old month",
            Register::clerk,
            n -> search(common(n)) + "&" + month.apply(n),
            SOME),
        new Kind("Search: a small office", Register::smallOffice, n -> search("predio"), SOME),
        new Kind("Search: a chief, a rare word", Register::chief, n -> search(rare(n)), ANY),
        new Kind("Search: a chief, a common word", Register::chief, n -> search(common(n)), SOME),
        new Kind(
            "Search: a chief, a phrase",
            Register::chief,
            n -> search('"' + common(n) + " de\""),
            SOME),
        new Kind("Search: a chief of little", Register::chiefOfLittle, n -> search("predio"), SOME),
        new Kind("List: a chief's", Register::chief, n -> "/radicados", SOME),
        new Kind("List: a chief of little", Register::chiefOfLittle, n -> "/radicados", SOME),
        new Kind(
            "Inbox: a chief's unassigned",
            Register::chief,
            n -> "/workflows/inbox?bandeja=sin_asignar",
            SOME),
        new Kind(
            "Inbox: all of a chief", Register::chief, n -> "/workflows/inbox?bandeja=todas", SOME),
        new Kind(
            "Inbox: offices of a chief of little",
            Register::chiefOfLittle,
            n -> "/workflows/inbox?bandeja=dependencia",
            ANY),
        new Kind(
            "Inbox: all of a chief of little",
            Register::chiefOfLittle,
            n -> "/workflows/inbox?bandeja=todas",
            ANY),
        new Kind("List: all", Register::clerk, n -> "/radicados", SOME),
        new Kind(
            "List: a common word",
            Register::clerk,
            n -> "/radicados?q=" + URLEncoder.encode(common(n), UTF_8),
            SOME),
        new Kind("List: an officer's", Register::officer, n -> "/radicados", SOME),
        new Kind("List: a small office's", Register::smallOffice, n -> "/radicados", SOME),
        new Kind(
            "List: by a small office",
            Register::clerk,
            n -> "/radicados?dependencia=" + Register.SMALL_OFFICE,
            SOME),
        new Kind("List: annulled", Register::clerk, n -> "/radicados?estado=anulado", SOME),
        new Kind("List: an old month", Register::clerk, n -> "/radicados?" + month.apply(n), SOME),
        new Kind("Inbox: own", Register::officer, n -> "/workflows/inbox", SOME),
        new Kind(
            "Inbox: unassigned",
            Register::officer,
            n -> "/workflows/inbox?bandeja=sin_asignar",
            SOME),
        new Kind("Inbox: all", Register::clerk, n -> "/workflows/inbox?bandeja=todas", SOME),
        new Kind(
            "Inbox: all of a small office",
            Register::smallOffice,
            n -> "/workflows/inbox?bandeja=todas",
            ANY));
  }

  private static String search(String typed) {
    return "/busqueda?q=" + URLEncoder.encode(typed, UTF_8);
  }

  private static String rare(int number) {
    return String.valueOf(Register.FIRST_PROPERTY + number);
  }

  /** One of the ten most frequent nouns. */
  private static String common(int number) {
    return Words.ranked(10 + number % 10);
  }
}
