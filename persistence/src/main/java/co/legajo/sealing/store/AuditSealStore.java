package co.legajo.sealing.store;

import co.legajo.content.store.WormObjectId;
import co.legajo.kernel.store.Bytes;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Optional;

/** The database's copy of the current scope's seals. */
@ApplicationScoped
public class AuditSealStore {
  @Inject Sql sql;

  public Optional<AuditSeal> latest() {
    return sql.of(
            """
            SELECT s.numero AS number, s.epoca AS epoch, s.sha256, w.version_id IS NOT NULL AS stored
            FROM audit_seals s
            LEFT JOIN worm_objects w ON w.id = s.id
            ORDER BY s.numero DESC
            LIMIT 1
            """)
        .first(AuditSeal.class);
  }

  public void add(int number, int epoch, String sha256, Bytes file) {
    sql.of(
            "INSERT INTO audit_seals (id, numero, epoca, sha256, sello) VALUES (:id, :number, :epoch, :sha256, :file)")
        .bind("id", AuditSeal.objectOf(number))
        .bind("number", number)
        .bind("epoch", epoch)
        .bind("sha256", sha256)
        .bind("file", file.value())
        .update();
  }

  public Bytes file(WormObjectId id) {
    return sql.of("SELECT sello FROM audit_seals WHERE id = :id")
        .bind("id", id)
        .one(row -> new Bytes(row.bytes("sello")));
  }

  /** The database accepts only the bytes that the row was inserted with. */
  public void restore(WormObjectId id, Bytes sello) {
    sql.of("UPDATE audit_seals SET sello = :bytes WHERE id = :id")
        .bind("id", id)
        .bind("bytes", sello.value())
        .update();
  }
}
