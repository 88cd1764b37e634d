package co.legajo.sealing.store;

import co.legajo.kernel.store.Bytes;
import co.legajo.worm.store.OriginalStore;
import co.legajo.worm.store.WormKind;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.Optional;

/** The database's copy of the current scope's seals. */
@ApplicationScoped
public class AuditSealStore extends OriginalStore {
  public AuditSealStore() {
    super("audit_seals", "sello", WormKind.SELLO_AUDITORIA);
  }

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
}
