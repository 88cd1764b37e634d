package co.legajo.content.store;

import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.List;

/** Knows every table that names bytes in the content store. */
@ApplicationScoped
public class FileNameStore {
  @Inject Sql sql;

  /** One statement, so that a file on its way from one table to another is seen in one of them. */
  public List<FileId> unnamed(Collection<FileId> files) {
    return sql.of(
            """
            SELECT file FROM unnest(:files::uuid[]) file
            WHERE NOT EXISTS (SELECT FROM uploads WHERE id = file)
              AND NOT EXISTS (SELECT FROM anexos WHERE id = file)
              AND NOT EXISTS (SELECT FROM draft_files WHERE id = file)
              AND NOT EXISTS (SELECT FROM public_version_contents WHERE id = file)
              AND NOT EXISTS (SELECT FROM answer_renewals WHERE id = file)
            """)
        .bindAll("files", files)
        .list(row -> new FileId(row.uuid("file")));
  }
}
