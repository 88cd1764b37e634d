package co.legajo.it.client;

import static co.legajo.it.support.Patience.await;

import co.legajo.it.support.Server;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.function.Predicate;

/** The operator of an installation. */
public record Platform(Client superadmin) {
  /** Names the platform where an entity is expected. */
  public static final String PLATFORM = "plataforma";

  public static Platform of(Server server) {
    Client anonymous = Client.anonymous(server.address());
    Map<String, String> login = Map.of("username", "admin", "password", server.adminPassword());
    return new Platform(
        anonymous.withToken(anonymous.post("/auth/token", login).expect(200).text("access_token")));
  }

  public Client anonymous() {
    return Client.anonymous(superadmin.server());
  }

  /** A member of the public, who comes through the proxy from an address of their own. */
  public Client visitor() {
    var random = new Random();
    return anonymous()
        .with(
            "X-Forwarded-For",
            "2001:db8:%x:%x::1".formatted(random.nextInt(1 << 16), random.nextInt(1 << 16)));
  }

  public BusinessClock clock() {
    return new BusinessClock(superadmin, PLATFORM);
  }

  /** A new entity, with two offices and the TRD of {@link Rule}. It moves the platform's clock. */
  public Tenant newTenant() {
    return new Tenant(this, provision(), clock());
  }

  /** An entity with nothing in it but its first administrator. */
  Json provision() {
    String slug = "e" + UUID.randomUUID().toString().substring(0, 8);
    Map<String, String> admin = Map.of("username", "admin", "password", Tenant.PASSWORD);
    return superadmin
        .post("/tenants", Map.of("slug", slug, "nombre", "Entidad " + slug, "admin", admin))
        .expect(201);
  }

  public void suspend(Tenant tenant) {
    setStatus(tenant, "suspended");
  }

  public void reactivate(Tenant tenant) {
    setStatus(tenant, "active");
  }

  public void setStatus(Tenant tenant, String status) {
    superadmin
        .patch("/tenants/" + tenant.slug(), Map.of("status", status, "motivo", "Prueba"))
        .expect(200);
  }

  /** A whole run that starts after this call: one that is under way may have passed an entity. */
  public Json runJob(String job) {
    return awaitRun(startJob(job));
  }

  /** Starts a new run, once any that is under way has ended. */
  public Json startJob(String job) {
    String runs = "/jobs/" + job + "/executions";
    superadmin.get(runs + "?limit=1").expect(200).list("items").forEach(this::awaitRun);
    return superadmin.post(runs).expect(202);
  }

  /** The same in one entity, or on the {@link #PLATFORM} alone. */
  public Json runJob(String job, String tenant) {
    return awaitRun(startJob(job, tenant));
  }

  public Json startJob(String job, String tenant) {
    Instant asked = Instant.now().truncatedTo(ChronoUnit.MILLIS);
    Json run = askForRun(job, tenant);
    if (run.time("creado_at").toInstant().isBefore(asked)) {
      awaitRun(run);
      return askForRun(job, tenant);
    }
    return run;
  }

  /** Gives the entity's run that is under way, if there is one. */
  public Json askForRun(String job, String tenant) {
    return superadmin.post("/jobs/" + job + "/executions?tenant=" + tenant).expect(202);
  }

  public Json awaitRun(Json run) {
    return awaitJson(superadmin, pathOf(run), now -> now.has("terminado_at"));
  }

  public static String pathOf(Json run) {
    return "/jobs/" + run.text("job") + "/executions/" + run.id();
  }

  /** Reads a resource until background work has brought it to a state. */
  public static Json awaitJson(Client client, String path, Predicate<Json> reached) {
    return await(path).until(() -> client.get(path).expect(200), reached);
  }
}
