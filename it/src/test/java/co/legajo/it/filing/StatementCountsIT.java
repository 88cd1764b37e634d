package co.legajo.it.filing;

import static co.legajo.it.client.Role.FUNCIONARIO;
import static co.legajo.it.client.Role.RADICADOR;
import static co.legajo.it.client.Tenant.filing;
import static co.legajo.it.support.Patience.await;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.Events;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Multipart;
import co.legajo.it.client.Tenant;
import co.legajo.it.support.Database;
import co.legajo.it.support.StatementCounts;
import co.legajo.it.support.StatementCounts.Tally;
import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The transactions and statements of the busiest paths. The figures are exact: lower one when its
 * path gets shorter, and raise one only on purpose.
 */
class StatementCountsIT extends FeatureTest {
  private static final byte[] TEXT = "Solicitud de copias".getBytes(UTF_8);
  private static final List<String> LANES = List.of("internal", "text", "copies");

  private static Tenant tenant;
  private static Client clerk;
  private static Database database;
  private static String role;
  private static StatementCounts counts;

  @BeforeAll
  static void startCounting() throws IOException, SQLException {
    tenant = newTenant();
    clerk = tenant.as(RADICADOR);
    // The office's one officer, who is told of each filing.
    tenant.as(FUNCIONARIO);
    // An entity's first filing also reserves a block of numbers.
    tenant.file();
    database = Database.asSuperuser(server());
    role =
        database
            .texts("SELECT role_name FROM public.tenants WHERE slug = '%s'", tenant.slug())
            .get(0);
    counts = new StatementCounts(server(), tenant.slug());
  }

  @AfterAll
  static void stopCounting() throws SQLException {
    counts.close();
    database.close();
  }

  @Test
  void readOfARadicado() {
    String path = "/radicados/" + fileInOneRequest(clerk).id();

    assertTakes(1, 4, () -> counts.during(() -> clerk.get(path).expect(200)));
  }

  @Test
  void pageOfRadicados() {
    fileInOneRequest(20);

    assertTakes(1, 4, () -> counts.during(() -> clerk.get("/radicados?limit=20").expect(200)));
  }

  @Test
  void upload() {
    assertTakes(2, 5, () -> counts.during(() -> tenant.upload("a.txt", TEXT)));
  }

  @Test
  void uploadAndFiling() {
    assertTakes(
        3,
        20,
        () -> counts.during(() -> tenant.file("archivos", List.of(tenant.upload("a.txt", TEXT)))));
  }

  @Test
  void filingInOneRequest() {
    assertTakes(2, 16, () -> counts.during(() -> fileInOneRequest(clerk)));
  }

  @Test
  void petitionInOneRequestWithAKey() {
    assertTakes(
        2,
        20,
        () -> {
          Client once = clerk.withKey(UUID.randomUUID().toString());
          return counts.during(() -> fileInOneRequest(once, "tipo_peticion", "peticion"));
        });
  }

  /** Only each notification and its audit entry are statements of their own. */
  @ParameterizedTest(name = "{0}, after {1}")
  @CsvSource({
    "internal, 1, 5, 21",
    "internal, 10, 5, 39",
    "text, 1, 7, 20",
    "text, 10, 7, 20",
    "copies, 1, 6, 21",
    "copies, 10, 6, 21"
  })
  void workThatFollowsFilingsIsSharedAmongThem(
      String lane, int filings, int transactions, int statements) {
    assertTakes(
        transactions,
        statements,
        () -> {
          fileInOneRequest(filings);
          for (String earlier : LANES.subList(0, LANES.indexOf(lane))) {
            deliver(earlier);
          }
          return counts.during(() -> deliver(lane));
        });
  }

  /**
   * A job's visit, a new block of numbers or a turn that runs out of time only adds statements, so
   * a count that is off is taken again.
   */
  private static void assertTakes(int transactions, int statements, Callable<Tally> measure) {
    await()
        .untilAsserted(
            () -> {
              for (String lane : LANES) {
                deliver(lane);
              }
              Tally tally = measure.call();
              assertThat(List.of(tally.transactions(), tally.statements()))
                  .as("transactions and statements of%s%n", tally)
                  .containsExactly(transactions, statements);
            });
  }

  /** Lets a lane deliver the entity's events, and then holds it, so that new ones wait. */
  private static void deliver(String lane) {
    var events = new Events(server(), tenant);
    events.release(lane);
    // A turn deletes its notes as it ends.
    await()
        .until(
            () ->
                database.texts(
                    "SELECT id FROM public.wakeups WHERE role_name = '%s' AND lane = '%s'",
                    role, lane),
            List::isEmpty);
    events.hold(lane);
  }

  private static void fileInOneRequest(int times) {
    for (int filed = 0; filed < times; filed++) {
      fileInOneRequest(clerk);
    }
  }

  private static Json fileInOneRequest(Client sender, Object... namesAndValues) {
    Multipart form = new Multipart().data(filing(namesAndValues)).file("a.txt", TEXT);
    return sender.post("/radicados/con-archivos", form).expect(201);
  }
}
