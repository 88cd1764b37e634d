package co.legajo.content.store;

import co.legajo.kernel.store.Identifier;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Any;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The rows that name files of the content store, in every {@link FileTable}. */
@ApplicationScoped
public class FileRowStore {
  @Inject Sql sql;
  @Inject @Any Instance<FileTable> tables;

  /** The tables of preserved files, in the order in which their rows are locked. */
  public List<String> preserved() {
    return tables.stream()
        .filter(FileTable::preservesFiles)
        .map(FileTable::fileTable)
        .sorted()
        .toList();
  }

  /** One statement, so that a file on its way from one table to another is seen in one of them. */
  public List<FileId> unnamed(Collection<FileId> files) {
    Query query = sql.of("SELECT file FROM unnest(:files::uuid[]) file WHERE {filters}");
    tables.forEach(
        table -> query.where("NOT EXISTS (SELECT FROM " + table.fileTable() + " WHERE id = file)"));
    return query.bindAll("files", files).ids("file", FileId::new);
  }

  /**
   * Locks files against being copied and destroyed at once. It does not lock their radicados, so
   * other work goes on.
   */
  public void lock(Collection<FileId> files) {
    if (!files.isEmpty()) {
      for (String table : preserved()) {
        sql.of(
                "SELECT FROM "
                    + table
                    + " WHERE id = ANY (:ids::uuid[]) ORDER BY id FOR NO KEY UPDATE")
            .bindAll("ids", files)
            .any();
      }
    }
  }

  /** Empty unless it is a preserved file that no destruction has taken. */
  public Optional<RadicadoId> radicadoOf(Identifier file) {
    return sql.of(
            preserved().stream()
                .map(
                    table ->
                        "SELECT radicado_id FROM " + table + " WHERE id = :id AND NOT disposed")
                .collect(Collectors.joining(" UNION ALL ")))
        .bind("id", file)
        .first(row -> new RadicadoId(row.uuid("radicado_id")));
  }

  public void copied(Collection<FileId> files, boolean copied) {
    for (String table : files.isEmpty() ? List.<String>of() : preserved()) {
      sql.of("UPDATE " + table + " SET copied = :copied WHERE id = ANY (:ids::uuid[])")
          .bindAll("ids", files)
          .bind("copied", copied)
          .defer();
    }
  }

  public void forgetCopies() {
    preserved()
        .forEach(table -> sql.of("UPDATE " + table + " SET copied = false WHERE copied").update());
  }
}
