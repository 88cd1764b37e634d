package co.legajo.content.store;

import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Later;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Files that have been received and not yet attached. */
@ApplicationScoped
public class UploadStore implements FileTable {
  @Inject Sql sql;

  @Override
  public String fileTable() {
    return "uploads";
  }

  @Override
  public boolean preservesFiles() {
    return false;
  }

  public void add(StoredFile file, @Nullable AccountId uploader, Instant now) {
    sql.of(
            """
        INSERT INTO uploads (id, nombre, formato, tamano, sha256, uploaded_by, uploaded_at)
        VALUES (:id, :nombre, :formato, :tamano, :sha256, :uploader, :now)
        """)
        .bindFields(file)
        .bind("uploader", uploader)
        .bind("now", now)
        .defer();
  }

  /** Removes those of the files that are the uploader's; of two who try, only one gets each. */
  public Later<List<StoredFile>> take(List<FileId> ids, @Nullable AccountId uploader) {
    // If PostgreSQL could see how few the ids are, it would plan this again every time.
    return sql.of(
            """
        DELETE FROM uploads
        WHERE id IN (SELECT id FROM uploads
                     WHERE id = ANY ((SELECT :ids::uuid[])::uuid[]) AND uploaded_by IS NOT DISTINCT FROM :uploader::uuid
                     ORDER BY id
                     FOR UPDATE)
        RETURNING *
        """)
        .bindAll("ids", ids)
        .bind("uploader", uploader)
        .listLater(row -> row.as(StoredFile.class));
  }

  /** Those of the files that are the uploader's, which stay temporary. */
  public List<StoredFile> own(Collection<FileId> ids, @Nullable AccountId uploader) {
    return sql.of(
            "SELECT * FROM uploads WHERE id = ANY (:ids::uuid[]) AND uploaded_by IS NOT DISTINCT FROM :uploader::uuid")
        .bindAll("ids", ids)
        .bind("uploader", uploader)
        .list(StoredFile.class);
  }

  /** Removes uploads that nobody attached in time, passing over any that is being attached now. */
  public List<FileId> takeOlderThan(Instant cutoff, int limit) {
    return sql.of(
            """
        DELETE FROM uploads
        WHERE id IN (SELECT id FROM uploads WHERE uploaded_at < :cutoff LIMIT :limit FOR UPDATE SKIP LOCKED)
        RETURNING id
        """)
        .bind("cutoff", cutoff)
        .bind("limit", limit)
        .ids("id", FileId::new);
  }

  public boolean anyUploadOrReply() {
    return sql.of("SELECT FROM uploads UNION ALL SELECT FROM idempotent_replies LIMIT 1").any();
  }

  public List<FileId> takeAll() {
    return sql.of("DELETE FROM uploads RETURNING id").ids("id", FileId::new);
  }
}
