package co.legajo.correspondence.store;

import co.legajo.content.store.FileTable;
import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.Json;
import co.legajo.kernel.store.Sql;
import co.legajo.records.store.Party;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Optional;

/** Each radicado's draft answer. The database removes it with the radicado's text. */
@ApplicationScoped
public class DraftStore implements FileTable {
  @Inject Sql sql;

  @Override
  public String fileTable() {
    return "draft_files";
  }

  @Override
  public boolean preservesFiles() {
    return false;
  }

  public Optional<Draft> of(RadicadoId radicado) {
    return sql.of(
            """
            SELECT d.*,
              (SELECT coalesce(jsonb_agg(jsonb_build_object(
                 'id', id, 'nombre', nombre, 'formato', formato, 'tamano', tamano, 'sha256', sha256) ORDER BY orden), '[]')
               FROM draft_files
               WHERE radicado_id = d.radicado_id) AS archivos
            FROM drafts d
            WHERE d.radicado_id = :id
            """)
        .bind("id", radicado)
        .first(Draft.class);
  }

  public void save(RadicadoId radicado, Draft draft) {
    Party to = draft.destinatario();
    delete(radicado);
    sql.of(
            "INSERT INTO drafts VALUES (:id, :asunto, :cuerpo, :destinatario, :traslado, :cadena, :desistimiento)")
        .bindFields(draft)
        .bind("id", radicado)
        .bind("destinatario", to == null ? null : Json.write(to))
        .bind("cadena", Json.write(draft.cadena()))
        .update();
    sql.of(
            """
            INSERT INTO draft_files (id, radicado_id, orden, nombre, formato, tamano, sha256)
            SELECT id, :id, orden, nombre, formato, tamano, sha256
            FROM ROWS FROM (jsonb_to_recordset(:files::jsonb) AS (id uuid, nombre text, formato text, tamano bigint, sha256 text))
              WITH ORDINALITY AS f (id, nombre, formato, tamano, sha256, orden)
            """)
        .bind("id", radicado)
        .bind("files", Json.write(draft.archivos()))
        .update();
  }

  public void delete(RadicadoId radicado) {
    sql.of("DELETE FROM drafts WHERE radicado_id = :id").bind("id", radicado).update();
  }
}
