package co.legajo.it.correspondence;

import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.support.Database;
import co.legajo.it.support.ReleasedSchema;
import co.legajo.it.support.ServerTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What the first release stored gets the protection of what is stored now. */
@Tag("full")
class ReleasedCorrespondenceIT extends ServerTest {
  /** A radicado's id is the MD5 of its number, and an anexo's that of its name. */
  private static final String ROWS =
      """
      INSERT INTO dependencias (id, codigo, nombre) VALUES (md5('d')::uuid, '100', 'Despacho');
      CREATE TEMPORARY TABLE given (numero, tipo, nivel, recibido, asunto, descripcion) AS VALUES
        ('2026-E-1', 'entrada', 'clasificada', NULL::date, 'Petición', NULL),
        ('2026-E-2', 'entrada', 'publica', NULL, 'Petición', NULL),
        ('2026-S-1', 'salida', 'clasificada', NULL, 'Firmada', 'Texto'),
        ('2026-S-2', 'salida', 'publica', NULL, 'En papel', 'Privada'),
        ('2026-E-3', 'entrada', 'publica', '2026-03-06', 'Re: Firmada (2026-S-1)', NULL),
        ('2026-E-4', 'entrada', 'publica', '2026-03-06', 'Re: En papel (2026-S-2)', NULL);
      INSERT INTO radicados (id, tipo, anio, consecutivo, numero, radicado_at, recibido_el, codigo_verificacion,
        estado, dependencia_id, nivel_acceso, request_id)
      SELECT md5(numero)::uuid, tipo, 2026, right(numero, 1)::integer, numero, now(), recibido, md5(numero),
        'radicado', md5('d')::uuid, nivel, md5(numero)::uuid
      FROM given;
      INSERT INTO radicado_contents (id, asunto, descripcion) SELECT md5(numero)::uuid, asunto, descripcion FROM given;
      INSERT INTO requests (id, flow_id, flow_version, state, radicado_id, due, created_at, updated_at)
      SELECT id, 'correspondencia', 1, 'en_tramite', id, '9999-12-31', now(), now() FROM radicados;
      INSERT INTO anexos (id, radicado_id, orden, nombre, formato, tamano, sha256, anexado_at)
      SELECT md5(nombre)::uuid, md5(numero)::uuid, orden, nombre, 'application/pdf', 1, '', make_date(2026, 3, 2 * orden)
      FROM (VALUES ('2026-S-1', 1, 'firmado'), ('2026-S-1', 2, 'agregado'),
                   ('2026-S-2', 1, 'despachado'), ('2026-S-2', 2, 'posterior')) AS a (numero, orden, nombre);
      INSERT INTO tramites (radicado_id, salida_id, despachado_at)
      VALUES (md5('2026-E-1')::uuid, md5('2026-S-1')::uuid, '2026-03-05'), (md5('2026-E-2')::uuid, md5('2026-S-2')::uuid, '2026-03-03');
      INSERT INTO audit_log (id, ts, accion, actor, objeto, payload)
      SELECT gen_random_uuid(), now(), 'document.' || accion, 'ana', md5(numero)::uuid, payload
      FROM (VALUES ('respuesta_firmada', '2026-E-1', jsonb_build_object('salida_id', md5('2026-S-1')::uuid)),
                   ('radicado_creado', '2026-S-1', jsonb_build_object('anexos', ARRAY[md5('firmado')::uuid])),
                   ('correo_radicado', '2026-E-3', '{"automatico": false}'),
                   ('correo_radicado', '2026-E-4', '{"automatico": true}')) AS a (accion, numero, payload);
      INSERT INTO notifications (id, tipo, email, radicado_id, asunto, cuerpo, anexos, created_at, correo)
      SELECT id, 'comunicacion_oficial', 'a@example.org', id, asunto, E'Enviamos\\n\\n' || descripcion,
        ARRAY(SELECT id FROM anexos WHERE radicado_id = c.id), now(), 'pendiente'
      FROM radicado_contents c
      WHERE descripcion IS NOT NULL;
      INSERT INTO accounts (id, issuer, subject, username, nombre, roles, nivel_acceso, activo)
      VALUES (md5('ana')::uuid, 'x', 'ana', 'ana', 'Ana', 'RADICADOR,FUNCIONARIO', 'publica', true);
      INSERT INTO tramites (radicado_id, responsable_id) VALUES (md5('2026-E-3')::uuid, md5('ana')::uuid);
      UPDATE radicado_contents SET remitente = '{"nombre": "Luis"}', destinatario = '{"nombre": "Eva"}';
      INSERT INTO mailboxes (id, host, port, security, username, sealed_password, folder, delete_filed)
      VALUES (gen_random_uuid(), 'imap', 993, 'tls', 'contacto', '', 'INBOX', false)
      """;

  @Test
  void answersAndMailAreProtectedByTheUpgrade() throws Exception {
    try (var released = ReleasedSchema.on(server())) {
      Database rows = released.database();
      rows.run(ROWS);

      released.upgrade();

      assertThat(rows.texts("SELECT nombre FROM anexos WHERE signed")).containsExactly("firmado");
      assertThat(
              rows.texts(
                  """
                  SELECT nombre FROM anexos a JOIN answer_deliveries d ON a.id = ANY (d.anexos)
                  WHERE d.salida_id = md5('2026-S-2')::uuid
                  """))
          .containsExactly("despachado");
      assertThat(
              rows.texts(
                  "SELECT cuerpo || cardinality(anexos) FROM notifications WHERE correo IS NOT NULL"))
          .containsExactlyInAnyOrder("Enviamos\n\nTexto1", "Enviamos\n\n2");
      assertThat(
              rows.texts(
                  """
                  SELECT concat_ws(' ', numero, nivel_acceso, tipo_peticion, dias_termino, vence)
                  FROM radicados WHERE recibido_el IS NOT NULL ORDER BY 1
                  """))
          .containsExactly("2026-E-3 clasificada peticion 15 2026-03-25", "2026-E-4 publica");
      assertThat(
              rows.texts(
                  "SELECT fecha FROM calendar_recounts c JOIN outbox o ON o.subject_id = c.id"))
          .containsExactly("2026-03-07");
      assertThat(rows.texts("SELECT asunto FROM notifications WHERE account_id IS NOT NULL"))
          .containsExactly("Revise el radicado 2026-E-2");
      assertThat(rows.texts("SELECT 1 FROM tramites WHERE responsable_id IS NOT NULL")).isEmpty();
      assertThat(rows.texts("SELECT tipo_peticion FROM mailboxes")).containsExactly("peticion");
    }
  }
}
