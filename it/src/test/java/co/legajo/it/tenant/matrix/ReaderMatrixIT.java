package co.legajo.it.tenant.matrix;

import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Canary;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Role;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.client.Tramite;
import co.legajo.it.support.Database;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Every deployed route, as a user with every role and full clearance who is left off every reader
 * list.
 */
@Tag("full")
class ReaderMatrixIT extends FeatureTest {
  /**
   * What the archive, the auditor and the administrator may do by number. Any other route hides a
   * record that its path names.
   */
  private static final Set<String> BY_NUMBER =
      Set.of(
          "GET /expedientes/{id}",
          "GET /expedientes/{id}/historial",
          "GET /expedientes/{id}/lapida",
          "GET /expedientes/{id}/lectores",
          "GET /expedientes/{id}/prestamos",
          "POST /expedientes/{id}/prestamos",
          "POST /expedientes/{id}/prestamos/{prestamo}/devolucion",
          "POST /expedientes/{id}/prestamos/{prestamo}/renovacion",
          "POST /expedientes/{id}/holds",
          "DELETE /expedientes/{id}/holds/{hold}",
          "POST /radicados/{id}/acceso/liberacion",
          "POST /radicados/{id}/anulacion");

  private static final Pattern ABOUT_A_RECORD =
      Pattern.compile("/(radicados|documentos|expedientes|envios)/\\{.*");

  private final Canary canary = Canary.fresh();
  private final Faults faults = new Faults();

  @Test
  void noRouteShowsAListedRecordToSomeoneLeftOff() throws Exception {
    DeployedRoutes deployed = DeployedRoutes.of(server());
    List<Line> all = Line.readAll().stream().filter(line -> !line.isJob()).toList();
    deployed.requireExactly(all);
    List<Line> lines =
        all.stream()
            .filter(line -> line.kind() != Kind.PLATFORM && !line.kind().signsIn())
            .toList();
    var entity = new Belongings(server(), platform(), newTenant());
    entity.make(lines.stream().map(Line::ids).flatMap(List::stream));
    Map<String, String> values =
        Map.of(
            "slug", entity.tenant.slug(),
            "password", Tenant.PASSWORD,
            "day", entity.tenant.clock().today().plusDays(7).toString());
    Json vault = entity.tenant.open(Rule.KEEP);
    writeTheCanaryEverywhere(entity.tenant, vault);

    assertThat(
            lines.stream()
                .filter(line -> line.verb().equals("GET"))
                .filter(line -> shows(line.send(entity.callerOf(line), values, entity::id)))
                .map(Line::path))
        .as("the routes that show it before there is a list")
        .contains(
            "/radicados",
            "/busqueda",
            "/expedientes",
            "/fuid",
            "/workflows/inbox",
            "/informes/radicados/exportacion",
            "/radicados/{radicado}/recibo",
            "/documentos/{documento}",
            "/transferencias/{transferencia}/fuid",
            "/eliminacion/lotes/{lote}",
            "/public/$slug/eliminacion/{lote}/fuid",
            "/public/$slug/oai",
            "/public/$slug/cmis/root/SERIE");

    String reader =
        Tramite.idOf(entity.tenant.newUser(Tenant.OTHER_OFFICE, "reservada", Role.FUNCIONARIO));
    for (Rule rule : Rule.values()) {
      entity
          .staff
          .put(
              "/subseries/" + entity.tenant.subserie(rule) + "/lectores",
              Map.of("usuarios", List.of(reader)))
          .expect(200);
    }
    for (Line line : lines) {
      Reply reply = line.send(entity.callerOf(line), values, entity::id);
      faults.note("left off", line, () -> check(line, deployed.serving(line), reply));
    }
    faults.requireNone();
  }

  private void check(Line line, String route, Reply reply) {
    // A tracking code shows petitioners what they themselves filed and were answered.
    if (!line.target().contains("codigo_seguimiento")
        && !line.body().contains("codigo_seguimiento")) {
      assertThat(shows(reply)).as("the canary in %s", reply).isFalse();
    }
    assertThat(reply.status()).as("%s", reply).isLessThan(500);
    if (line.verb().equals("PUT") && route.endsWith("/lectores")) {
      reply.expectForbidden();
    } else if (BY_NUMBER.contains(route)) {
      line.checkAdmitted(reply);
    } else if (ABOUT_A_RECORD.matcher(line.path()).matches()) {
      reply.expectNotFound();
    }
  }

  private boolean shows(Reply reply) {
    try {
      return canary.isIn(reply.bytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** It also puts every radicado into the vault, whatever its state, which no route would. */
  private void writeTheCanaryEverywhere(Tenant tenant, Json vault) throws Exception {
    try (var database = Database.asSuperuser(server())) {
      database.run(
          """
          SET search_path = %1$s, public;
          UPDATE radicado_contents SET asunto = 'Solicitud %2$s', descripcion = '%2$s',
            remitente = '{"nombre": "%2$s"}', destinatario = '{"nombre": "%2$s"}';
          UPDATE anexos SET nombre = '%2$s.txt';
          UPDATE drafts SET asunto = '%2$s', cuerpo = '%2$s';
          UPDATE public_version_contents SET titulo = '%2$s';
          UPDATE expediente_contents SET nombre = '%2$s', descripcion = '%2$s',
            campos = '[{"clave": "a", "nombre": "A", "tipo": "texto", "valor": "%2$s"}]';
          UPDATE lote_items SET nombre = '%2$s', titulo_cambiado = false;
          UPDATE transfer_items SET linea = linea || '{"nombre": "%2$s"}';
          INSERT INTO expediente_links (expediente_id, radicado_id, linked_at)
          SELECT '%3$s', id, now() FROM radicados WHERE estado <> 'eliminado' AND numero IS NOT NULL
          """,
          tenant.schema(), canary, vault.id());
    }
  }
}
