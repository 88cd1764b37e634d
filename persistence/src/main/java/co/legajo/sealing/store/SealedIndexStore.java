package co.legajo.sealing.store;

import co.legajo.content.store.ExpedienteId;
import co.legajo.records.store.IndexId;
import co.legajo.signing.store.SealedVersion;
import co.legajo.signing.store.SealedVersionStore;
import co.legajo.worm.store.WormKind;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** The seals of indices and their renewals. None is ever changed, and they go with their index. */
@ApplicationScoped
public class SealedIndexStore extends SealedVersionStore {
  public SealedIndexStore() {
    super("sealed_indices", "index_id", "xml", WormKind.INDICE, WormKind.FIRMA_LTA_RENOVADA);
  }

  public void add(IndexId index, SealedVersion sealed, Instant at) {
    sql.of(
            """
            INSERT INTO sealed_indices (id, index_id, renewal, sealed_at, provable_until, xml)
            VALUES (:id, :index, :renewal, :at, :provableUntil, :xml)
            """)
        .bindFields(sealed)
        .bind("index", index)
        .bind("at", at)
        .bind("xml", sealed.bytes().value())
        .update();
  }

  public Instant sealedAt(SealedVersion version) {
    return sql.of("SELECT sealed_at FROM sealed_indices WHERE id = :id")
        .bind("id", version.id())
        .one(row -> row.instant("sealed_at"));
  }

  /** Empty if the expediente has no index. */
  public Optional<Boolean> lastIsSealed(ExpedienteId expediente) {
    return sql.of(
            """
            SELECT EXISTS (SELECT FROM sealed_indices s WHERE s.index_id = i.id) AS sealed
            FROM expediente_indices i
            WHERE i.expediente_id = :id
            ORDER BY i.version DESC LIMIT 1
            """)
        .bind("id", expediente)
        .first(row -> row.flag("sealed"));
  }

  public List<IndexId> unsealed() {
    return sql.of(
            """
            SELECT i.id FROM expediente_indices i
            WHERE NOT EXISTS (SELECT FROM sealed_indices s WHERE s.index_id = i.id)
            ORDER BY i.id
            """)
        .ids("id", IndexId::new);
  }
}
