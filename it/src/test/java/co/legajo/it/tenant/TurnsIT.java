package co.legajo.it.tenant;

import static co.legajo.it.support.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Disk;
import co.legajo.it.client.Events;
import co.legajo.it.client.Flow;
import co.legajo.it.client.Json;
import co.legajo.it.client.Tenant;
import co.legajo.it.client.WholeServerTest;
import co.legajo.it.disposal.Traps;
import co.legajo.it.postal.Carrier;
import co.legajo.it.support.Database;
import co.legajo.it.support.Mailbox;
import co.legajo.it.support.Provider;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** An entity that comes late to a queue is served while the backlog of others is still pending. */
class TurnsIT extends WholeServerTest {
  private final Tenant busy = newTenant();
  private final Tenant late = newTenant();

  /**
   * Every lane has the same turns. The files do not exist, and a trigger makes each one slow. Their
   * events have had an attempt, so they go one at a time.
   */
  @Test
  void lateEntityHasTheNextTurnInALane() throws Exception {
    List<Tenant> backlogged = List.of(busy, newTenant(), newTenant());
    String log = late.schema() + ".delivered";
    try (var database = Database.asSuperuser(server())) {
      database.run(
          """
          CREATE TABLE %1$s (place serial, entity text);
          CREATE FUNCTION %1$s() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER AS
            'BEGIN PERFORM pg_sleep(0.2); INSERT INTO %1$s (entity) VALUES (TG_TABLE_SCHEMA); RETURN NULL; END'
          """,
          log);
      try {
        for (Tenant tenant : backlogged) {
          logDeliveries(database, tenant, log);
          database.run(
              """
              INSERT INTO %s.outbox (id, lane, type, subject_id, attempts)
              SELECT gen_random_uuid(), 'text', 'search.text.due', gen_random_uuid(), 1 FROM generate_series(1, 500)
              """,
              tenant.schema());
          emitText(tenant);
        }
        logDeliveries(database, late, log);
        await()
            .until(
                () ->
                    database.texts("SELECT DISTINCT entity FROM %s", log).size()
                        == backlogged.size());

        emitText(late);
        String arrival = database.texts("SELECT max(place) FROM %s", log).get(0);
        new Events(server(), late).awaitDelivered();

        assertThat(
                database.texts(
                    "SELECT DISTINCT entity FROM %1$s WHERE place > %2$s AND place < (SELECT place FROM %1$s WHERE entity = '%3$s')",
                    log, arrival, late.schema()))
            .as("entities served while it waited")
            .hasSizeLessThan(2);
        for (Tenant tenant : backlogged) {
          assertThat(new Disk(server(), tenant).query("SELECT id FROM %s.outbox"))
              .hasSizeGreaterThan(250);
        }
      } finally {
        for (Tenant tenant : backlogged) {
          database.run(
              "DROP TRIGGER IF EXISTS log ON %1$s.outbox; DELETE FROM %1$s.outbox",
              tenant.schema());
        }
        database.run("DROP FUNCTION %1$s CASCADE; DROP TABLE %1$s", log);
      }
    }
  }

  @Test
  void integrationThatHangsLeavesWorkersForOthers() {
    Flow hanging = Flow.publish(busy, Flow.DEFINITION);
    Flow prompt = Flow.publish(late, Flow.DEFINITION);
    List<Json> requests = IntStream.range(0, 10).mapToObj(n -> hanging.start()).toList();
    List<Json> executions =
        requests.stream().map(request -> hanging.send(request, "consultar").expect(202)).toList();

    Json request = prompt.start();
    Provider.of(request).answer(200, "");
    prompt.await(prompt.send(request, "consultar").expect(202), "COMPLETED");

    assertThat(requests)
        .filteredOn(one -> !Provider.of(one).calls().isEmpty())
        .hasSizeLessThanOrEqualTo(4);
    requests.forEach(one -> Provider.of(one).answer(200, ""));
    executions.forEach(execution -> hanging.await(execution, "COMPLETED"));
  }

  /** The drain begins while the late entity is suspended, and is held at half of the backlog. */
  @Test
  void jobServesAnEntityWhoseWorkComesInTheMiddleOfARun() throws Exception {
    Carrier flooded = Carrier.of(platform(), busy);
    Carrier single = Carrier.of(platform(), late);
    Json backlog = flooded.ship(busy.file("tipo", "salida"), "G1");
    Json shipment = single.ship(late.file("tipo", "salida"), "G1");
    platform().suspend(busy);
    platform().suspend(late);
    IntStream.range(0, 100).forEach(n -> flooded.report("e" + n, "G1", "en_transito").expect(202));
    flooded.report("fin", "G1", "entregado").expect(202);
    single.report("fin", "G1", "entregado").expect(202);

    try (var later = new Traps(server())) {
      Traps.Trap halfWay = later.pause(applying("e49"));
      try (var first = new Traps(server())) {
        Traps.Trap start = first.pause(applying("e0"));
        platform().reactivate(busy);
        start.awaitArrival();
        platform().reactivate(late);
      }
      halfWay.awaitArrival();

      single.awaitState(shipment, "entregado");
    }
    flooded.awaitState(backlog, "entregado");
  }

  /** The first message takes a whole turn. */
  @Test
  void mailboxGivesWayAfterItsTurnAndIsThenReadToItsEnd() throws Exception {
    try (var database = Database.asSuperuser(server())) {
      database.run(
          """
          CREATE FUNCTION %1$s.slow() RETURNS trigger LANGUAGE plpgsql AS
            'BEGIN PERFORM pg_sleep(10) WHERE NOT EXISTS (SELECT FROM mail_messages); RETURN NEW; END';
          CREATE TRIGGER slow BEFORE INSERT ON %1$s.mail_messages FOR EACH ROW EXECUTE FUNCTION %1$s.slow()
          """,
          busy.schema());
      Mailbox.of(late).deliver(message("uno"));
      Mailbox full = Mailbox.of(busy);
      full.deliver(message("dos"));
      full.deliver(message("tres"));

      platform().runJob("mail-intake");

      assertThat(
              database.texts(
                  """
                  SELECT entity
                  FROM (SELECT 'busy' AS entity, radicado_at FROM %s.radicados
                        UNION ALL SELECT 'late', radicado_at FROM %s.radicados) filed
                  ORDER BY radicado_at
                  """,
                  busy.schema(), late.schema()))
          .hasSize(3)
          .endsWith("busy");
    }
  }

  private static String message(String id) {
    return "Message-ID: <" + id + "@example.org>\nFrom: a@example.org\nSubject: Oficio\n\nTexto\n";
  }

  private Traps.Write applying(String event) {
    return new Traps.Write(
        busy.schema(), "UPDATE", "deferred_callbacks", "NEW.event_id = '" + event + "'", false);
  }

  private static void logDeliveries(Database database, Tenant tenant, String log) throws Exception {
    database.run(
        "CREATE TRIGGER log AFTER DELETE ON %s.outbox FOR EACH ROW WHEN (OLD.lane = 'text') EXECUTE FUNCTION %s()",
        tenant.schema(), log);
  }

  private static void emitText(Tenant tenant) {
    new Events(server(), tenant).emit("text", "search.text.due", UUID.randomUUID().toString(), 0);
  }
}
