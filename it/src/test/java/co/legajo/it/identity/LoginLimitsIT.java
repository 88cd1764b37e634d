package co.legajo.it.identity;

import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.Crowd;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Role;
import co.legajo.it.client.Tenant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("full")
class LoginLimitsIT extends FeatureTest {
  private static final int LIMIT = 20;
  private static final int STAFF = 250;

  private static Tenant tenant;

  private final Client townHall = platform().visitor();
  private LoginFailures failures;

  @BeforeAll
  static void hireStaff() {
    tenant = newTenant();
    for (int n = 0; n < STAFF; n++) {
      tenant.as(Role.ADMIN).post("/usuarios", user("persona" + n)).expect(201);
    }
  }

  @BeforeEach
  void startWithNoFailures() throws Exception {
    failures = new LoginFailures(server());
    failures.forget();
  }

  @AfterEach
  void leaveNoFailures() throws Exception {
    failures.close();
  }

  @Test
  void pastItsLimitAnAddressAdmitsWhoSignedInFromItAndOthersInAPause() throws Exception {
    login(townHall, "persona0", Tenant.PASSWORD).expect(200);
    reachTheLimit(townHall);

    Reply refusal = login(townHall, "persona1", Tenant.PASSWORD);
    Json problem = refusal.expectProblem(429, "demasiadas_solicitudes");
    assertThat(problem.number("limite")).isEqualTo(LIMIT);
    assertThat(problem.text("detail")).contains("20 intentos fallidos", "conexión");
    assertThat(refusal.header("Retry-After")).isEqualTo("3");
    login(townHall, "persona0", Tenant.PASSWORD).expect(200);
    login(platform().visitor(), "persona1", Tenant.PASSWORD).expect(200);

    failures.age(4);
    login(townHall, "persona1", Tenant.PASSWORD).expect(200);
    login(townHall, "persona2", Tenant.PASSWORD).expect(200);
    guess(townHall).expectProblem(401, "credenciales_invalidas");
    assertThat(failures.count()).isEqualTo(LIMIT + 1);

    failures.age(61);
    guess(townHall).expect(401);
    guess(townHall).expect(401);
  }

  @Test
  void pastTheLimitNoAnswerTellsAKnownNameFromAnyOther() throws Exception {
    tenant.as(Role.ADMIN).post("/usuarios", user("vigilada")).expect(201);
    login(townHall, "vigilada", Tenant.PASSWORD).expect(200);
    reachTheLimit(townHall);
    Reply stranger = guess(townHall);
    stranger.expect(429);

    for (int n = 0; n < 12; n++) {
      Reply known = login(townHall, "vigilada", "mala");
      assertThat(known.text()).isEqualTo(stranger.text());
      assertThat(known.header("Retry-After")).isEqualTo(stranger.header("Retry-After"));
    }

    // Its exemption is spent, and the guesses have left no trace in the counts that others can see.
    assertThat(login(townHall, "vigilada", Tenant.PASSWORD).text()).isEqualTo(stranger.text());
    assertThat(failures.count()).isEqualTo(LIMIT);
    Client elsewhere = platform().visitor();
    for (int n = 0; n < 10; n++) {
      login(elsewhere, "vigilada", "mala").expect(401);
    }
  }

  @Test
  void guessesSentAtOnceDoNotOutrunTheCountNorKeepStaffOut() throws Exception {
    login(townHall, "persona4", Tenant.PASSWORD).expect(200);

    List<Integer> statuses =
        Crowd.of(
            101,
            n ->
                (n == 100 ? login(townHall, "persona4", Tenant.PASSWORD) : guess(townHall))
                    .status());

    assertThat(statuses.get(100)).isEqualTo(200);
    assertThat(statuses.subList(0, 100)).isSubsetOf(401, 429, 503);
    int sideBySide = Math.max(1, Runtime.getRuntime().availableProcessors() / 2);
    assertThat(statuses).filteredOn(status -> status == 401).hasSize(failures.count());
    assertThat(failures.count()).isBetween(LIMIT, LIMIT + sideBySide * (1 + failures.pauses()));
  }

  @Test
  void wholeTownHallGetsInOnItsFirstDayThoughEverybodyMistypes() throws Exception {
    int atOnce = 10;
    Crowd.of(
        atOnce,
        first -> {
          for (int n = first; n < STAFF; n += atOnce) {
            login(townHall, "persona" + n, "errata").expect(401);
            login(townHall, "persona" + n, Tenant.PASSWORD).expect(200);
          }
          return first;
        });

    assertThat(failures.count()).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "2001:db8:0:7::1, 2001:DB8:0:7:a:b:c:d, 2001:db8:0:8::1",
    "2001:db8:0:9::1, [2001:db8:0:9::2]:4711, 2001:db8::9:0:0:1",
    "192.0.2.71, ::ffff:192.0.2.71, ::ffff:192.0.2.72",
    "192.0.2.73:1024, 192.0.2.73:1025, 1:2:x"
  })
  void oneSubscriberIsOneAddressHoweverItIsWritten(String first, String same, String other)
      throws Exception {
    reachTheLimit(townHall.with("X-Forwarded-For", first));

    guess(townHall.with("X-Forwarded-For", same)).expect(429);
    guess(townHall.with("X-Forwarded-For", other)).expect(401);
  }

  @Test
  void repeatedCreationOfAUserGivesTheFirstReply() {
    Client admin = tenant.as(Role.ADMIN).withKey("una-vez");

    String id = admin.post("/usuarios", user("repetida")).expect(201).id();

    assertThat(admin.post("/usuarios", user("repetida")).expect(201).id()).isEqualTo(id);
    admin.post("/usuarios", user("otra")).expectProblem(422, "idempotency_key_reutilizada");
  }

  private void reachTheLimit(Client client) throws Exception {
    for (int n = 0; n < LIMIT; n++) {
      guess(client).expectProblem(401, "credenciales_invalidas");
    }
    failures.keepRecent();
  }

  private static Map<String, Object> user(String name) {
    return Map.of(
        "username",
        name,
        "password",
        Tenant.PASSWORD,
        "nombre",
        "Persona ficticia",
        "roles",
        List.of(Role.FUNCIONARIO),
        "dependencia",
        Tenant.OFFICE);
  }

  private static Reply guess(Client client) {
    return login(client, UUID.randomUUID().toString(), "mala");
  }

  private static Reply login(Client client, String username, String password) {
    return client.post(
        "/auth/token", Map.of("tenant", tenant.slug(), "username", username, "password", password));
  }
}
