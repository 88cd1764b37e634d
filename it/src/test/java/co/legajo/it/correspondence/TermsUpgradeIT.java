package co.legajo.it.correspondence;

import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.support.Database;
import co.legajo.it.support.ReleasedSchema;
import co.legajo.it.support.ServerTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What the first release knew of extensions, requests for papers and corrections. */
@Tag("full")
class TermsUpgradeIT extends ServerTest {
  private static final String PETITIONS =
      """
      INSERT INTO dependencias (id, codigo, nombre) VALUES (md5('office')::uuid, '100', 'Despacho');
      CREATE TEMPORARY TABLE cases (name, n, tipo, mail, concluded) AS VALUES
        ('sent', 1, 'prorroga', '{enviado}'::text[], NULL::date),
        ('bounced', 2, 'prorroga', '{enviado,rechazado}', NULL),
        ('queued', 3, 'requerimiento', '{}', NULL),
        ('relied on', 4, 'prorroga', NULL, '2026-07-28'),
        ('not needed', 5, 'prorroga', NULL, '2026-07-10');
      INSERT INTO radicados (id, tipo, anio, consecutivo, numero, radicado_at, codigo_verificacion, estado,
        dependencia_id, nivel_acceso, tipo_peticion, dias_termino, dias_prorroga, pausas, vence)
      SELECT md5(name)::uuid, 'entrada', 2026, n, name, '2026-07-01T15:00Z', name, 'radicado',
        md5('office')::uuid, 'publica', 'queja', 15, CASE tipo WHEN 'prorroga' THEN 5 ELSE 0 END,
        CASE tipo WHEN 'prorroga' THEN '[]' ELSE '[{"desde": "2026-07-02", "hasta": null}]' END::jsonb,
        CASE tipo WHEN 'prorroga' THEN date '2026-07-31' END
      FROM cases;
      INSERT INTO radicado_contents (id, asunto) SELECT md5(name)::uuid, name FROM cases;
      INSERT INTO tramites (radicado_id, concluido_el) SELECT md5(name)::uuid, concluded FROM cases;
      INSERT INTO citizen_notices SELECT gen_random_uuid(), md5(name)::uuid, tipo, 'Aviso', '2026-07-02T15:00Z' FROM cases;
      INSERT INTO audit_log (id, ts, accion, actor, objeto, payload)
      SELECT gen_random_uuid(), '2026-07-02T15:00Z', 'notification.creada', 'ana', md5(name || 'mail')::uuid,
        jsonb_build_object('tipo', tipo, 'radicado_id', md5(name)::uuid)
      FROM cases WHERE mail IS NOT NULL;
      INSERT INTO audit_log (id, ts, accion, actor, objeto, payload)
      SELECT md5(name || 'step')::uuid, '2026-07-02T15:00Z', 'document.tramite_actualizado', 'ana', md5(name)::uuid,
        jsonb_build_object('evento', CASE tipo WHEN 'prorroga' THEN 'prorrogar' ELSE 'requerir' END)
      FROM cases;
      INSERT INTO record_notes (audit_id, campo, radicado_id, antes)
      SELECT md5(name || 'step')::uuid, 'vence', md5(name)::uuid, '2026-07-24' FROM cases;
      INSERT INTO audit_log (id, ts, accion, actor, objeto, payload)
      SELECT gen_random_uuid(), '2026-07-03T02:00Z', 'notification.correo_' || fate, '(sistema)', md5(name || 'mail')::uuid, '{}'
      FROM cases, unnest(mail) AS fate;

      CREATE TEMPORARY TABLE corrections (name, before, after) AS VALUES
        ('sent', 'informacion', 'queja'), ('bounced', 'consulta', 'queja'), ('queued', NULL, 'queja');
      INSERT INTO audit_log (id, ts, accion, actor, objeto, payload)
      SELECT md5(name || 'fix')::uuid, now(), 'document.radicado_actualizado', 'ana', md5(name)::uuid, '{}' FROM corrections;
      INSERT INTO record_notes (audit_id, campo, radicado_id, antes, despues)
      SELECT md5(name || 'fix')::uuid, 'tipo_peticion', md5(name)::uuid, before, after FROM corrections;
      """;

  @Test
  void upgradeFindsTheNoticesThatNeverArrivedAndTheTermsThatWereLengthened() throws Exception {
    try (var released = ReleasedSchema.on(server())) {
      Database database = released.database();
      database.run(PETITIONS);

      released.upgrade();

      assertThat(
              database.texts(
                  """
                  SELECT concat_ws(' | ', numero, dias, pendiente, notificado_el, 'due ' || vence_sin_aviso)
                  FROM term_notices JOIN radicados r ON r.id = radicado_id
                  ORDER BY consecutivo
                  """))
          .containsExactly(
              "sent | 5 | 2026-07-02",
              "bounced | 5 | rechazado | due 2026-07-24",
              "queued | en_envio | due 2026-07-24",
              "relied on | 5 | sin_direccion | due 2026-07-24",
              "not needed | 5 | due 2026-07-24");
      assertThat(
              database.texts(
                  "SELECT numero FROM term_corrections JOIN radicados r ON r.id = radicado_id"))
          .containsExactly("sent");
    }
  }
}
