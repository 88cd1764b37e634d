package co.legajo.it.readers;

import co.legajo.it.client.Role;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** The four rules of access, written as plainly as docs/access.md says them. It knows no SQL. */
final class AccessModel {
  static final List<String> LEVELS = List.of("publica", "clasificada", "reservada");

  final List<Office> offices = new ArrayList<>();
  final List<User> users = new ArrayList<>();
  final List<Absence> absences = new ArrayList<>();
  final List<Item> expedientes = new ArrayList<>();
  final List<Item> radicados = new ArrayList<>();

  /** By the subseries' name, which all its versions share. */
  final Map<String, Set<User>> subseriesReaders = new HashMap<>();

  static final class Office {
    String id;
    Office parent;
    Office successor;
    User chief;
  }

  static final class User {
    String id;
    boolean enabled;
    int clearance;
    final Set<Role> roles = EnumSet.noneOf(Role.class);
    final List<Office> offices = new ArrayList<>();
  }

  /** The days count from today. */
  record Absence(User absent, User standIn, int from, int to) {}

  /** A radicado or an expediente. */
  static final class Item {
    String id;
    int level;
    boolean reserveOver;
    boolean beforeCommittee;
    String subserie;
    Set<User> ownReaders;
    final Set<Office> holders = new LinkedHashSet<>();
    final Set<Item> expedientes = new LinkedHashSet<>();
    final Set<Item> principals = new LinkedHashSet<>();

    /**
     * The expedientes whose readers it has: those that it is in, and those that it left while they
     * had any.
     */
    final Set<Item> readAs = new LinkedHashSet<>();
  }

  /** {@code everyOffice} is for an administrator's view of the register. */
  boolean sees(User user, Item item, boolean everyOffice) {
    if (!cleared(user, item)) {
      return false;
    }
    List<Set<User>> lists = listsOver(item);
    return lists.isEmpty()
        ? everyOffice || reaches(user, item)
        : lists.stream().allMatch(list -> list.contains(user));
  }

  boolean cleared(User user, Item item) {
    return Stream.concat(Stream.of(item), item.expedientes.stream())
        .allMatch(one -> user.clearance >= (one.level == 2 && one.reserveOver ? 1 : one.level));
  }

  boolean reaches(User user, Item item) {
    return !Collections.disjoint(user.roles, Set.of(Role.RADICADOR, Role.ARCHIVISTA, Role.AUDITOR))
        || (item.beforeCommittee && user.roles.contains(Role.COMITE))
        || item.holders.stream().anyMatch(office -> qualifies(user, office, new HashSet<>()));
  }

  List<Set<User>> listsOver(Item item) {
    Set<Item> sources = item.subserie == null ? item.readAs : Set.of(item);
    return sources.stream().map(this::readersOf).filter(Objects::nonNull).toList();
  }

  void move(Item expediente, String subserie) {
    if (!subserie.equals(expediente.subserie)) {
      expediente.ownReaders = readersOf(expediente);
      expediente.subserie = subserie;
    }
  }

  /** Call it after each act. A principal comes before its companions in the register. */
  void settle() {
    for (Item radicado : radicados) {
      radicado.readAs.addAll(radicado.expedientes);
      radicado.principals.forEach(principal -> radicado.readAs.addAll(principal.readAs));
      radicado.readAs.removeIf(expediente -> readersOf(expediente) == null);
    }
  }

  private Set<User> readersOf(Item expediente) {
    return expediente.ownReaders == null
        ? subseriesReaders.get(expediente.subserie)
        : expediente.ownReaders;
  }

  private boolean qualifies(User user, Office office, Set<User> asked) {
    return asked.add(user)
        && (worksIn(user, office)
            || heads(user, office)
            || absences.stream()
                .filter(
                    away ->
                        away.standIn == user
                            && away.absent.enabled
                            && away.from <= 0
                            && away.to >= 0)
                .anyMatch(away -> qualifies(away.absent, office, asked)));
  }

  private static boolean worksIn(User user, Office office) {
    return office != null && (user.offices.contains(office) || worksIn(user, office.successor));
  }

  private static boolean heads(User user, Office office) {
    return office != null
        && (office.chief == user || heads(user, office.parent) || heads(user, office.successor));
  }
}
