package co.legajo.it.ear;

import static co.legajo.it.support.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Events;
import co.legajo.it.client.Json;
import co.legajo.it.client.Platform;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.support.Database;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The jobs in Payara Server's Batch runtime. */
class EarJobsIT extends EarTest {
  @Test
  void jobRunsWithItsRepositoryInPostgres() throws Exception {
    Json run = platform.runJob("sweep");

    assertThat(run.text("status")).isEqualTo("COMPLETED");
    assertThat(run.number("progreso/hechos")).isPositive();
    try (Connection connection = server.connectAsSuperuser();
        Statement statement = connection.createStatement();
        ResultSet instances =
            statement.executeQuery("SELECT 1 FROM batch.jobinstancedata WHERE name = 'sweep'")) {
      assertThat(instances.next()).isTrue();
    }
  }

  /**
   * One run is stopped in its first step, fails in its second, and is then restarted to its end.
   */
  @Test
  void asadminShowsTrueStatusesAndCounts() throws Exception {
    List<String> executions;
    try (var database = Database.asSuperuser(server)) {
      database.run("BEGIN; LOCK %s.uploads", tenant.schema());
      Json run = platform.askForRun("sweep", tenant.slug());
      database.awaitSessionBehind();
      platform.superadmin().post(Platform.pathOf(run) + "/stop").expect(202);
      database.run("COMMIT");
      assertThat(platform.awaitRun(run).text("status")).isEqualTo("STOPPED");
      awaitEnded(database, run);
      try (var unused = database.hideTable(tenant.schema(), "dead_letters")) {
        assertThat(restart(run)).isEqualTo("FAILED");
      }
      awaitEnded(database, run);
      assertThat(restart(run)).isEqualTo("COMPLETED");
      executions = awaitEnded(database, run);
    }

    assertThat(executions).hasSize(3);
    assertThat(
            payara
                .asadmin(
                    "list-batch-jobs", "--output", "jobName,executionId,batchStatus,exitStatus")
                .lines()
                .map(line -> line.strip().replaceAll(" +", " ")))
        .contains(
            "sweep " + executions.get(0) + " STOPPED STOPPED",
            "sweep " + executions.get(1) + " FAILED ITEMS_FAILED",
            "sweep " + executions.get(2) + " COMPLETED COMPLETED");
    assertThat(steps(executions.get(0))).containsExactly("sweep-uploads STOPPED STOPPED 1 1 0");
    assertThat(steps(executions.get(1)))
        .containsExactlyInAnyOrder(
            "sweep-uploads COMPLETED COMPLETED 0 0 0",
            "purge-dead-letters COMPLETED COMPLETED 1 0 1",
            "survey-orphans COMPLETED COMPLETED 1 1 0",
            "destroy-late-copies COMPLETED ITEMS_FAILED 1 1 0");
    assertThat(steps(executions.get(2)))
        .containsExactlyInAnyOrder(
            "sweep-uploads COMPLETED COMPLETED 0 0 0",
            "purge-dead-letters COMPLETED COMPLETED 1 1 0",
            "survey-orphans COMPLETED COMPLETED 0 0 0",
            "destroy-late-copies COMPLETED COMPLETED 0 0 0");
  }

  @Test
  void asadminCountsEachExpedienteWhoseLocksAreRenewed() throws Exception {
    Tenant own = platform.newTenant();
    for (int closed = 0; closed < 3; closed++) {
      own.aip(own.closed(Rule.KEEP), 1);
    }
    new Events(server, own).awaitDelivered();
    try (var database = Database.asSuperuser(server)) {
      database.run(
          "UPDATE %1$s.worm_objects SET locked_through = current_date WHERE owner_id IN (SELECT id FROM %1$s.expedientes)",
          own.schema());

      Json run = own.runJob("worm-renewal");

      assertThat(steps(awaitEnded(database, run).get(0)))
          .contains("renew-record-locks COMPLETED COMPLETED 3 3 0");
    }
  }

  private static String restart(Json run) {
    platform.superadmin().post(Platform.pathOf(run) + "/restart").expect(202);
    return platform.awaitRun(run).text("status");
  }

  /** Batch records an execution's end just after the run's. Gives the ids of the run's. */
  private static List<String> awaitEnded(Database database, Json run) throws Exception {
    String executions =
        """
        SELECT jobexecid FROM batch.executioninstancedata JOIN job_runs ON batch_instance = jobinstanceid
        WHERE id = '%s' AND %s ORDER BY jobexecid
        """;
    await().until(() -> database.texts(executions, run.id(), "endtime IS NULL").isEmpty());
    return database.texts(executions, run.id(), "true");
  }

  /** Each step's name and statuses, and how many items it read, wrote and skipped. */
  private static List<String> steps(String execution) throws Exception {
    String table =
        payara.asadmin(
            "list-batch-job-steps",
            "--output",
            "stepName,batchStatus,exitStatus,stepMetrics",
            execution);
    Matcher step =
        Pattern.compile("(?m)^([a-z-]+) +(\\w+) +(\\w+) .*((?:\\R +.*)+)").matcher(table);
    List<String> steps = new ArrayList<>();
    while (step.find()) {
      String metrics = step.group(4);
      steps.add(
          String.join(
              " ",
              step.group(1),
              step.group(2),
              step.group(3),
              metric(metrics, "READ_COUNT"),
              metric(metrics, "WRITE_COUNT"),
              metric(metrics, "PROCESS_SKIP_COUNT")));
    }
    return steps;
  }

  private static String metric(String metrics, String name) {
    Matcher value = Pattern.compile(" " + name + " +(\\d+)").matcher(metrics);
    assertThat(value.find()).as("%s in %s", name, metrics).isTrue();
    return value.group(1);
  }
}
