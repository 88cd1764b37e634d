package co.legajo.it.outbox;

import static co.legajo.it.support.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Events;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Tenant;
import co.legajo.it.support.Database;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The platform's notes of when an entity next needs a turn. */
@Tag("full")
class WakeupsIT extends FeatureTest {
  private final Tenant tenant = newTenant();
  private final Events events = new Events(server(), tenant);
  private final String ofTheLane =
      "lane = 'text' AND role_name = (SELECT role_name FROM tenants WHERE slug = '%s')"
          .formatted(tenant.slug());

  @Test
  void postponedEventHasOneNoteHoweverManyTurnsFindIt() throws Exception {
    try (var database = Database.asSuperuser(server())) {
      String due = postponeAnEvent(database, "1 day");

      for (int turn = 0; turn < 3; turn++) {
        emitText();
        await().until(() -> notes(database), notes -> notes.stream().allMatch(due::equals));
      }

      assertThat(notes(database)).containsExactly(due);
    }
  }

  @Test
  void postponedEventIsDeliveredOnceItFallsDue() throws Exception {
    try (var database = Database.asSuperuser(server())) {
      postponeAnEvent(database, "1 second");
      emitText();

      events.awaitDelivered();

      await().until(() -> notes(database), List::isEmpty);
    }
  }

  @Test
  void reactivatedEntityDoesNotWaitForTheLeaseOfARefusedTurn() throws Exception {
    platform().setStatus(tenant, "inactive");
    emitText();
    try (var database = Database.asSuperuser(server())) {
      String lengthenLease =
          "UPDATE wakeups SET due_at = now() + interval '1 day' WHERE %s AND due_at > now() RETURNING id";
      await().until(() -> database.texts(lengthenLease, ofTheLane), ids -> !ids.isEmpty());
      assertThat(database.texts("SELECT id FROM %s.outbox", tenant.schema())).hasSize(1);

      platform().reactivate(tenant);

      events.awaitDelivered();
    }
  }

  /** The event has no note until a turn finds it. Gives its due time. */
  private String postponeAnEvent(Database database, String wait) throws Exception {
    return database
        .texts(
            """
            INSERT INTO %s.outbox (id, lane, type, subject_id, due_at)
            VALUES (gen_random_uuid(), 'text', 'search.text.due', gen_random_uuid(), now() + interval '%s')
            RETURNING due_at
            """,
            tenant.schema(), wait)
        .get(0);
  }

  /** Its file does not exist, so its delivery does nothing. */
  private void emitText() {
    events.emit("text", "search.text.due", UUID.randomUUID().toString(), 0);
  }

  private List<String> notes(Database database) throws Exception {
    return database.texts("SELECT due_at FROM wakeups WHERE %s", ofTheLane);
  }
}
