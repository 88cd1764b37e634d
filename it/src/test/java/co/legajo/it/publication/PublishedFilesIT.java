package co.legajo.it.publication;

import static co.legajo.it.support.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Canary;
import co.legajo.it.client.Client;
import co.legajo.it.client.Crowd;
import co.legajo.it.client.Disk;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Pdf;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Role;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.client.Xlsx;
import co.legajo.it.support.Database;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;

class PublishedFilesIT extends FeatureTest {
  private static final String INDEX = "/informacion-clasificada/exportacion";

  private final Tenant tenant = newTenant();
  private final Disk disk = new Disk(server(), tenant);

  /** Each drawing of a PDF has an id and a time of its own, so equal bytes are one drawing. */
  @Test
  void inventoryIsDrawnOnceForEachStateOfItsContent() throws Exception {
    Json radicado = tenant.file();
    Json file = tenant.close(tenant.open(Rule.ELIMINATE, "nombre", "Visible"), radicado);
    Json lote = tenant.publish(tenant.propose(file));
    String pdf = "/eliminacion/" + lote.id() + "/fuid?formato=pdf";

    List<ByteBuffer> first = Crowd.of(12, n -> ByteBuffer.wrap(tenant.visit(pdf).expectFile()));
    assertThat(first).containsOnly(first.get(0));
    assertThat(Pdf.textOf(first.get(0).array())).contains("Visible");
    platform().suspend(tenant);
    assertThat(tenant.visit(pdf).expectFile()).isEqualTo(first.get(0).array());
    assertThat(Xlsx.cells(tenant.visit(pdf.replace("pdf", "xlsx")).expectFile()))
        .contains("Visible");
    platform().reactivate(tenant);

    new Showcase(tenant).restrict("/radicados/", radicado, "clasificada");
    assertThat(Pdf.textOf(tenant.visit(pdf).expectFile())).doesNotContain("Visible");
    tenant
        .as(Role.ARCHIVISTA)
        .post(Tenant.pathOf(lote) + "/cancelacion", Map.of("motivo", "Error"))
        .expect(200);
    assertThat(Xlsx.cells(tenant.visit(pdf.replace("pdf", "xlsx")).expectFile()))
        .contains("Se conserva")
        .doesNotContain("Visible");
    assertThat(disk.query("SELECT document FROM %s.published_files")).hasSize(2);
  }

  @Test
  void storedIndexGoesWithARecordThatItQuotesAndEmptyYearsShareOneFile() throws Exception {
    Canary ground = Canary.fresh();
    Json file =
        tenant.closed(
            Rule.ELIMINATE,
            tenant.filePdf("Oficio", "nivel_acceso", "clasificada", "fundamento", ground.word()));
    tenant.aip(file, 1);
    Json lote = tenant.endorse(tenant.publish(tenant.propose(file)));
    assertThat(ground.isIn(tenant.visit(INDEX).expectFile())).isTrue();
    assertThat(ground.placesOf(tenant, server()))
        .contains(tenant.schema() + ".published_files.bytes");
    for (int year = 1900; year < 1905; year++) {
      assertThat(ground.isIn(tenant.visit(INDEX + "?anio=" + year).expectFile())).isFalse();
    }
    assertThat(disk.query("SELECT document FROM %s.published_files")).hasSize(2);

    assertThat(tenant.execute(lote).each("expedientes", "resultado")).containsExactly("eliminado");
    assertThat(ground.placesOf(tenant, server()))
        .noneMatch(place -> place.contains("published_files"));
    assertThat(ground.isIn(tenant.visit(INDEX).expectFile())).isFalse();
  }

  @Test
  void exportsOfOneUserHoldUpNeitherSlipsNorAnotherEntity() throws Exception {
    Client archivist = tenant.as(Role.ARCHIVISTA);
    Json radicado = tenant.file();
    Client clerk = tenant.as(Role.RADICADOR);
    Client neighbour = newTenant().as(Role.ARCHIVISTA);
    var replies = new LinkedBlockingQueue<Reply>();
    CompletableFuture<List<Boolean>> all;
    try (var database = Database.asSuperuser(server())) {
      // Only the FUID reads this table, so the first export keeps its turn.
      database.run("BEGIN; LOCK %s.subseries", tenant.schema());
      all =
          CompletableFuture.supplyAsync(
              () -> Crowd.of(5, n -> replies.add(archivist.get("/fuid"))));
      await().until(() -> !replies.isEmpty());
      assertThat(replies.remove().expectProblem(429, "demasiadas_solicitudes").number("limite"))
          .isEqualTo(4);
      clerk.get("/radicados/" + radicado.id() + "/recibo").expectFile();
      neighbour.get("/fuid?formato=pdf").expectFile();
      assertThat(replies).isEmpty();
    }
    all.join();
    assertThat(replies).extracting(Reply::status).containsExactly(200, 200, 200, 200);
  }
}
