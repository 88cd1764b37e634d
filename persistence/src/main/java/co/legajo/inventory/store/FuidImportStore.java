package co.legajo.inventory.store;

import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Json;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Sql;
import co.legajo.records.store.Visibility;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;

/** Imports of FUIDs, and the files that they register. */
@ApplicationScoped
public class FuidImportStore {
  private static final String SUMMARY =
      """
      SELECT i.id, a.nombre AS importado_por, i.imported_at AS importado_at, files.*, i.undone_at AS anulado_at, i.motivo_anulacion
      FROM fuid_imports i
      JOIN accounts a ON a.id = i.imported_by,
      LATERAL (SELECT count(*) AS expedientes, min(numero) AS primer_numero, max(numero) AS ultimo_numero
               FROM expedientes WHERE fuid_id = i.id) files
      WHERE EXISTS (SELECT FROM expedientes e WHERE e.fuid_id = i.id AND {filters})
      ORDER BY i.id DESC
      LIMIT :limit
      """;

  @Inject Sql sql;

  /** Imports and undoings take turns, so that each knows the rows of the one before it. */
  public void lock() {
    sql.of("SELECT pg_advisory_xact_lock('fuid_imports'::regclass::oid::bigint)").any();
  }

  public void add(FuidId id, AccountId importer, Instant now) {
    sql.of("INSERT INTO fuid_imports (id, imported_by, imported_at) VALUES (:id, :importer, :now)")
        .bind("id", id)
        .bind("importer", importer)
        .bind("now", now)
        .update();
  }

  public void register(List<PaperFile> files) {
    sql.of(
            """
            WITH given AS (SELECT jsonb_array_elements(:rows::jsonb) AS file),
                 files AS (
                     INSERT INTO expedientes
                     SELECT e.*
                     FROM given, jsonb_populate_record(NULL::expedientes,
                         file || '{"estado": "cerrado", "cierres": 0, "seleccionado": false, "importacion_anulada": false}') e
                     RETURNING *),
                 texts AS (
                     INSERT INTO expediente_contents (id, nombre, descripcion, fundamento, caja, carpeta, ubicacion, folios, busqueda)
                     SELECT id, nombre, descripcion, fundamento, caja, carpeta, ubicacion, folios, busqueda
                     FROM given, jsonb_populate_record(NULL::expediente_contents, file) c
                     RETURNING id, nombre, caja, carpeta, folios),
                 known AS (
                     INSERT INTO fuid_rows
                     SELECT description_digest(s.dependencia_id, s.serie, s.subserie, c.nombre, e.fecha_inicial_papel, e.fecha_final_papel, c.folios),
                         cells_digest(c.caja, c.carpeta), e.id
                     FROM files e
                     JOIN texts c USING (id)
                     JOIN subseries s ON s.id = e.subserie_id)
            INSERT INTO custody (record_id, dependencia_id)
            SELECT (file ->> 'id')::uuid, s.dependencia_id
            FROM given
            JOIN subseries s ON s.id = (file ->> 'subserie_id')::uuid
            """)
        .bind("rows", Json.write(files))
        .update();
  }

  /** Newest first: those with a file that is visible. */
  public Page<FuidImportSummary> page(Visibility visibility, PageRequest page) {
    return visible(visibility)
        .filter("i.id < :after", "after", page.afterId())
        .page(page, "id", FuidImportSummary.class);
  }

  public FuidImportSummary get(FuidId id, Visibility visibility) {
    return visible(visibility)
        .filter("i.id = :id", "id", id)
        .bind("limit", 1)
        .first(FuidImportSummary.class)
        .orElseThrow(Problem::notFound);
  }

  public List<ExpedienteId> filesOf(FuidId id) {
    return sql.of("SELECT id FROM expedientes WHERE fuid_id = :id ORDER BY id")
        .bind("id", id)
        .ids("id", ExpedienteId::new);
  }

  /** Their numbers stay taken, and their rows may be imported again. */
  public void withdraw(List<ExpedienteId> files) {
    sql.of(
            """
            WITH forgotten AS (DELETE FROM fuid_rows WHERE expediente_id = ANY (:ids::uuid[]))
            UPDATE expedientes SET estado = 'eliminado', importacion_anulada = true WHERE id = ANY (:ids::uuid[])
            """)
        .bindAll("ids", files)
        .update();
  }

  public void undone(FuidId id, String motivo, Instant now) {
    sql.of("UPDATE fuid_imports SET undone_at = :now, motivo_anulacion = :motivo WHERE id = :id")
        .bind("id", id)
        .bind("motivo", motivo)
        .bind("now", now)
        .update();
  }

  private Query visible(Visibility visibility) {
    return visibility.restrict(sql.of(SUMMARY), "e");
  }
}
