package co.legajo.it.scheduling;

import static co.legajo.it.support.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Platform;
import co.legajo.it.client.Tenant;
import co.legajo.it.support.Database;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The rules of the jobs' XML, in the real Batch runtime. The sweep has four steps of one item. */
class BatchStepsIT extends FeatureTest {
  private final Tenant tenant = newTenant();

  @Test
  void deadlockIsRetriedInTheSameRun() throws Exception {
    try (var database = Database.asSuperuser(server())) {
      failPurges(database, "deadlock_detected", 2);

      Json run = platform().awaitRun(startSweep());

      assertThat(run.text("status")).isEqualTo("COMPLETED");
      assertThat(counts(run)).containsExactly(4, 4, 0);
      assertThat(tries(database)).isEqualTo("3");
    }
  }

  @Test
  void otherFailureIsSkippedAndARestartRepeatsThatStepAlone() throws Exception {
    try (var database = Database.asSuperuser(server())) {
      failPurges(database, "division_by_zero", 1);
      Json run = platform().awaitRun(startSweep());
      assertThat(run.text("status")).isEqualTo("FAILED");
      assertThat(counts(run)).containsExactly(4, 3, 1);
      assertThat(tries(database)).isEqualTo("1");
      awaitExecutions(database, run, "FAILED ITEMS_FAILED");

      platform().superadmin().post(Platform.pathOf(run) + "/restart").expect(202);

      assertThat(counts(platform().awaitRun(run))).containsExactly(4, 4, 0);
      awaitExecutions(database, run, "FAILED ITEMS_FAILED", "COMPLETED COMPLETED");
    }
  }

  /**
   * A killed node leaves its run and its execution STARTED, with the checkpoints that it reached.
   */
  @Test
  void nextHolderOfALapsedLeaseGoesOnFromTheCheckpoints() throws Exception {
    try (var database = Database.asSuperuser(server())) {
      failPurges(database, "division_by_zero", 1);
      Json run = platform().awaitRun(startSweep());
      awaitExecutions(database, run, "FAILED ITEMS_FAILED");

      database.run(
          """
          UPDATE batch.executioninstancedata SET batchstatus = 'STARTED', exitstatus = NULL, endtime = NULL
          WHERE jobinstanceid = (SELECT batch_instance FROM job_runs WHERE id = '%1$s');
          UPDATE job_runs SET status = 'STARTED', ended_at = NULL, lease_until = now() WHERE id = '%1$s';
          NOTIFY legajo_work, 'jobs'
          """,
          run.id());

      Json resumed = platform().awaitRun(run);
      assertThat(resumed.number("intentos")).isEqualTo(2);
      assertThat(counts(resumed)).containsExactly(4, 4, 0);
      awaitExecutions(database, run, "FAILED LEASE_LAPSED", "COMPLETED COMPLETED");
    }
  }

  private Json startSweep() {
    return platform().askForRun("sweep", tenant.slug());
  }

  /** A sequence counts the tries, since it does not roll back. */
  private void failPurges(Database database, String error, int times) throws SQLException {
    database.run(
        """
        CREATE SEQUENCE %1$s.tries;
        CREATE FUNCTION %1$s.fail() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER AS $$
        BEGIN
          IF nextval('%1$s.tries') <= %3$d THEN RAISE %2$s; END IF;
          RETURN NULL;
        END $$;
        CREATE TRIGGER fail BEFORE DELETE ON %1$s.dead_letters EXECUTE FUNCTION %1$s.fail()
        """,
        tenant.schema(), error, times);
  }

  private String tries(Database database) throws SQLException {
    return database.texts("SELECT last_value FROM %s.tries", tenant.schema()).get(0);
  }

  private static List<Integer> counts(Json run) {
    return List.of(
        run.number("progreso/total"),
        run.number("progreso/hechos"),
        run.number("progreso/fallidos"));
  }

  /** Batch records an execution's end just after the run's. */
  private static void awaitExecutions(Database database, Json run, String... statuses) {
    String executions =
        """
        SELECT batchstatus || ' ' || exitstatus
        FROM batch.executioninstancedata JOIN job_runs ON batch_instance = jobinstanceid
        WHERE id = '%s' ORDER BY jobexecid
        """;
    await()
        .untilAsserted(
            () -> assertThat(database.texts(executions, run.id())).containsExactly(statuses));
  }
}
