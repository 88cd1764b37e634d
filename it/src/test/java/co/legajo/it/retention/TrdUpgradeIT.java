package co.legajo.it.retention;

import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.support.Database;
import co.legajo.it.support.ReleasedSchema;
import co.legajo.it.support.ServerTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("full")
class TrdUpgradeIT extends ServerTest {
  /** Each office is a case, and each row's id is the digest of its name. */
  private static final String RELEASED_ROWS =
      """
      CREATE FUNCTION id(name text) RETURNS uuid LANGUAGE sql RETURN md5(name)::uuid;
      INSERT INTO dependencias SELECT id(n), n, n FROM unnest('{sola,por_anio,renovada,con_fuid,en_uso,con_tvd}'::text[]) n;
      INSERT INTO trds SELECT id(n), n, at::timestamptz
      FROM (VALUES ('TRD 2019', '2025-01-10 12:00Z'), ('2005', '2025-02-10 12:00Z'), ('nueva', '2025-03-11 02:00Z'),
                   ('TVD 2024', '2025-04-10 12:00Z')) t (n, at);
      INSERT INTO subseries
      SELECT id(office || trd), id(trd), id(office), '1.1', '1', 'S', 'S', 1, 1, 'E', false, false, NULL, NULL, '{Acta}'
      FROM (SELECT codigo, 'TRD 2019' FROM dependencias
            UNION ALL VALUES ('por_anio', '2005'), ('renovada', 'nueva'), ('con_fuid', 'nueva'), ('en_uso', 'nueva'),
                             ('con_tvd', 'TVD 2024')) s (office, trd);
      INSERT INTO accounts (id, issuer, subject, username, nombre, roles, nivel_acceso, activo)
      VALUES (id('ana'), 'x', 'ana', 'ana', 'Ana', 'ARCHIVISTA', 'publica', true);
      INSERT INTO expedientes (id, numero, subserie_id, soporte, estado, nivel_acceso, fase, cierres, seleccionado, fecha_apertura)
      SELECT id('e' || n), n, id(n), 'papel', 'abierto', 'publica', 'gestion', 0, false, opened::date
      FROM (VALUES ('por_anio2005', '2025-06-01'), ('renovadaTRD 2019', '2025-02-01'), ('con_fuidTRD 2019', '2025-02-01'),
                   ('con_fuidnueva', '1990-01-01'), ('en_usoTRD 2019', '2025-06-01')) e (n, opened);
      INSERT INTO fuid_imports VALUES (id('fuid'), 'a');
      INSERT INTO audit_log (id, ts, accion, actor, actor_id, objeto, payload)
      VALUES (id('entry'), now(), 'archive.fuid_importado', 'ana', id('ana'), id('fuid'),
        jsonb_build_object('expedientes', ARRAY[id('econ_fuidnueva')]));
      """;

  @Test
  void eachOfficeKeepsItsLikeliestTableInForce() throws Exception {
    try (ReleasedSchema schema = ReleasedSchema.on(server())) {
      Database database = schema.database();
      database.run(RELEASED_ROWS);

      schema.upgrade();

      assertThat(
              database.texts(
                  """
                  SELECT concat_ws(': ', d.codigo, t.version, o.estado, o.vigente_desde)
                  FROM office_tables o JOIN trds t ON t.id = o.trd_id JOIN dependencias d ON d.id = o.dependencia_id
                  """))
          .containsExactlyInAnyOrder(
              "sola: TRD 2019: vigente: 2025-01-10",
              "por_anio: TRD 2019: vigente: 2025-01-10",
              "por_anio: 2005: derogada",
              "renovada: TRD 2019: derogada",
              "renovada: nueva: vigente: 2025-03-10",
              "con_fuid: TRD 2019: vigente: 2025-01-10",
              "con_fuid: nueva: derogada",
              "en_uso: TRD 2019: vigente: 2025-01-10",
              "en_uso: nueva: derogada",
              "con_tvd: TRD 2019: vigente: 2025-01-10",
              "con_tvd: TVD 2024: derogada");
      assertThat(
              database.texts(
                  "SELECT DISTINCT concat(tipos_documentales, tipos_obligatorios, campos) FROM subseries"))
          .containsExactly("{Acta}{}[]");
    }
  }
}
