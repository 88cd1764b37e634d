package co.legajo.it.readers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.Events;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Role;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.client.Tramite;
import co.legajo.it.readers.AccessModel.Item;
import co.legajo.it.readers.AccessModel.User;
import co.legajo.it.support.Database;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Compares what the server lists with {@link AccessModel}, in random entities. {@code
 * -Daccess.seed} and {@code -Daccess.rounds} choose others.
 */
class AccessPropertyIT extends FeatureTest {
  private static final long SEED = Long.getLong("access.seed", 1);
  private static final int ROUNDS = Integer.getInteger("access.rounds", 15);

  private final Tenant tenant = newTenant();
  private final Map<String, Client> staff = new LinkedHashMap<>();
  private final Set<String> casesMet = new HashSet<>();

  @Test
  void theSqlRuleAgreesWithAPlainModelOfTheFourRules() throws Exception {
    RandomEntity.Cast cast = fill();
    LocalDate today = tenant.clock().today();
    new Events(server(), tenant).awaitDelivered();
    try (var database = Database.asSuperuser(server())) {
      database.run("SET search_path = %s, public", tenant.schema());
      for (long seed = SEED; seed < SEED + ROUNDS; seed++) {
        var entity = new RandomEntity(seed, cast, today);
        database.run("%s", entity.sql());
        for (User user : entity.model.users) {
          if (user.enabled) {
            compare(
                entity.model, user, "seed " + seed + ", user " + entity.model.users.indexOf(user));
          }
        }
      }
    }
    assertThat(casesMet)
        .as("the ways in which the rules met")
        .contains(
            "reader from afar",
            "left off",
            "reader with no clearance",
            "on one list of several",
            "kept after leaving");
  }

  private void compare(AccessModel model, User user, String where) {
    Client client = staff.get(user.id);
    boolean admin = user.roles.contains(Role.ADMIN);
    List<String> register = ids(model.radicados, item -> model.sees(user, item, admin));
    assertThat(client.all("/radicados").stream().map(Json::id))
        .as("the register, %s", where)
        .containsExactlyInAnyOrderElementsOf(register);
    assertThat(client.all("/radicados?q=solicitud").stream().map(Json::id))
        .as("the search, %s", where)
        .containsExactlyInAnyOrderElementsOf(register);

    Map<Boolean, List<String>> files =
        client.all("/expedientes").stream()
            .collect(
                Collectors.partitioningBy(
                    file -> file.text("nombre").equals("Expediente"),
                    Collectors.mapping(Json::id, Collectors.toList())));
    boolean byNumber = user.roles.contains(Role.ARCHIVISTA) || user.roles.contains(Role.AUDITOR);
    assertThat(files.get(true))
        .as("the expedientes, %s", where)
        .containsExactlyInAnyOrderElementsOf(
            ids(model.expedientes, item -> model.sees(user, item, false)));
    assertThat(files.get(false))
        .as("the expedientes known by number, %s", where)
        .containsExactlyInAnyOrderElementsOf(
            ids(
                model.expedientes,
                item -> byNumber && model.cleared(user, item) && !model.sees(user, item, false)));
    model.radicados.forEach(item -> casesMet.add(caseOf(model, user, item)));
  }

  private static String caseOf(AccessModel model, User user, Item item) {
    List<Set<User>> lists = model.listsOver(item);
    long on = lists.stream().filter(list -> list.contains(user)).count();
    if (lists.isEmpty()) {
      return "no list";
    }
    if (on == lists.size()) {
      String cleared = model.reaches(user, item) ? "reader" : "reader from afar";
      return model.cleared(user, item) ? cleared : "reader with no clearance";
    }
    if (!model.cleared(user, item) || !model.reaches(user, item)) {
      return "barred anyway";
    }
    String alone = item.expedientes.isEmpty() ? "kept after leaving" : "left off";
    return on > 0 ? "on one list of several" : alone;
  }

  private static List<String> ids(List<Item> items, Predicate<Item> wanted) {
    return items.stream().filter(wanted).map(item -> item.id).toList();
  }

  private RandomEntity.Cast fill() {
    Client admin = tenant.as(Role.ADMIN);
    for (int code = 301; code <= 306; code++) {
      admin
          .post("/dependencias", Map.of("codigo", "" + code, "nombre", "Oficina " + code))
          .expect(201);
    }
    for (int user = 0; user < 9; user++) {
      Client client = tenant.newUser(Tenant.OFFICE, "publica", Role.FUNCIONARIO);
      staff.put(Tramite.idOf(client), client);
    }
    String table =
        "dependencia;serie;subserie;anios_gestion;anios_central;disposicion\n100;Serie;Keep;2;2;CT\n100;Serie;Select;2;2;S";
    tenant.as(Role.ARCHIVISTA).post("/trd?version=nueva", table.getBytes(UTF_8)).expect(201);
    Map<String, String> subseries = new LinkedHashMap<>();
    for (String version : List.of("base", "nueva")) {
      tenant
          .as(Role.ARCHIVISTA)
          .all("/trd/" + version + "/subseries")
          .forEach(
              rule -> subseries.put(rule.id(), rule.text("subserie").toUpperCase(Locale.ROOT)));
    }
    return new RandomEntity.Cast(
        admin.all("/dependencias").stream().map(Json::id).toList(),
        List.copyOf(staff.keySet()),
        subseries,
        Stream.generate(() -> tenant.open(Rule.KEEP).id()).limit(5).toList(),
        Stream.generate(() -> tenant.file().id()).limit(12).toList());
  }
}
