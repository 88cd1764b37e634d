package co.legajo.it.correspondence;

import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.support.Database;
import co.legajo.it.support.ReleasedSchema;
import co.legajo.it.support.ServerTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The first release repeated a radicado's office and deadline in its request. */
@Tag("full")
class InboxUpgradeIT extends ServerTest {
  private static final String ROWS =
      """
      INSERT INTO dependencias (id, codigo, nombre) VALUES (md5('office')::uuid, '100', 'Despacho');
      CREATE TEMP TABLE cases (n, name, state, concluded) AS VALUES
        (1, 'untouched', 'en_tramite', NULL::date), (2, 'taken', 'en_tramite', NULL), (3, 'answered', 'respondido', '2026-07-10');
      INSERT INTO radicados (id, tipo, anio, consecutivo, numero, radicado_at, codigo_verificacion, estado,
        dependencia_id, nivel_acceso, tipo_peticion, dias_termino, vence, request_id)
      SELECT md5(name)::uuid, 'entrada', 2026, n, name, '2026-07-01T15:00Z', name, 'radicado',
        md5('office')::uuid, 'publica', 'queja', 15, '2026-07-24', md5(name)::uuid
      FROM cases;
      INSERT INTO radicado_contents (id, asunto) SELECT md5(name)::uuid, name FROM cases;
      INSERT INTO requests (id, flow_id, flow_version, state, finished, radicado_id, dependencia_id, due, created_at, updated_at)
      SELECT md5(name)::uuid, 'correspondencia', 1, state, concluded IS NOT NULL, md5(name)::uuid, md5('office')::uuid,
        '2026-07-24', now(), now()
      FROM cases;
      INSERT INTO tramites (radicado_id, concluido_el) SELECT md5(name)::uuid, concluded FROM cases WHERE n > 1
      """;

  @Test
  void tramitesKeepTheirDatesAndStillEndWithTheirRadicado() throws Exception {
    try (var released = ReleasedSchema.on(server())) {
      Database rows = released.database();
      rows.run(ROWS);

      released.upgrade();

      assertThat(
              rows.texts(
                  "SELECT concat_ws(' ', numero, vence, concluido_el) FROM radicados ORDER BY seq"))
          .containsExactly(
              "untouched 2026-07-24", "taken 2026-07-24", "answered 2026-07-24 2026-07-10");
      assertThat(rows.texts("SELECT jsonb_object_keys(to_jsonb(q)) FROM requests q"))
          .contains("state")
          .doesNotContain("due", "dependencia_id");

      rows.run("UPDATE radicados SET estado = 'eliminado' WHERE numero = 'taken'");
      assertThat(
              rows.texts(
                  "SELECT numero FROM radicados r JOIN requests q ON q.id = r.request_id WHERE NOT finished"))
          .containsExactly("untouched");
    }
  }
}
