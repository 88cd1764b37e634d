package co.legajo.it.readers;

import co.legajo.it.client.Role;
import co.legajo.it.readers.AccessModel.Absence;
import co.legajo.it.readers.AccessModel.Item;
import co.legajo.it.readers.AccessModel.Office;
import co.legajo.it.readers.AccessModel.User;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;

/** Deals an entity's offices, users and records at random, both as a model and as SQL. */
final class RandomEntity {
  private static final List<Role> ROLES =
      List.of(Role.RADICADOR, Role.ARCHIVISTA, Role.AUDITOR, Role.COMITE, Role.ADMIN);
  private static final int ACTS = 30;

  final AccessModel model = new AccessModel();
  private final StringBuilder sql = new StringBuilder();
  private final Random random;
  private final LocalDate today;
  private final Cast cast;

  /** The ids of what exists. {@code subseries} gives the name of each. */
  record Cast(
      List<String> offices,
      List<String> users,
      Map<String, String> subseries,
      List<String> expedientes,
      List<String> radicados) {}

  RandomEntity(long seed, Cast cast, LocalDate today) {
    this.random = new Random(seed);
    this.cast = cast;
    this.today = today;
    for (String table :
        List.of(
            "listed_records",
            "reader_lists",
            "companions",
            "expediente_links",
            "custody",
            "committee_access",
            "absences",
            "further_offices")) {
      run("DELETE FROM %s", table);
    }
    cast.users.forEach(this::addUser);
    cast.offices.forEach(this::addOffice);
    model.users.forEach(this::place);
    cast.expedientes.forEach(id -> rebind(addItem("expedientes", model.expedientes, id)));
    cast.radicados.forEach(id -> addItem("radicados", model.radicados, id));
    for (int act = 0; act < ACTS; act++) {
      act();
      model.settle();
    }
  }

  String sql() {
    return sql.toString();
  }

  private void addUser(String id) {
    User user = new User();
    user.id = id;
    user.enabled = !oneIn(10);
    user.clearance = Math.min(2, random.nextInt(4));
    user.roles.add(Role.FUNCIONARIO);
    if (oneIn(3)) {
      user.roles.add(any(ROLES));
    }
    model.users.add(user);
    run(
        "UPDATE accounts SET activo = %s, nivel_acceso = '%s', roles = '%s', dependencia_id = NULL WHERE id = '%s'",
        user.enabled,
        AccessModel.LEVELS.get(user.clearance),
        user.roles.stream().map(Role::name).collect(Collectors.joining(",")),
        id);
  }

  private void addOffice(String id) {
    Office office = new Office();
    office.id = id;
    if (!model.offices.isEmpty()) {
      office.parent = oneIn(4) ? null : any(model.offices);
      office.successor = oneIn(5) ? any(model.offices) : null;
    }
    office.chief = office.successor == null && oneIn(2) ? any(model.users) : null;
    model.offices.add(office);
    run(
        "UPDATE dependencias SET padre_id = %s, jefe_id = %s, sucesora_id = %s, cerrada_el = %s WHERE id = '%s'",
        office.parent == null ? null : quoted(office.parent.id),
        office.chief == null ? null : quoted(office.chief.id),
        office.successor == null ? null : quoted(office.successor.id),
        office.successor == null ? null : quoted(today),
        id);
  }

  private void place(User user) {
    for (Office office : some(model.offices, random.nextInt(3))) {
      run(
          user.offices.isEmpty()
              ? "UPDATE accounts SET dependencia_id = '%2$s' WHERE id = '%1$s'"
              : "INSERT INTO further_offices VALUES ('%s', '%s')",
          user.id,
          office.id);
      user.offices.add(office);
    }
    User standIn = any(model.users);
    if (!standIn.equals(user) && oneIn(2)) {
      int from = random.nextInt(4) - 2;
      Absence absence = new Absence(user, standIn, from, from + random.nextInt(3));
      model.absences.add(absence);
      run(
          "INSERT INTO absences (id, account_id, stand_in_id, desde, hasta) VALUES (gen_random_uuid(), '%s', '%s', '%s', '%s')",
          user.id, standIn.id, today.plusDays(absence.from()), today.plusDays(absence.to()));
    }
  }

  private Item addItem(String table, List<Item> items, String id) {
    Item item = new Item();
    item.id = id;
    item.level = Math.max(0, random.nextInt(6) - 3);
    item.reserveOver = oneIn(2);
    item.beforeCommittee = oneIn(4);
    items.add(item);
    run(
        "UPDATE %s SET nivel_acceso = '%s', reserva_hasta = %s WHERE id = '%s'",
        table,
        AccessModel.LEVELS.get(item.level),
        item.level < 2 ? null : quoted(today.minusDays(item.reserveOver ? 1 : 0)),
        id);
    if (item.beforeCommittee) {
      run("INSERT INTO committee_access VALUES ('%1$s', '%1$s')", id);
    }
    for (Office office : some(model.offices, 1 + random.nextInt(2))) {
      run("INSERT INTO custody VALUES ('%s', '%s')", id, office.id);
      run("UPDATE radicados SET dependencia_id = '%s' WHERE id = '%s'", office.id, id);
      item.holders.add(office);
    }
    return item;
  }

  private void act() {
    Item expediente = any(model.expedientes);
    Item radicado = any(model.radicados);
    switch (random.nextInt(12)) {
      case 0, 1 -> expediente.ownReaders = name(quoted(expediente.id));
      case 2 -> {
        String subserie = anySubserie();
        model.subseriesReaders.put(
            cast.subseries.get(subserie),
            name("(SELECT lineage FROM subseries WHERE id = '" + subserie + "')"));
      }
      case 3 -> rebind(expediente);
      case 4 -> accompany();
      case 5, 6 ->
          radicado.expedientes.stream().findFirst().ifPresent(holder -> unlink(holder, radicado));
      default -> link(expediente, radicado);
    }
  }

  /** Null if it lifts the list. */
  private Set<User> name(String list) {
    Set<User> readers = oneIn(4) ? null : some(model.users, 2 + random.nextInt(6));
    run("DELETE FROM reader_lists WHERE id = %s", list);
    if (readers != null) {
      run("INSERT INTO reader_lists SELECT %s::uuid", list);
      readers.forEach(user -> run("INSERT INTO readers SELECT %s::uuid, '%s'", list, user.id));
    }
    run("SELECT relist(ARRAY(SELECT id FROM expedientes))");
    return readers;
  }

  private void rebind(Item expediente) {
    String subserie = anySubserie();
    model.move(expediente, cast.subseries.get(subserie));
    run("UPDATE expedientes SET subserie_id = '%s' WHERE id = '%s'", subserie, expediente.id);
  }

  private void link(Item expediente, Item radicado) {
    if (radicado.expedientes.add(expediente)) {
      run(
          "INSERT INTO expediente_links (expediente_id, radicado_id, linked_at) VALUES ('%s', '%s', now())",
          expediente.id, radicado.id);
    }
  }

  private void unlink(Item expediente, Item radicado) {
    radicado.expedientes.remove(expediente);
    run(
        "UPDATE expediente_links SET unlinked_at = now() WHERE expediente_id = '%s' AND radicado_id = '%s'",
        expediente.id, radicado.id);
  }

  private void accompany() {
    int later = 1 + random.nextInt(model.radicados.size() - 1);
    Item companion = model.radicados.get(later);
    Item principal = model.radicados.get(random.nextInt(later));
    if (companion.principals.add(principal)) {
      run("INSERT INTO companions VALUES ('%s', '%s')", principal.id, companion.id);
    }
  }

  private String anySubserie() {
    return any(List.copyOf(cast.subseries.keySet()));
  }

  private boolean oneIn(int times) {
    return random.nextInt(times) == 0;
  }

  private <T> T any(List<T> things) {
    return things.get(random.nextInt(things.size()));
  }

  private <T> Set<T> some(List<T> things, int count) {
    List<T> shuffled = new ArrayList<>(things);
    Collections.shuffle(shuffled, random);
    return new LinkedHashSet<>(shuffled.subList(0, count));
  }

  private static String quoted(Object value) {
    return "'" + value + "'";
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
  private void run(String statement, Object... parts) {
    sql.append(String.format(Locale.ROOT, statement, parts)).append(";\n");
  }
}
