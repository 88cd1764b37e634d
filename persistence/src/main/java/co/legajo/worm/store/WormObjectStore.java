package co.legajo.worm.store;

import co.legajo.content.store.WormObjectId;
import co.legajo.kernel.store.Identifier;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/** A row for each object of the WORM store, which is added before its bytes are sent. */
@ApplicationScoped
public class WormObjectStore {
  @Inject Sql sql;

  public void announce(
      WormObjectId id,
      WormKind kind,
      Identifier owner,
      Identifier source,
      String sha256,
      long size) {
    sql.of(
            "INSERT INTO worm_objects (id, tipo, owner_id, source_id, sha256, tamano) VALUES (:id, :kind, :owner, :source, :sha256, :size)")
        .bind("id", id)
        .bind("kind", kind)
        .bind("owner", owner)
        .bind("source", source)
        .bind("sha256", sha256)
        .bind("size", size)
        .update();
  }

  /** Notes the version that holds an object's bytes, and a day through which it is locked. */
  public void locked(WormObjectId id, String version, LocalDate lastDay) {
    sql.of(
            "UPDATE worm_objects SET version_id = :version, locked_through = greatest(locked_through, :day) WHERE id = :id")
        .bind("id", id)
        .bind("version", version)
        .bind("day", lastDay)
        .update();
  }

  /** Shortens the recorded lock of an owner's objects that are marked overlong, and gives them. */
  public List<WormObjectId> cutBack(Identifier owner, LocalDate lastDay) {
    return sql.of(
            "UPDATE worm_objects SET overlong = false, locked_through = :day WHERE owner_id = :owner AND overlong RETURNING id")
        .bind("owner", owner)
        .bind("day", lastDay)
        .ids("id", WormObjectId::new);
  }

  /** Locks the rows too, so that two nodes do not store one object. */
  public List<WormObject> ownedBy(Identifier owner) {
    return sql.of(
            "SELECT * FROM worm_objects WHERE owner_id = :owner ORDER BY id FOR NO KEY UPDATE")
        .bind("owner", owner)
        .list(WormObject.class);
  }

  public void forget(List<String> ids) {
    sql.of("DELETE FROM worm_objects WHERE id = ANY (:ids::uuid[])").bindAll("ids", ids).update();
  }

  /** The object that was announced for a row. */
  public Optional<WormObject> madeFrom(Identifier source) {
    return sql.of("SELECT * FROM worm_objects WHERE source_id = :source")
        .bind("source", source)
        .first(WormObject.class);
  }

  public boolean lockedThrough(WormObjectId id, LocalDate day) {
    return sql.of("SELECT FROM worm_objects WHERE id = :id AND locked_through >= :day")
        .bind("id", id)
        .bind("day", day)
        .any();
  }

  /** Whether a row was announced with this hash. */
  public boolean announced(Identifier source, String sha256) {
    return sql.of("SELECT FROM worm_objects WHERE source_id = :source AND sha256 = :sha256")
        .bind("source", source)
        .bind("sha256", sha256)
        .any();
  }
}
