package co.legajo.it.filing;

import static co.legajo.it.client.Role.FUNCIONARIO;
import static co.legajo.it.support.Patience.await;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Events;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Tenant;
import co.legajo.it.support.Database;
import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The work that follows filings, when a batch of it cannot be done as one. */
class BatchesIT extends FeatureTest {
  private static final byte[] TEXT = "Solicitud de copias".getBytes(UTF_8);

  private final Tenant tenant = newTenant();
  private final Events events = new Events(server(), tenant);

  @ParameterizedTest
  @ValueSource(strings = {"internal", "text"})
  void radicadoThatIsLockedHoldsNoOtherLockedAndAllIsDoneOnce(String lane) throws Exception {
    tenant.as(FUNCIONARIO);
    events.hold(lane);
    events.hold("text");
    List<Json> filed = Stream.generate(() -> file(TEXT)).limit(4).toList();
    if (lane.equals("text")) {
      await().until(() -> count("outbox WHERE lane = 'internal'") == 0);
    }

    try (var clerk = Database.asSuperuser(server())) {
      String lock = "SELECT FROM %s.radicados WHERE id %s '%s' FOR NO KEY UPDATE %s";
      clerk.run("BEGIN;" + lock, tenant.schema(), "=", filed.get(3).id(), "");
      events.release(lane);
      clerk.awaitSessionBehind();
      clerk.run(lock, tenant.schema(), "<>", filed.get(3).id(), "NOWAIT");
      clerk.run("ROLLBACK");
    }
    events.release("text");
    events.awaitDelivered();

    assertThat(count("notifications")).isEqualTo(4);
    assertThat(count("anexo_passages")).isEqualTo(4);
    assertThat(count("dead_letters")).isZero();
  }

  @Test
  void largeFileIsCopiedAloneAndThoseBehindItFollow() throws Exception {
    events.hold("copies");
    Stream.of(TEXT, TEXT, new byte[33 << 20], TEXT, TEXT).forEach(this::file);

    events.release("copies");
    events.awaitDelivered();

    assertThat(count("anexos WHERE copied")).isEqualTo(5);
    assertThat(
            count(
                "anexos big JOIN "
                    + tenant.schema()
                    + ".anexos other ON other.xmin = big.xmin WHERE big.tamano > 1000"))
        .as("files marked as copied in the large one's transaction")
        .isOne();
  }

  private Json file(byte[] bytes) {
    return tenant.file("archivos", List.of(tenant.upload("anexo", bytes)));
  }

  private int count(String rows) throws IOException, SQLException {
    try (var database = Database.asSuperuser(server())) {
      return Integer.parseInt(
          database.texts("SELECT count(*) FROM %s.%s", tenant.schema(), rows).get(0));
    }
  }
}
