package co.legajo.signing.store;

import co.legajo.worm.store.OriginalStore;
import co.legajo.worm.store.WormKind;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** A table with a row for each sealed version of one kind of document. */
public abstract class SealedVersionStore extends OriginalStore {
  private final String documentColumn;

  protected SealedVersionStore(
      String table, String documentColumn, String bytesColumn, WormKind... kinds) {
    super(table, bytesColumn, kinds);
    this.documentColumn = documentColumn;
  }

  /** Empty until the document is sealed. */
  public Optional<SealedVersion> latest(UUID document) {
    return statement(
            "SELECT id, renewal, provable_until, %2$s AS bytes FROM %1$s WHERE {filters} ORDER BY renewal DESC LIMIT 1")
        .filter(documentColumn + " = :document", "document", document)
        .first(SealedVersion.class);
  }

  public List<UUID> expiringBefore(Instant horizon) {
    String expiring =
        " FROM %1$s GROUP BY 1 HAVING max(provable_until) < :horizon ORDER BY max(provable_until)";
    return statement("SELECT " + documentColumn + expiring)
        .bind("horizon", horizon)
        .list(row -> row.uuid(documentColumn));
  }
}
