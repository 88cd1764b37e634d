package co.legajo.it.tenant.matrix;

import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.Json;
import co.legajo.it.client.Reply;
import co.legajo.it.support.Server;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The routes of a running server, as its OpenAPI document gives them. */
record DeployedRoutes(List<String> all) {
  static DeployedRoutes of(Server server) throws Exception {
    var request = HttpRequest.newBuilder(server.address().resolve("/openapi?format=JSON")).build();
    Json document = new Reply(Client.HTTP.send(request, BodyHandlers.ofByteArray())).expect(200);
    var deployed = new ArrayList<String>();
    for (var path : document.at("paths").node().properties()) {
      for (var verb : path.getValue().properties()) {
        deployed.add(
            verb.getKey().toUpperCase(Locale.ROOT) + " " + path.getKey().replace("/api/v1", ""));
      }
    }
    return new DeployedRoutes(deployed);
  }

  String serving(Line line) {
    return line.routeAmong(all);
  }

  void requireExactly(List<Line> lines) {
    assertThat(lines.stream().map(this::serving).distinct())
        .as("the routes of tenant-matrix.txt")
        .containsExactlyInAnyOrderElementsOf(all);
  }
}
