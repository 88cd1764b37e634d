package co.legajo.it.architecture;

import static co.legajo.it.architecture.Conditions.avoid;
import static co.legajo.it.architecture.Conditions.report;
import static co.legajo.it.architecture.Conditions.satisfy;
import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.toMap;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.lang.ArchRule;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What may depend on what. */
final class StructureRules {
  /** A capability uses only those before it. Put a new one in its place here. */
  private static final List<String> CAPABILITIES =
      List.of(
          "kernel",
          "s3",
          "table",
          "print",
          "audit",
          "tenant",
          "identity",
          "background",
          "outbox",
          "scheduling",
          "content",
          "worm",
          "signing",
          "calendar",
          "retention",
          "outage",
          "shelf",
          "records",
          "damage",
          "register",
          "listings",
          "protection",
          "sealing",
          "aip",
          "orphans",
          "publication",
          "flow",
          "search",
          "notification",
          "credentials",
          "fixity",
          "packaging",
          "postal",
          "citizen",
          "correspondence",
          "orchestration",
          "filing",
          "documents",
          "casefile",
          "mail",
          "inventory",
          "disposal",
          "paper",
          "boxing",
          "lending",
          "worklist",
          "ventanilla",
          "organization",
          "trail",
          "restore",
          "mcp",
          "platform",
          "assembly");

  private static final Pattern CAPABILITY = Pattern.compile("co\\.legajo\\.(\\w+).*");
  private static final Pattern DATABASE =
      Pattern.compile(
          "(javax?\\.sql|jakarta\\.persistence|org\\.postgresql)\\..*|co\\.legajo\\.kernel\\.store\\.(Sql|Query|Row)");

  private static final Map<String, JavaClass> FIRST_CLASSES =
      Jar.PRODUCT.stream()
          .collect(toMap(StructureRules::capability, type -> type, (first, next) -> first));
  private static final List<String> INJECTING =
      List.of(
          "jakarta.inject.Inject",
          "jakarta.annotation.Resource",
          "jakarta.ejb.EJB",
          "jakarta.persistence.PersistenceContext");

  static final ArchRule CAPABILITIES_ARE_LISTED =
      classes()
          .should(
              satisfy(
                  "be in a capability that is listed in StructureRules", type -> rank(type) >= 0));

  static final ArchRule CAPABILITY_ORDER =
      classes()
          .should(avoid("later capabilities", type -> uses(type, used -> rank(used) > rank(type))));

  /** A package's name thus gives its jar, and none can be split across two. */
  static final ArchRule NO_SPLIT_PACKAGES =
      classes()
          .should(
              satisfy(
                  "be in the sub-package of their module's role",
                  type -> Jar.namedBy(type) == Jar.holding(type)));

  static final ArchRule MODULE_ORDER =
      classes()
          .should(
              avoid(
                  "modules above or beside their own",
                  type ->
                      uses(
                          type,
                          used ->
                              rank(used) >= 0 && !Jar.holding(type).mayUse(Jar.namedBy(used)))));

  static final ArchRule NO_QUERIES_IN_RESOURCES_OR_JOBS =
      classes()
          .that()
          .resideInAnyPackage("..api..", "..open..", "..http..", "..job..")
          .should(
              avoid(
                  "the database and the stores", type -> uses(type, StructureRules::reachesData)));

  /** The EAR has this jar in both WARs, and Payara takes one copy's classes for the other's. */
  static final ArchRule WEB_COMMON_HAS_NO_BEANS_AND_LOOKS_UP_NONE =
      noClasses()
          .that()
          .resideInAPackage("..http..")
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage("jakarta.enterprise..", "jakarta.ejb..");

  /** Such an interface only hides a call to a later capability. */
  static final ArchRule NO_PORT_WITH_ONE_LATER_IMPLEMENTATION =
      classes()
          .should(
              report(
                  "not be the only implementation of an earlier capability's type",
                  type ->
                      Stream.concat(
                              type.getAllRawInterfaces().stream(),
                              type.getAllRawSuperclasses().stream())
                          .filter(
                              port ->
                                  isEarlier(port, type)
                                      && implementations(port).equals(List.of(type)))
                          .map(port -> "is the only implementation of " + port.getName())));

  /** A synchronous event is a call. Work that may wait goes through the outbox. */
  static final ArchRule NO_OBSERVER_OF_AN_EARLIER_EVENT =
      classes()
          .should(
              report(
                  "observe no CDI event of an earlier capability",
                  type ->
                      type.getMethods().stream()
                          .flatMap(method -> method.getParameters().stream())
                          .filter(
                              event -> event.isAnnotatedWith("jakarta.enterprise.event.Observes"))
                          .filter(event -> isEarlier(event.getRawType(), type))
                          .map(event -> "observes " + event.getRawType().getName())));

  static final ArchRule NO_CYCLES_BETWEEN_PACKAGES =
      slices().matching("co.legajo.(**)").should().beFreeOfCycles();

  static final ArchRule FEWER_THAN_TEN_INJECTIONS =
      classes()
          .should(
              report(
                  "inject fewer than ten things",
                  type ->
                      Stream.of(injections(type))
                          .filter(count -> count >= 10)
                          .map(count -> "injects " + count)));

  static final ArchRule CAPABILITIES_ARE_DESCRIBED =
      classes()
          .that(describe("stand for their capability", StructureRules::comesFirst))
          .should(
              satisfy(
                  "be in a capability that has a package-info",
                  type ->
                      Stream.of(Jar.values())
                          .map(jar -> jar.sourcesOf(capability(type)).resolve("package-info.java"))
                          .anyMatch(Files::exists)));

  static final ArchRule NAMES_SAY_SOMETHING =
      noClasses().should().haveNameMatching(".*(Impl|Manager|Helper|Util)s?([A-Z$].*)?");

  private StructureRules() {}

  /** The place of a class's capability in the order, or -1. */
  static int rank(JavaClass type) {
    return CAPABILITIES.indexOf(capability(type));
  }

  private static String capability(JavaClass type) {
    Matcher capability = CAPABILITY.matcher(type.getPackageName());
    return capability.matches() ? capability.group(1) : "";
  }

  private static boolean isEarlier(JavaClass one, JavaClass other) {
    return rank(one) >= 0 && rank(one) < rank(other);
  }

  private static List<JavaClass> implementations(JavaClass port) {
    return port.getAllSubclasses().stream()
        .filter(type -> !type.getModifiers().contains(JavaModifier.ABSTRACT))
        .toList();
  }

  private static long injections(JavaClass type) {
    return type.getAllMembers().stream()
        .filter(member -> INJECTING.stream().anyMatch(member::isAnnotatedWith))
        .mapToLong(member -> member instanceof JavaCodeUnit code ? code.getParameters().size() : 1)
        .sum();
  }

  /** So that a capability is reported once. */
  private static boolean comesFirst(JavaClass type) {
    return FIRST_CLASSES.getOrDefault(capability(type), type).equals(type);
  }

  private static boolean reachesData(JavaClass type) {
    return isDatabase(type)
        || (rank(type) >= 0
            && (type.getSimpleName().endsWith("Store")
                || type.getFields().stream().anyMatch(field -> isDatabase(field.getRawType()))));
  }

  private static boolean isDatabase(JavaClass type) {
    return DATABASE.matcher(type.getName()).matches();
  }

  private static Stream<Dependency> uses(JavaClass type, Predicate<JavaClass> forbidden) {
    return type.getDirectDependenciesFromSelf().stream()
        .filter(use -> forbidden.test(use.getTargetClass().getBaseComponentType()));
  }
}
