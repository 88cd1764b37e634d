package co.legajo.it.kernel;

import static co.legajo.it.client.Role.RADICADOR;
import static co.legajo.it.client.Tenant.filing;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Tenant;
import co.legajo.it.support.Database;
import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** A filing with a key ends with a statement that waits for the commit: it keeps the reply. */
class DeferredStatementsIT extends FeatureTest {
  private static Tenant tenant;

  @BeforeAll
  static void createTenant() {
    tenant = newTenant();
  }

  @Test
  void statementThatWaitsForTheCommitRunsInItsTransaction() throws IOException, SQLException {
    Json filed = tenant.as(RADICADOR).withKey("clave-1").post("/radicados", filing()).expect(201);

    try (var database = Database.asSuperuser(server())) {
      List<String> sameTransaction =
          database.texts(
              """
              SELECT k.xmin = c.xmin
              FROM %1$s.idempotent_replies k, %1$s.radicado_contents c
              WHERE k.subject_id = '%2$s' AND c.id = '%2$s'
              """,
              tenant.schema(), filed.id());
      assertThat(sameTransaction).containsExactly("t");
    }
  }

  /** A failure that had lost its SQL state would be a 500. */
  @Test
  void itsFailureUndoesTheTransactionAndKeepsItsCause() throws IOException, SQLException {
    Client once = tenant.as(RADICADOR).withKey("clave-2");
    int last = tenant.file().number("consecutivo");

    try (var database = Database.asSuperuser(server())) {
      database.run(
          """
          CREATE FUNCTION %1$s.fault() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
          CREATE TRIGGER fault BEFORE UPDATE ON %1$s.idempotent_replies EXECUTE FUNCTION %1$s.fault()
          """,
          tenant.schema());
      try {
        once.post("/radicados", filing()).expectProblem(503, "base_no_disponible");
      } finally {
        database.run("DROP FUNCTION %s.fault CASCADE", tenant.schema());
      }
    }

    assertThat(once.post("/radicados", filing()).expect(201).number("consecutivo"))
        .isEqualTo(last + 1);
  }
}
