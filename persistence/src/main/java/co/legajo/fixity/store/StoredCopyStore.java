package co.legajo.fixity.store;

import co.legajo.content.store.FileRowStore;
import co.legajo.content.store.RadicadoId;
import co.legajo.damage.store.StoredCopy;
import co.legajo.kernel.store.Identifier;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Row;
import co.legajo.kernel.store.Sql;
import co.legajo.records.store.RadicadoStore;
import co.legajo.records.store.Visibility;
import co.legajo.worm.store.CopyId;
import co.legajo.worm.store.TransferLock;
import co.legajo.worm.store.WormObject;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything that fixity rereads in the current schema, in the order of its latest check. It leaves
 * out what is not stored yet, and what a destruction has taken. Times are real.
 */
@ApplicationScoped
public class StoredCopyStore {
  private static final String OBJECTS =
      """
      SELECT id, owner_id, tipo, source_id, sha256, tamano, version_id, locked_through, checked_at,
        intact, disposed, false AS copied
      FROM worm_objects
      """;
  private static final String FILES =
      """
      SELECT id, radicado_id, 'anexo'::text, NULL::uuid, sha256, tamano, ''::text, NULL::date,
        checked_at, intact, disposed, copied
      FROM anexos
      UNION ALL
      SELECT id, f.radicado_id, 'version_publica', NULL, v.sha256, tamano, '', NULL,
        checked_at, intact, disposed, copied
      FROM public_version_contents f
      JOIN public_versions v USING (id)
      UNION ALL
      SELECT id, radicado_id, 'respuesta_renovada', NULL, sha256, tamano, '', NULL,
        checked_at, intact, disposed, copied
      FROM answer_renewals
      """;

  /** Whether the file {@code c} is in a package that can repair it. */
  private static final String PACKAGED =
      """
      EXISTS (SELECT FROM aip_parts p
              JOIN worm_objects w ON w.source_id = p.aip_id AND w.tipo = 'aip'
              WHERE p.file_id = c.id AND w.version_id IS NOT NULL AND NOT w.disposed AND w.intact IS NOT FALSE)
      """;

  @Inject Sql sql;
  @Inject FileRowStore files;
  @Inject RadicadoStore radicados;
  @Inject TransferLock transfers;

  /** How many copies there are, and of what size in all. */
  public record Volume(long copies, long bytes) {}

  /** Counts of copies by their latest check, and of the files that lack a second copy. */
  public record CopyHealth(
      long integras, long sinRevisar, long danadas, long bytes, long sinSegundaCopia) {}

  /** An entity's copies, but for those of the records that are not visible. */
  public CopyHealth health(Visibility visibility) {
    Query query =
        select(
            """
            count(*) FILTER (WHERE intact) AS integras, count(*) - count(intact) AS sin_revisar,
            count(*) FILTER (WHERE NOT intact) AS danadas, coalesce(sum(tamano), 0) AS bytes,
            count(*) FILTER (WHERE source_id IS NULL AND NOT copied AND NOT %s) AS sin_segunda_copia
            """
                .formatted(PACKAGED),
            "");
    for (String owners : List.of("radicados", "expedientes")) {
      query.where(
          "NOT EXISTS (SELECT FROM %s o WHERE o.id = c.owner_id AND (%s) IS NOT TRUE)"
              .formatted(owners, visibility.condition(query, "o")));
    }
    return query.one(CopyHealth.class);
  }

  public Volume uncheckedSince(Instant time) {
    return select("count(*) AS copies, coalesce(sum(tamano), 0) AS bytes", "")
        .filter("checked_at < :time", "time", time)
        .one(Volume.class);
  }

  /** Those checked longest ago come first. It goes on from the copy {@code after}. */
  public List<StoredCopy> uncheckedSince(Instant time, @Nullable StoredCopy after, int limit) {
    Query query =
        select("*", "ORDER BY checked_at, id LIMIT :limit")
            .filter("checked_at < :time", "time", time)
            .bind("limit", limit);
    if (after != null) {
      query.filter("(checked_at, id) > (:at, :id)", "at", after.checkedAt()).bind("id", after.id());
    }
    return query.list(StoredCopyStore::copy);
  }

  public List<CopyId> damagedSince(Instant time) {
    return select("id", "ORDER BY id")
        .filter("NOT intact AND checked_at >= :time", "time", time)
        .ids("id", CopyId::new);
  }

  /** Takes the lock that a copy's destruction takes, and gives the copy as it is then. */
  public Optional<StoredCopy> lock(CopyId id) {
    Identifier owner = find(id).map(StoredCopy::ownerId).orElse(null);
    if (owner instanceof RadicadoId radicado) {
      radicados.lock(List.of(radicado));
    } else if (owner != null) {
      transfers.take(owner);
    }
    return find(id);
  }

  public List<StoredCopy> all(Collection<? extends Identifier> ids) {
    return select("*", "ORDER BY id")
        .where("id = ANY (:ids::uuid[])")
        .bindAll("ids", ids)
        .list(StoredCopyStore::copy);
  }

  /** Those of the files that lack a second copy, or have one that a package has made needless. */
  public List<StoredCopy> unsettled(Collection<? extends Identifier> ids) {
    return select("*", "ORDER BY id")
        .where("id = ANY (:ids::uuid[]) AND source_id IS NULL AND copied = " + PACKAGED)
        .bindAll("ids", ids)
        .list(StoredCopyStore::copy);
  }

  public boolean reliesOnSecondCopy(CopyId file) {
    return select("id", "").filter("id = :id AND copied AND NOT " + PACKAGED, "id", file).any();
  }

  /** Skips a locked row, such as one being destroyed. At worst it is checked again sooner. */
  public void checked(Collection<CopyId> ids, boolean intact) {
    for (String table : tables()) {
      sql.of(
              """
              UPDATE %1$s SET checked_at = now(), intact = :intact
              WHERE id IN (SELECT id FROM %1$s WHERE id = ANY (:ids::uuid[]) FOR NO KEY UPDATE SKIP LOCKED)
              """
                  .formatted(table))
          .bindAll("ids", ids)
          .bind("intact", intact)
          .update();
    }
  }

  public void disposed(List<String> ids) {
    for (String table : tables()) {
      sql.of("UPDATE " + table + " SET disposed = true WHERE id = ANY (:ids::uuid[])")
          .bindAll("ids", ids)
          .update();
    }
  }

  private Optional<StoredCopy> find(Identifier id) {
    return select("*", "").filter("id = :id", "id", id).first(StoredCopyStore::copy);
  }

  /** The platform has no files. */
  private List<String> tables() {
    List<String> fileTables = sql.inEntity() ? files.preserved() : List.of();
    return Stream.concat(Stream.of("worm_objects"), fileTables.stream()).toList();
  }

  private Query select(String columns, String ending) {
    return sql.of(
        "SELECT %s FROM (%s) c WHERE version_id IS NOT NULL AND NOT disposed AND {filters} %s"
            .formatted(columns, sql.inEntity() ? OBJECTS + "UNION ALL " + FILES : OBJECTS, ending));
  }

  private static StoredCopy copy(Row row) {
    return new StoredCopy(
        new CopyId(row.uuid("id")),
        row.uuid("owner_id"),
        row.text("tipo"),
        row.text("sha256"),
        row.number("tamano"),
        row.optionalUuid("source_id") == null ? null : row.as(WormObject.class),
        row.optionalDate("locked_through"),
        row.instant("checked_at"),
        row.optionalText("intact") == null ? null : row.flag("intact"),
        row.flag("copied"));
  }
}
