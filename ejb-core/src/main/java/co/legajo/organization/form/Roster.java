package co.legajo.organization.form;

import static java.util.Objects.requireNonNull;

import co.legajo.identity.store.Dependencia;
import co.legajo.kernel.store.AccountId;
import co.legajo.retention.form.Office;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An entity's offices and users at one moment, the closed and the disabled ones too. */
public final class Roster {
  private final Map<String, Dependencia> offices = new TreeMap<>();
  private final Map<AccountId, Person> people = new HashMap<>();
  private final Map<String, List<Person>> byUsername = new TreeMap<>();
  private final Map<AccountId, List<String>> headed = new HashMap<>();

  public Roster(List<Dependencia> offices, List<Person> people) {
    offices.forEach(office -> this.offices.put(office.codigo(), office));
    for (Dependencia office : this.offices.values()) {
      if (office.jefe() != null) {
        headed.computeIfAbsent(office.jefe(), chief -> new ArrayList<>()).add(office.codigo());
      }
    }
    for (Person person : people) {
      this.people.put(requireNonNull(person.id()), person);
      byUsername.computeIfAbsent(person.username(), name -> new ArrayList<>()).add(person);
    }
  }

  public boolean sameAs(Roster other) {
    return offices.equals(other.offices) && people.equals(other.people);
  }

  public Stream<AccountId> chiefsAbove(Dependencia office) {
    return Stream.iterate(parentOf(office), Optional::isPresent, at -> at.flatMap(this::parentOf))
        .flatMap(above -> above.map(Dependencia::jefe).stream());
  }

  private Optional<Dependencia> parentOf(Dependencia office) {
    return Optional.ofNullable(office.padre()).flatMap(this::office);
  }

  /** By code. */
  List<Dependencia> offices() {
    return List.copyOf(offices.values());
  }

  List<Office> officeNames() {
    return offices.values().stream().map(one -> new Office(one.codigo(), one.nombre())).toList();
  }

  Optional<Dependencia> office(String code) {
    return Optional.ofNullable(offices.get(code));
  }

  /** By username. */
  List<Person> people() {
    return byUsername.values().stream().flatMap(List::stream).toList();
  }

  Optional<Person> person(@Nullable AccountId id) {
    return Optional.ofNullable(people.get(id));
  }

  /** An OIDC provider may have given one name to several accounts. */
  List<Person> named(String username) {
    return byUsername.getOrDefault(username, List.of());
  }

  /** The codes of the offices that someone heads, in order. */
  List<String> headedBy(Person person) {
    return headed.getOrDefault(person.id(), List.of());
  }
}
