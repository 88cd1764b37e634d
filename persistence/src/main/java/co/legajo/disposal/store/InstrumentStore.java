package co.legajo.disposal.store;

import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.store.Json;
import co.legajo.worm.store.OriginalStore;
import co.legajo.worm.store.WormKind;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tombstones and actas, which the database keeps forever and unchanged. */
@ApplicationScoped
public class InstrumentStore extends OriginalStore {
  public InstrumentStore() {
    super("actas", "json", WormKind.ACTA);
  }

  public void add(Tombstone tombstone) {
    sql.of(
            "INSERT INTO tombstones (expediente_id, lote_id, body) VALUES (:expedienteId, :loteId, :body)")
        .bindFields(tombstone)
        .bind("body", Json.write(tombstone))
        .update();
  }

  public List<Tombstone> tombstonesAfter(@Nullable ExpedienteId after, int limit) {
    return sql.of("SELECT body FROM tombstones WHERE {filters} ORDER BY expediente_id LIMIT :limit")
        .filter("expediente_id > :after", "after", after)
        .bind("limit", limit)
        .list(row -> row.json("body", Tombstone.class));
  }

  public Optional<Tombstone> tombstone(ExpedienteId expediente) {
    return sql.of("SELECT body FROM tombstones WHERE expediente_id = :id")
        .bind("id", expediente)
        .first(row -> row.json("body", Tombstone.class));
  }

  public void add(LoteId lote, IssuedActa acta) {
    sql.of("INSERT INTO actas (id, lote_id, json) VALUES (:id, :lote, :json)")
        .bind("id", acta.id())
        .bind("lote", lote)
        .bind("json", acta.json().value())
        .update();
  }

  public Optional<IssuedActa> acta(LoteId lote) {
    return sql.of("SELECT * FROM actas WHERE lote_id = :lote")
        .bind("lote", lote)
        .first(IssuedActa.class);
  }
}
