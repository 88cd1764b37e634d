package co.legajo.it.correspondence;

import static co.legajo.it.support.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Platform;
import co.legajo.it.client.Role;
import co.legajo.it.client.Tenant;
import co.legajo.it.client.Tramite;
import co.legajo.it.client.Waits;
import co.legajo.it.support.Database;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class SealingIT extends FeatureTest {
  private final Tenant tenant = newTenant();
  private final Client clerk = tenant.as(Role.RADICADOR);
  private final Client officer = tenant.as(Role.FUNCIONARIO);

  @Test
  void sealThatCannotCommitTakesNoNumberAndOutlastsAComplement() throws Exception {
    Tramite tramite = submittedTo(officer);

    try (var database = Database.asSuperuser(server());
        var unused = failSalidas(database)) {
      tramite.send(officer, "firmar").expect(202);
      Platform.awaitJson(officer, tramite.path(), now -> now.has("ejecucion/code"));
      tramite.complete(platform().visitor(), "descripcion", "Un dato más");
    }

    tramite.await("por_despachar");
    assertThat(clerk.all("/radicados?tipo=salida"))
        .extracting(one -> one.number("consecutivo"))
        .containsExactly(1);
  }

  @Test
  void sealThatIsGivenUpIsReportedAndGoesBackWhenItsSignerLeaves() throws Exception {
    Client signer = tenant.newUser(Tenant.OTHER_OFFICE, "publica", Role.FUNCIONARIO);
    Tramite tramite = submittedTo(signer);

    try (var database = Database.asSuperuser(server());
        var unused = failSalidas(database)) {
      new Waits(server(), tenant).exhaust(tramite.send(signer, "firmar").expect(202));
    }

    for (Client told : List.of(officer, signer)) {
      assertThat(told.get("/notificaciones").expect(200).each("items", "tipo"))
          .containsOnlyOnce("firma_fallida");
    }
    Json moved =
        tenant
            .as(Role.ADMIN)
            .post(
                "/workflows/usuarios/" + Tramite.idOf(signer) + "/traspaso",
                Map.of("usuario_id", Tramite.idOf(officer)))
            .expect(200);
    assertThat(moved.number("borradores_devueltos")).isEqualTo(1);
    assertThat(tramite.read().text("estado")).isEqualTo("en_tramite");
  }

  @Test
  void readingThatASealOvertakesDoesNotCallItDoneBesideTheEarlierState() throws Exception {
    Tramite tramite = submittedTo(officer);
    CompletableFuture<Json> overtaken;

    try (var holdsTheSeal = Database.asSuperuser(server());
        var holdsTheReading = Database.asSuperuser(server())) {
      holdsTheSeal.run("BEGIN; LOCK %s.counters", tenant.schema());
      tramite.send(officer, "firmar").expect(202);
      holdsTheSeal.awaitSessionBehind();
      holdsTheReading.run("BEGIN; LOCK %s.term_notices", tenant.schema());
      overtaken = CompletableFuture.supplyAsync(tramite::read, task -> new Thread(task).start());
      holdsTheReading.awaitSessionBehind();
      holdsTheSeal.run("COMMIT");
      String live = "SELECT id FROM %s.executions WHERE state <> 'COMPLETED'";
      await().until(() -> holdsTheSeal.texts(live, tenant.schema()).isEmpty());
    }

    assertThat(overtaken.get().text("estado")).isEqualTo("por_firmar");
    assertThat(overtaken.get().text("ejecucion/state")).isEqualTo("RUNNING");
  }

  private Tramite submittedTo(Client signer) {
    Tramite tramite = new Tramite(tenant, tenant.petition());
    tramite.step(clerk, "asignar", "usuario_id", Tramite.idOf(officer));
    tramite.step(officer, "redactar", "cuerpo", "Sí");
    tramite.step(officer, "someter", "firmantes", List.of(Tramite.idOf(signer)));
    return tramite;
  }

  private Database.Repair failSalidas(Database database) throws SQLException {
    return database.failCommits(tenant.schema(), "radicados", "NEW.tipo = 'salida'");
  }
}
