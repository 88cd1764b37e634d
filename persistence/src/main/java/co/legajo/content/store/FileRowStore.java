package co.legajo.content.store;

import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.List;

/** The rows of the files that belong to radicados, and whether each has its second copy. */
@ApplicationScoped
public class FileRowStore {
  public static final List<String> TABLES =
      List.of("anexos", "public_version_contents", "answer_renewals");

  @Inject Sql sql;

  /**
   * Held while a file is copied, and by its destruction. It keeps no work on the radicado waiting.
   */
  public void lock(Collection<FileId> files) {
    if (!files.isEmpty()) {
      for (String table : TABLES) {
        sql.of(
                "SELECT FROM "
                    + table
                    + " WHERE id = ANY (:ids::uuid[]) ORDER BY id FOR NO KEY UPDATE")
            .bindAll("ids", files)
            .any();
      }
    }
  }

  public void copied(FileId file, boolean copied) {
    for (String table : TABLES) {
      sql.of("UPDATE " + table + " SET copied = :copied WHERE id = :id")
          .bind("id", file)
          .bind("copied", copied)
          .update();
    }
  }

  public void forgetCopies() {
    TABLES.forEach(
        table -> sql.of("UPDATE " + table + " SET copied = false WHERE copied").update());
  }
}
