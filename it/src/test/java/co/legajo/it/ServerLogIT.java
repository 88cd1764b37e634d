package co.legajo.it;

import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.support.LogTail;
import co.legajo.it.support.ServerTest;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import org.junit.jupiter.api.Test;

class ServerLogIT extends ServerTest {
  @Test
  void holdsNoPassword() throws IOException {
    assertThat(server().logs())
        .contains("ROOT was successfully deployed")
        .doesNotContain(
            server().adminPassword(),
            server().databasePassword("postgres"),
            server().databasePassword("legajo_owner"),
            server().databasePassword("legajo_app"));
  }

  @Test
  void invalidTokenLeavesNoStackTrace() throws Exception {
    LogTail log = LogTail.of(server());
    var request =
        HttpRequest.newBuilder(server().address().resolve("/api/v1/auth/me"))
            .header("Authorization", "Bearer no.es.valido");

    int status = Client.HTTP.send(request.build(), BodyHandlers.discarding()).statusCode();

    assertThat(status).isEqualTo(401);
    assertThat(log.text()).doesNotContain("jwtauth", "no.es.valido");
  }
}
