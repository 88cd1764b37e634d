package co.legajo.signing.store;

import co.legajo.kernel.store.Bytes;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Sql;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** A table with a row for each sealed version of one kind of document. */
public abstract class SealedVersionStore {
  @Inject protected Sql sql;

  private final String table;
  private final String documentColumn;
  private final String bytesColumn;

  protected SealedVersionStore(String table, String documentColumn, String bytesColumn) {
    this.table = table;
    this.documentColumn = documentColumn;
    this.bytesColumn = bytesColumn;
  }

  /** Empty until the document is sealed. */
  public Optional<SealedVersion> latest(UUID document) {
    return statement(
            "SELECT id, renewal, provable_until, %3$s AS bytes FROM %1$s WHERE %2$s = :document ORDER BY renewal DESC LIMIT 1")
        .bind("document", document)
        .first(SealedVersion.class);
  }

  public List<UUID> expiringBefore(Instant horizon) {
    return statement(
            "SELECT %2$s FROM %1$s GROUP BY 1 HAVING max(provable_until) < :horizon ORDER BY max(provable_until)")
        .bind("horizon", horizon)
        .list(row -> row.uuid(documentColumn));
  }

  public Bytes bytes(UUID version) {
    return statement("SELECT %3$s FROM %1$s WHERE id = :id")
        .bind("id", version)
        .one(row -> new Bytes(row.bytes(bytesColumn)));
  }

  /** The database accepts only the bytes that the row was inserted with. */
  public void restore(UUID version, Bytes bytes) {
    statement("UPDATE %1$s SET %3$s = :bytes WHERE id = :id")
        .bind("id", version)
        .bind("bytes", bytes.value())
        .update();
  }

  private Query statement(String text) {
    return sql.of(text.formatted(table, documentColumn, bytesColumn));
  }
}
