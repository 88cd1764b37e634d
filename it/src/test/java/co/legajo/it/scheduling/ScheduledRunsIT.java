package co.legajo.it.scheduling;

import static co.legajo.it.support.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Json;
import co.legajo.it.client.Pdf;
import co.legajo.it.client.Platform;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.client.WholeServerTest;
import co.legajo.it.support.Database;
import co.legajo.it.support.Mailbox;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Which entities a run over the installation visits, and what it leaves behind. */
class ScheduledRunsIT extends WholeServerTest {
  private static Database database;
  private static Tenant idle;
  private static Tenant busy;

  @BeforeAll
  static void createTenants() throws Exception {
    database = Database.asSuperuser(server());
    idle = newTenant();
    busy = newTenant();
  }

  @AfterAll
  static void disconnect() throws Exception {
    database.close();
  }

  @Test
  void entityIsLeftOutUntilItHasAMailboxAndThenNeverAgain() throws Exception {
    letBothRest("mail-intake");

    Mailbox.of(busy);

    for (int run = 0; run < 3; run++) {
      assertThat(visitedOnSchedule("mail-intake")).containsExactly(busy.slug());
    }
    assertThat(visited(platform().runJob("mail-intake"))).hasSize(2);
  }

  @Test
  void newDayInAnEntityEndsItsRest() throws Exception {
    letBothRest("deadline-alerts");

    busy.clock().movePast(busy.clock().today());

    assertThat(visitedOnSchedule("deadline-alerts")).containsExactly(busy.slug());
  }

  @Test
  void closingLeavesWorkForTheJobsThatBackItUp() throws Exception {
    List<String> jobs = List.of("index-sealing", "aip-packaging", "audit-sealing");
    for (String job : jobs) {
      letBothRest(job);
    }

    busy.aip(busy.closed(Rule.KEEP), 1);

    for (String job : jobs) {
      assertThat(visitedOnSchedule(job)).as(job).containsExactly(busy.slug());
    }
  }

  @Test
  void uploadKeepsTheSweepComingThroughASuspension() throws Exception {
    letBothRest("sweep");
    busy.upload("a.pdf", Pdf.of("a"));
    platform().suspend(busy);
    assertThat(visitedOnSchedule("sweep")).isEmpty();

    platform().reactivate(busy);

    for (int run = 0; run < 3; run++) {
      assertThat(visitedOnSchedule("sweep")).containsExactly(busy.slug());
    }
  }

  @Test
  void noRunEntersAnEntityInWhichAnotherIsWorking() throws Exception {
    String runs = "/jobs/notification-purge/executions";
    Json whole;
    try (var holder = Database.asSuperuser(server())) {
      holder.run("BEGIN; LOCK %s.notifications", busy.schema());
      platform().askForRun("notification-purge", busy.slug());
      holder.awaitSessionBehind();
      assertThat(visitedOnSchedule("notification-purge")).containsExactly(idle.slug());

      whole = platform().superadmin().post(runs).expect(202);
      platform().awaitRun(platform().askForRun("notification-purge", idle.slug()));

      assertThat(statusOf(whole)).isEqualTo("STARTING");
    }
    assertThat(visited(platform().awaitRun(whole))).hasSize(2);
  }

  @Test
  void operatorsWholeRunStopsWaitingAndHasTheBusyEntityVisitedAfterwards() throws Exception {
    String runs = "/jobs/notification-purge/executions";
    Json next;
    try (var holder = Database.asSuperuser(server())) {
      holder.run("BEGIN; LOCK %s.notifications", busy.schema());
      Json own = platform().askForRun("notification-purge", busy.slug());
      holder.awaitSessionBehind();
      Json whole = platform().superadmin().post(runs).expect(202);

      database.run(
          "UPDATE job_runs SET queued_at = now() - interval '61 seconds' WHERE id = '%s'; NOTIFY legajo_work, 'jobs'",
          whole.id());

      assertThat(visited(platform().awaitRun(whole))).containsExactly(idle.slug());
      next = platform().askForRun("notification-purge", busy.slug());
      assertThat(next.id()).isNotEqualTo(own.id());
      assertThat(statusOf(next)).isEqualTo("STARTING");
      assertThat(visitedOnSchedule("notification-purge")).containsExactly(idle.slug());
    }
    assertThat(visited(platform().awaitRun(next))).containsExactly(busy.slug());
  }

  @Test
  void restartedWholeRunWaitsAgainForTheBusyEntity() throws Exception {
    Json whole;
    try (var holder = Database.asSuperuser(server())) {
      holder.run("BEGIN; LOCK %s.notifications", busy.schema());
      platform().askForRun("notification-purge", busy.slug());
      holder.awaitSessionBehind();
      whole = platform().superadmin().post("/jobs/notification-purge/executions").expect(202);
      platform().superadmin().post(Platform.pathOf(whole) + "/stop").expect(202);
      database.run(
          "UPDATE job_runs SET created_at = now() - interval '1 hour', queued_at = now() - interval '1 hour' WHERE id = '%s'",
          whole.id());

      platform().superadmin().post(Platform.pathOf(whole) + "/restart").expect(202);
      platform().awaitRun(platform().askForRun("notification-purge", idle.slug()));

      assertThat(statusOf(whole)).isEqualTo("STARTING");
    }
    assertThat(visited(platform().awaitRun(whole))).hasSize(2);
  }

  /**
   * Entities are taken in the order of their creation, so the whole run has finished the idle one.
   */
  @Test
  void runInOneEntityWaitsOnlyUntilAWholeRunHasFinishedThere() throws Exception {
    String runs = "/jobs/notification-purge/executions";
    Json whole;
    Json waiting;
    try (var holder = Database.asSuperuser(server())) {
      holder.run("BEGIN; LOCK %s.notifications", busy.schema());
      whole = platform().superadmin().post(runs).expect(202);
      holder.awaitSessionBehind();

      waiting = platform().askForRun("notification-purge", busy.slug());
      platform().awaitRun(platform().askForRun("notification-purge", idle.slug()));

      assertThat(statusOf(waiting)).isEqualTo("STARTING");
    }
    assertThat(platform().awaitRun(waiting).text("status")).isEqualTo("COMPLETED");
    platform().awaitRun(whole);
  }

  @Test
  void batchRepositoryIsPrunedWithTheHistoryOfRuns() throws Exception {
    Json old;
    try (var unused = database.hideTable(busy.schema(), "transfers")) {
      old = platform().runJob("transfer-sealing");
    }
    String executions =
        "SELECT jobexecid FROM batch.executioninstancedata JOIN job_runs ON batch_instance = jobinstanceid WHERE id = '%s' AND endtime IS NOT NULL ORDER BY 1";
    await().until(() -> database.texts(executions, old.id()).size() == 1);
    platform().superadmin().post(Platform.pathOf(old) + "/restart").expect(202);
    String restart =
        await().until(() -> database.texts(executions, old.id()), ids -> ids.size() == 2).get(1);
    Json recent = platform().runJob("transfer-sealing");
    String instance = "SELECT batch_instance FROM job_runs WHERE id = '%s'";
    String gone = database.texts(instance, old.id()).get(0);
    String kept = database.texts(instance, recent.id()).get(0);
    database.run(
        """
        UPDATE job_runs SET ended_at = now() - interval '31 days' WHERE id = '%s';
        UPDATE batch.executioninstancedata SET createtime = now() - interval '31 days' WHERE jobinstanceid IN (%s, %s)
        """,
        old.id(), gone, kept);

    visitedOnSchedule("transfer-sealing");

    String rows =
        """
        SELECT 'instance' FROM batch.jobinstancedata WHERE jobinstanceid = %1$s
        UNION SELECT 'checkpoint' FROM batch.checkpointdata WHERE id LIKE '%1$s,%%'
        """;
    platform().superadmin().get(Platform.pathOf(old)).expectNotFound();
    assertThat(database.texts(rows, gone)).isEmpty();
    assertThat(database.texts(rows, restart)).isEmpty();
    assertThat(database.texts(rows, kept)).containsExactlyInAnyOrder("instance", "checkpoint");
  }

  /** A visit that finds a note or work is followed by another, and sealing leaves a note itself. */
  private static void letBothRest(String job) throws Exception {
    int visits = 0;
    while (!visitedOnSchedule(job).isEmpty()) {
      assertThat(++visits).as(job).isLessThanOrEqualTo(3);
    }
  }

  private static List<String> visitedOnSchedule(String job) throws Exception {
    String latest =
        "SELECT id FROM job_runs WHERE job = '%s' AND scheduled AND NOT active ORDER BY id DESC LIMIT 1";
    List<String> before = database.texts(latest, job);
    database.run("UPDATE jobs SET next_run_at = now() WHERE name = '%s'", job);
    String run =
        await().until(() -> database.texts(latest, job), now -> !now.equals(before)).get(0);
    database.run("UPDATE jobs SET next_run_at = now() + interval '1 day' WHERE name = '%s'", job);
    return visited(platform().superadmin().get("/jobs/" + job + "/executions/" + run).expect(200));
  }

  private static List<String> visited(Json run) {
    return run.each("entidades", "tenant").stream()
        .filter(List.of(idle.slug(), busy.slug())::contains)
        .toList();
  }

  private static String statusOf(Json run) {
    return platform().superadmin().get(Platform.pathOf(run)).expect(200).text("status");
  }
}
