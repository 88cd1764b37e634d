package co.legajo.it.organization;

import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.support.Database;
import co.legajo.it.support.ReleasedSchema;
import co.legajo.it.support.ServerTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** In the first release anyone signed, and a moved or disabled officer kept their petitions. */
@Tag("full")
class StaffUpgradeIT extends ServerTest {
  private static final String ROWS =
      """
      INSERT INTO dependencias (id, codigo, nombre) SELECT md5(code)::uuid, code, code FROM unnest('{100,200}'::text[]) code;
      CREATE TEMP TABLE staff (n, name, office, enabled, step) AS VALUES
        (1, 'signed', '100', true, 'firmar'), (2, 'approved', '100', true, 'aprobar'),
        (3, 'moved', '200', true, 'redactar'), (4, 'left', '100', false, 'redactar');
      INSERT INTO accounts (id, issuer, subject, username, nombre, roles, dependencia_id, nivel_acceso, activo)
      SELECT md5(name)::uuid, 'legajo', name, name, name, 'FUNCIONARIO', md5(office)::uuid, 'publica', enabled FROM staff;
      INSERT INTO radicados (id, tipo, anio, consecutivo, numero, radicado_at, codigo_verificacion, estado,
        dependencia_id, nivel_acceso, request_id)
      SELECT md5(name)::uuid, 'entrada', 2026, n, name, '2026-07-01T15:00Z', name, 'radicado', md5('100')::uuid, 'publica', md5(name)::uuid
      FROM staff;
      INSERT INTO radicado_contents (id, asunto) SELECT md5(name)::uuid, name FROM staff;
      INSERT INTO custody SELECT md5(name)::uuid, md5('100')::uuid FROM staff;
      INSERT INTO requests (id, flow_id, flow_version, state, finished, owner_id, radicado_id, dependencia_id, due, created_at, updated_at)
      SELECT md5(name)::uuid, 'correspondencia', 1, 'en_tramite', false, md5(name)::uuid, md5(name)::uuid, md5('100')::uuid, '9999-12-31', now(), now()
      FROM staff;
      INSERT INTO tramites (radicado_id, responsable_id) SELECT md5(name)::uuid, md5(name)::uuid FROM staff;
      INSERT INTO audit_log (id, ts, accion, actor, actor_id, objeto, payload)
      SELECT md5(name)::uuid, now(), 'document.tramite_actualizado', name, md5(name)::uuid, md5(name)::uuid, jsonb_build_object('evento', step)
      FROM staff
      """;

  @Test
  void pastSignersKeepSigningAndStrandedWorkReturnsToItsOffice() throws Exception {
    try (var released = ReleasedSchema.on(server())) {
      Database rows = released.database();
      rows.run(ROWS);

      released.upgrade();

      assertThat(rows.texts("SELECT username FROM accounts WHERE firma")).containsExactly("signed");
      assertThat(
              rows.texts(
                  """
                  SELECT a.username FROM tramites t JOIN requests q USING (radicado_id) JOIN accounts a ON a.id = t.left_by_id
                  WHERE t.responsable_id IS NULL AND q.owner_id IS NULL
                  """))
          .containsExactlyInAnyOrder("moved", "left");
      assertThat(rows.texts("SELECT count(owner_id) FROM requests")).containsExactly("2");
    }
  }
}
