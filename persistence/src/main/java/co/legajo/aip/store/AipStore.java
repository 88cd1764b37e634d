package co.legajo.aip.store;

import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.FileId;
import co.legajo.kernel.store.Bytes;
import co.legajo.kernel.store.Row;
import co.legajo.kernel.store.Sql;
import co.legajo.records.store.IndexId;
import co.legajo.worm.store.TransferLock;
import co.legajo.worm.store.WormObject;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Archival packages. Each has the id of its index, and is destroyed with it. */
@ApplicationScoped
public class AipStore {
  private static final String VIEW =
      """
      SELECT a.id AS index_id, i.expediente_id, a.estado, a.last_error, w.*
      FROM aips a
      JOIN expediente_indices i ON i.id = a.id
      JOIN expedientes e ON e.id = i.expediente_id
      LEFT JOIN worm_objects w ON w.source_id = a.id AND w.tipo = 'aip'
      WHERE {filters}
      ORDER BY a.id
      """;
  private static final String DUE =
      """
      a.estado = 'pendiente' AND e.estado IN ('abierto', 'cerrado') AND w.disposed IS NOT TRUE
      AND EXISTS (SELECT FROM sealed_indices WHERE index_id = a.id)
      """;

  @Inject Sql sql;
  @Inject TransferLock transfers;

  public void add(IndexId index, Bytes description) {
    sql.of("INSERT INTO aips (id, description) VALUES (:id, :description)")
        .bind("id", index)
        .bind("description", description.value())
        .update();
  }

  public Bytes description(IndexId index) {
    return sql.of("SELECT description FROM aips WHERE id = :id")
        .bind("id", index)
        .one(row -> new Bytes(row.bytes("description")));
  }

  public Optional<Aip> find(IndexId index) {
    return sql.of(VIEW).filter("a.id = :id", "id", index).first(AipStore::aip);
  }

  /** The pending ones whose index is sealed and whose destruction has not begun. */
  public List<IndexId> due(@Nullable ExpedienteId expediente) {
    return sql.of(VIEW)
        .where(DUE)
        .filter("e.id = :id", "id", expediente)
        .ids("index_id", IndexId::new);
  }

  public Optional<Aip> ifDue(IndexId index) {
    return sql.of(VIEW).where(DUE).filter("a.id = :id", "id", index).first(AipStore::aip);
  }

  /** Once this gives a package, no destruction of its expediente begins until the commit. */
  public Optional<Aip> lockIfDue(IndexId index) {
    find(index).ifPresent(aip -> transfers.take(aip.expediente()));
    return ifDue(index);
  }

  public List<Aip> holding(FileId file) {
    return sql.of(VIEW)
        .filter("a.id IN (SELECT aip_id FROM aip_parts WHERE file_id = :file)", "file", file)
        .list(AipStore::aip);
  }

  public void addParts(IndexId index, List<AipPart> parts) {
    for (int i = 0; i < parts.size(); i++) {
      AipPart part = parts.get(i);
      Bytes bytes = part.bytes();
      sql.of(
              """
              INSERT INTO aip_parts (aip_id, orden, path, tamano, sha256, crc32, file_id, bytes)
              VALUES (:id, :orden, :path, :tamano, :sha256, :crc32, :file, :bytes)
              """)
          .bindFields(part)
          .bind("id", index)
          .bind("orden", i)
          .bind("bytes", bytes == null ? null : bytes.value())
          .update();
    }
  }

  public List<AipPart> parts(IndexId index) {
    return sql.of("SELECT * FROM aip_parts WHERE aip_id = :id ORDER BY orden")
        .bind("id", index)
        .list(AipStore::part);
  }

  public List<FileId> files(IndexId index) {
    return sql.of(
            "SELECT file_id FROM aip_parts WHERE aip_id = :id AND file_id IS NOT NULL ORDER BY orden")
        .bind("id", index)
        .ids("file_id", FileId::new);
  }

  /** The files inside some packages, each given by its own id or by that of its WORM object. */
  public List<FileId> filesIn(List<String> ids) {
    return sql.of(
            """
            SELECT DISTINCT file_id FROM aip_parts
            WHERE file_id IS NOT NULL
              AND aip_id = ANY (:ids::uuid[] || ARRAY(SELECT source_id FROM worm_objects WHERE id = ANY (:ids::uuid[])))
            """)
        .bindAll("ids", ids)
        .ids("file_id", FileId::new);
  }

  public void stored(IndexId index) {
    sql.of("UPDATE aips SET estado = 'guardado', last_error = NULL WHERE id = :id")
        .bind("id", index)
        .update();
  }

  /** Counts a failure, and tells whether it was the last that is allowed. */
  public boolean failed(IndexId index, String code, int allowed) {
    return sql.of(
            """
            UPDATE aips SET failures = failures + 1, last_error = :code,
              estado = CASE WHEN failures + 1 >= :allowed THEN 'agotado' ELSE estado END
            WHERE id = :id AND estado = 'pendiente'
            RETURNING estado = 'agotado' AS exhausted
            """)
        .bind("id", index)
        .bind("code", code)
        .bind("allowed", allowed)
        .first(row -> row.flag("exhausted"))
        .orElse(false);
  }

  /** Gives new tries to those of an expediente that are not stored, and tells which they are. */
  public List<IndexId> retry(ExpedienteId expediente) {
    return sql.of(
            """
            UPDATE aips SET estado = 'pendiente', failures = 0
            WHERE estado <> 'guardado' AND id IN (SELECT id FROM expediente_indices WHERE expediente_id = :id)
            RETURNING id
            """)
        .bind("id", expediente)
        .ids("id", IndexId::new);
  }

  public List<String> of(ExpedienteId expediente) {
    return sql.of(VIEW).filter("e.id = :id", "id", expediente).list(row -> row.text("index_id"));
  }

  private static Aip aip(Row row) {
    return new Aip(
        new IndexId(row.uuid("index_id")),
        new ExpedienteId(row.uuid("expediente_id")),
        row.coded("estado", EstadoAip.class),
        row.optionalText("last_error"),
        row.optionalUuid("id") == null ? null : row.as(WormObject.class));
  }

  private static AipPart part(Row row) {
    FileId file = row.optionalId("file_id", FileId::new);
    return new AipPart(
        row.text("path"),
        row.number("tamano"),
        row.text("sha256"),
        row.number("crc32"),
        file,
        file == null ? new Bytes(row.bytes("bytes")) : null);
  }
}
