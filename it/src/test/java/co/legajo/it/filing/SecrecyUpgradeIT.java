package co.legajo.it.filing;

import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.support.Database;
import co.legajo.it.support.ReleasedSchema;
import co.legajo.it.support.ServerTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("full")
class SecrecyUpgradeIT extends ServerTest {
  /** Each row's id is the digest of its name. */
  private static final String RELEASED_ROWS =
      """
      CREATE FUNCTION id(name text) RETURNS uuid LANGUAGE sql RETURN md5(name)::uuid;
      INSERT INTO dependencias VALUES (id('oficina'), '100', 'Oficina');
      INSERT INTO trds VALUES (id('trd'), 'base', now());
      INSERT INTO subseries
      VALUES (id('subserie'), id('trd'), id('oficina'), '1.1', '1', 'S', 'S', 1, 1, 'E', false, false, NULL, NULL, '{}');
      INSERT INTO accounts (id, issuer, subject, username, nombre, roles, nivel_acceso, activo, dependencia_id)
      SELECT id(n), 'x', n, n, n, 'FUNCIONARIO', n, true, id('oficina') FROM unnest('{publica,clasificada}'::text[]) n;

      INSERT INTO expedientes (id, numero, subserie_id, soporte, estado, nivel_acceso, fase, cierres, seleccionado)
      SELECT id(n), n, id('subserie'), 'electronico', estado, nivel, 'gestion', 0, false
      FROM (VALUES ('laboral', 'abierto', 'clasificada'), ('destruido', 'eliminado', 'clasificada'),
                   ('publicado', 'abierto', 'publica')) e (n, estado, nivel);
      INSERT INTO expediente_contents (id, nombre, fundamento, busqueda)
      VALUES (id('laboral'), 'Laboral', 'CPACA 24', ''), (id('publicado'), 'Publicado', NULL, '');

      INSERT INTO radicados (id, tipo, anio, consecutivo, numero, radicado_at, codigo_verificacion, estado, dependencia_id, nivel_acceso)
      SELECT id(n), 'entrada', 2026, place, n, now(), n, 'radicado', id('oficina'), 'publica'
      FROM unnest('{incapacidad,por_firmar,respuesta,sacado,sobreviviente,carta}'::text[]) WITH ORDINALITY r (n, place);
      INSERT INTO radicado_contents (id, asunto) SELECT id, numero FROM radicados;
      INSERT INTO custody SELECT id, dependencia_id FROM radicados;
      INSERT INTO companions VALUES (id('incapacidad'), id('respuesta'));
      INSERT INTO expediente_links (expediente_id, radicado_id, linked_at, unlinked_at)
      VALUES (id('laboral'), id('incapacidad'), now(), NULL), (id('laboral'), id('por_firmar'), now(), NULL),
        (id('laboral'), id('sacado'), now(), now()), (id('destruido'), id('sobreviviente'), now(), now()),
        (id('publicado'), id('incapacidad'), now(), NULL), (id('publicado'), id('sobreviviente'), now(), NULL),
        (id('publicado'), id('carta'), now(), NULL);
      INSERT INTO publications VALUES (id('publicado'), now());
      INSERT INTO published_documents (radicado_id, expediente_id, last_anexo)
      SELECT radicado_id, expediente_id, 0 FROM expediente_links WHERE expediente_id = id('publicado');

      INSERT INTO requests (id, flow_id, flow_version, state, owner_id, radicado_id, due, created_at, updated_at)
      SELECT id(n), 'correspondencia', 1, state, id('publica'), id(n), current_date, now(), now()
      FROM (VALUES ('incapacidad', 'en_tramite'), ('por_firmar', 'por_firmar'), ('carta', 'en_tramite')) q (n, state);
      INSERT INTO tramites (radicado_id, responsable_id)
      VALUES (id('incapacidad'), id('publica')), (id('por_firmar'), id('clasificada')), (id('carta'), id('publica'));
      INSERT INTO drafts VALUES (id('por_firmar'), '', '', NULL, false,
        jsonb_build_array(jsonb_build_object('usuario_id', id('publica'), 'nombre', '', 'firma', true, 'visto_at', NULL)));
      """;

  @Test
  void recordsOfTheFirstReleaseGetTheLevelOfTheirExpedientes() throws Exception {
    try (ReleasedSchema schema = ReleasedSchema.on(server())) {
      Database database = schema.database();
      database.run(RELEASED_ROWS);
      assertThat(database.texts("SELECT numero FROM open_documents")).hasSize(3);

      schema.upgrade();

      assertThat(
              database.texts(
                  "SELECT concat_ws(': ', numero, nivel_acceso, nivel, fundamento) FROM radicados, secrecy_on(id, current_date)"))
          .containsExactlyInAnyOrder(
              "incapacidad: publica: clasificada: CPACA 24",
              "por_firmar: publica: clasificada: CPACA 24",
              "respuesta: clasificada: clasificada: CPACA 24",
              "sacado: clasificada: clasificada: CPACA 24",
              "sobreviviente: clasificada: clasificada: Ley 1712 de 2014, art. 18; nivel del expediente destruido",
              "carta: publica: publica");
      assertThat(
              database.texts(
                  "SELECT numero FROM published_documents JOIN radicados ON id = radicado_id WHERE NOT withdrawn"))
          .containsExactly("carta");
      assertThat(
              database.texts(
                  """
                  SELECT concat_ws(': ', r.numero, q.state, owner.username, responsable.username)
                  FROM requests q
                  JOIN radicados r ON r.id = q.radicado_id
                  JOIN tramites t USING (radicado_id)
                  LEFT JOIN accounts owner ON owner.id = q.owner_id
                  LEFT JOIN accounts responsable ON responsable.id = t.responsable_id
                  """))
          .containsExactlyInAnyOrder(
              "incapacidad: en_tramite",
              "por_firmar: en_tramite: clasificada: clasificada",
              "carta: en_tramite: publica: publica");
    }
  }
}
