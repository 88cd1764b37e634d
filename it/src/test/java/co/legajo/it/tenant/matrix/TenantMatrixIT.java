package co.legajo.it.tenant.matrix;

import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.Crowd;
import co.legajo.it.client.Json;
import co.legajo.it.client.Jwt;
import co.legajo.it.client.Platform;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Role;
import co.legajo.it.client.Tenant;
import co.legajo.it.client.WholeServerTest;
import co.legajo.it.support.Database;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/** Every deployed route and job, in every state of an entity and for every kind of caller. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class TenantMatrixIT extends WholeServerTest {
  private static List<Line> routes;
  private static List<Line> jobs;
  private static Platform operator;
  private static Belongings owner;
  private static Belongings stranger;
  private static Reply neutral;
  private static Map<String, String> constants;

  private final Faults faults = new Faults();

  @BeforeAll
  static void fillTwoEntities() throws IOException {
    List<Line> lines = Line.readAll();
    routes = lines.stream().filter(line -> !line.isJob()).toList();
    jobs = lines.stream().filter(Line::isJob).toList();
    operator = platform();
    List<Belongings> both =
        Crowd.of(2, n -> new Belongings(server(), operator, operator.newTenant()));
    owner = both.get(0);
    stranger = both.get(1);
    stranger.make(
        routes.stream().map(Line::ids).filter(ids -> ids.size() > 1).flatMap(List::stream));
    owner.make(routes.stream().map(Line::ids).flatMap(List::stream));
    neutral = owner.tenant.visit("/verify/desconocido");
    neutral.expectNotFound();
    constants =
        Map.of(
            "password", Tenant.PASSWORD,
            "day", operator.clock().today().plusDays(7).toString(),
            "run", operator.runJob("sweep").id());
  }

  @AfterEach
  void reportEveryFault() {
    faults.requireNone();
  }

  @Test
  @Order(1)
  void everyRouteAndJobHasALineAndEveryLineIsDeployed() throws Exception {
    DeployedRoutes.of(server()).requireExactly(routes);
    assertThat(jobs.stream().map(Line::target))
        .as("the jobs of tenant-matrix.txt")
        .containsExactlyInAnyOrderElementsOf(
            operator.superadmin().get("/jobs").expect(200).each("items", "name"));
  }

  @Test
  @Order(2)
  void eachStateGetsItsVerdictOnEveryRoute() throws Exception {
    for (State state : EnumSet.complementOf(EnumSet.of(State.OPERATIVE))) {
      Map<String, String> values = withSession(state);
      Client staff = claiming(values.get("slug"));
      during(
          state,
          () ->
              tryEach(
                  state,
                  routes,
                  line -> line.kind().needsToken() ? staff : operator.visitor(),
                  values));
    }
  }

  @Test
  @Order(3)
  void verdictComesBeforeAnyComplaintAboutTheRequest() throws Exception {
    for (State state : List.of(State.SUSPENDED, State.UNKNOWN)) {
      Map<String, String> values = valuesFor(state.naming(owner.tenant.slug()));
      Client staff = claiming(values.get("slug"));
      List<Line> spoilt =
          routes.stream()
              .filter(line -> !line.kind().signsIn() && line.kind() != Kind.PLATFORM)
              .filter(line -> line.kind().in(state) != Answer.YES)
              .flatMap(line -> line.spoilt().stream())
              .toList();
      during(
          state,
          () ->
              tryEach(
                  state,
                  spoilt,
                  line -> line.kind().needsToken() ? staff : operator.visitor(),
                  values));
    }
  }

  @Test
  @Order(4)
  void tokenChangesNothingWhereNoneIsAsked() throws Exception {
    List<Line> open = routes.stream().filter(line -> !line.kind().needsToken()).toList();
    for (Client holder : List.of(stranger.staff, operator.superadmin())) {
      String header = holder.headers().get("Authorization");
      Map<String, String> values = withSession(State.SUSPENDED);
      during(
          State.SUSPENDED,
          () ->
              tryEach(
                  State.SUSPENDED,
                  open,
                  line -> operator.visitor().with("Authorization", header),
                  values));
    }
  }

  @Test
  @Order(5)
  void noTokenAndAPlatformTokenReachNothingOfAnEntity() {
    Map<String, String> values = valuesFor(owner.tenant.slug());
    for (Line line : routes) {
      if (line.kind().needsToken()) {
        expect(
            Answer.NO_TOKEN, "no token", line, line.send(operator.anonymous(), values, owner::id));
      }
      if (line.kind() == Kind.OPERATE) {
        expect(
            Answer.FORBIDDEN,
            "platform token",
            line,
            line.send(operator.superadmin(), values, owner::id));
      } else if (line.kind() == Kind.ANY_ACCOUNT) {
        expectNothingOfTheOwner(
            "platform token", line, line.send(operator.superadmin(), values, owner::id));
      } else if (line.kind() != Kind.NO_ENTITY && line.path().startsWith("/public/")) {
        expect(
            Answer.NEUTRAL,
            "reserved slug",
            line,
            line.send(operator.visitor(), valuesFor("plataforma"), owner::id));
      }
    }
  }

  /** Each id in turn is the owner's, among the stranger's own; then all of them are. */
  @Test
  @Order(6)
  void idOfAnotherEntityIsLikeOneThatDoesNotExist() {
    var ids = new ForeignIds(owner, stranger, valuesFor(stranger.tenant.slug()), neutral);
    for (Line line : routes) {
      Stream.concat(line.ids().stream().map(List::of), Stream.of(line.ids()))
          .filter(foreign -> !foreign.isEmpty())
          .distinct()
          .forEach(
              foreign -> faults.note("foreign " + foreign, line, () -> ids.check(line, foreign)));
    }
  }

  @Test
  @Order(7)
  void anotherEntitysTokenGetsOnlyItsOwn() {
    Map<String, String> values = valuesFor(stranger.tenant.slug());
    for (Line line : routes) {
      if (line.kind() == Kind.PLATFORM) {
        expect(
            Answer.FORBIDDEN,
            "stranger",
            line,
            line.send(stranger.staff, valuesFor(owner.tenant.slug()), owner::id));
      } else if (line.ids().isEmpty() && !line.kind().signsIn()) {
        expectNothingOfTheOwner(
            "stranger", line, line.send(stranger.callerOf(line), values, stranger::id));
      }
    }
  }

  /** Proves that the ids above were real. It changes them, so it follows every other use. */
  @Test
  @Order(8)
  void operativeEntityIsAdmittedWithTheSameRequests() {
    Map<String, String> values = withSession(State.OPERATIVE);
    for (Line line : routes) {
      Client caller = line.kind() == Kind.PLATFORM ? operator.superadmin() : owner.callerOf(line);
      Reply reply = line.send(caller, values, owner::id);
      expect(Answer.YES, "owner", line, reply);
      if (line.verb().equals("GET") && !line.ids().isEmpty() && !line.path().contains("{")) {
        faults.note("owner", line, () -> assertThat(reply.text()).doesNotContain("\"items\":[]"));
      }
    }
  }

  /**
   * A run visits every entity of the server, so each job runs once, with an entity in each state.
   */
  @Test
  @Order(9)
  void eachJobWorksOnlyWhereItsPurposeIsAdmitted() throws Exception {
    var slugs =
        new EnumMap<>(
            Map.of(State.OPERATIVE, stranger.tenant.slug(), State.SUSPENDED, owner.tenant.slug()));
    List<State> others = List.of(State.PROVISIONING_FAILED, State.SCHEMA_MISSING, State.INACTIVE);
    List<String> bare = Crowd.of(others.size(), TenantMatrixIT::bareEntity);
    others.forEach(state -> slugs.put(state, bare.get(others.indexOf(state))));
    var repairs = new ArrayList<Database.Repair>();
    Map<Line, Json> runs;
    try (var database = Database.asSuperuser(server())) {
      try {
        for (var entity : slugs.entrySet()) {
          repairs.add(entity.getKey().impose(entity.getValue(), operator, database));
        }
        runs = runEveryJob();
      } finally {
        for (Database.Repair repair : repairs) {
          repair.close();
        }
      }
    }

    runs.forEach(
        (job, run) ->
            slugs.forEach(
                (state, slug) ->
                    faults.note(
                        state,
                        job,
                        () ->
                            assertThat(
                                    run.list("entidades").stream()
                                        .filter(result -> result.text("tenant").equals(slug))
                                        .map(result -> result.text("resultado")))
                                .isEqualTo(
                                    job.kind().in(state) == Answer.YES
                                        ? List.of("completado")
                                        : List.of()))));
    assertThat(owner.staff.all("/auditoria?accion=entidad.conservacion_admitida"))
        .extracting(entry -> entry.text("payload/operacion"))
        .containsExactlyInAnyOrderElementsOf(
            jobs.stream().filter(job -> job.kind() == Kind.PRESERVE).map(Line::target).toList());
  }

  @Test
  @Order(10)
  void eachJobSkipsTheRoundIfTheRegistryCannotBeRead() throws Exception {
    during(
        State.REGISTRY_UNREADABLE,
        () ->
            runEveryJob()
                .forEach(
                    (job, run) ->
                        faults.note(
                            "no registry",
                            job,
                            () -> {
                              assertThat(run.text("status")).isEqualTo("FAILED");
                              assertThat(run.list("entidades")).isEmpty();
                            })));
  }

  /** It has no office, no TRD and no record, so each id names nothing. */
  @Test
  @Order(11)
  void everyReadAnswersInAnEmptyEntity() {
    String slug = bareEntity(9);
    Map<String, String> account =
        Map.of("tenant", slug, "username", "admin", "password", Tenant.PASSWORD);
    Supplier<Client> signedIn =
        () ->
            operator
                .anonymous()
                .withToken(
                    operator
                        .anonymous()
                        .post("/auth/token", account)
                        .expect(200)
                        .text("access_token"));
    Client admin = signedIn.get();
    admin
        .patch(
            "/usuarios/" + admin.get("/usuarios").expect(200).text("items/0/id"),
            Map.of("roles", Role.values()))
        .expect(200);
    Client staff = signedIn.get();
    Map<String, String> values = valuesFor(slug);
    for (Line line : routes) {
      if (line.verb().equals("GET") && line.kind() != Kind.PLATFORM) {
        Reply reply =
            line.send(line.kind().needsToken() ? staff : operator.visitor(), values, owner::id);
        boolean namesSomething = !line.ids().isEmpty() || line.path().endsWith("/SERIE");
        faults.note(
            "empty",
            line,
            () ->
                assertThat(reply.status())
                    .as("%s", reply)
                    .isIn(namesSomething ? List.of(200, 404) : List.of(200)));
      }
    }
  }

  /** In parallel, but for the lines that share a session. */
  private void tryEach(
      State state, List<Line> lines, Function<Line, Client> caller, Map<String, String> values) {
    Consumer<Line> attempt =
        line ->
            expect(
                line.kind().in(state),
                state,
                line,
                line.send(caller.apply(line), values, owner::id));
    lines.stream().filter(line -> line.kind().signsIn()).forEach(attempt);

    lines.parallelStream().filter(line -> !line.kind().signsIn()).forEach(attempt);
  }

  private void expect(Answer answer, Object situation, Line line, Reply reply) {
    faults.note(situation, line, () -> answer.check(line, reply, neutral));
  }

  private void expectNothingOfTheOwner(String caller, Line line, Reply reply) {
    expect(Answer.YES, caller, line, reply);
    faults.note(
        caller,
        line,
        () ->
            assertThat(reply.text())
                .doesNotContain(owner.tenant.slug())
                .doesNotContain(owner.longIds()));
  }

  private static void during(State state, Runnable tries) throws Exception {
    try (var database = Database.asSuperuser(server());
        var unused = state.impose(owner.tenant.slug(), operator, database)) {
      tries.run();
    }
  }

  private static Map<Line, Json> runEveryJob() {
    var runs = new LinkedHashMap<Line, Json>();
    jobs.forEach(job -> runs.put(job, operator.startJob(job.target())));
    runs.replaceAll((job, run) -> operator.awaitRun(run));
    return runs;
  }

  private static String bareEntity(int number) {
    String slug = owner.tenant.slug() + "_" + number;
    Map<String, String> admin = Map.of("username", "admin", "password", Tenant.PASSWORD);
    operator
        .superadmin()
        .post("/tenants", Map.of("slug", slug, "nombre", slug, "admin", admin))
        .expect(201);
    return slug;
  }

  private static Map<String, String> valuesFor(String slug) {
    var values = new HashMap<>(constants);
    values.put("slug", slug);
    return values;
  }

  /** With a refresh token of the owner's that has not been spent. */
  private static Map<String, String> withSession(State state) {
    String slug = owner.tenant.slug();
    String refresh = owner.tenant.login("admin", Tenant.PASSWORD).expect(200).text("refresh_token");
    Map<String, String> values = valuesFor(state.naming(slug));
    values.put("refresh", refresh.replace(slug, state.naming(slug)));
    return values;
  }

  /** The owner's token for a slug. The server issues none for one that is unknown or malformed. */
  private static Client claiming(String slug) throws Exception {
    if (slug.equals(owner.tenant.slug())) {
      return owner.staff;
    }
    Jwt issued = Jwt.of(owner.staff.headers().get("Authorization").replace("Bearer ", ""));
    return operator
        .anonymous()
        .withToken(issued.with("tenant_slug", slug).signedBy(Jwt.keyOf(server())));
  }
}
