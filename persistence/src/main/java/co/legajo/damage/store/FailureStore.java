package co.legajo.damage.store;

import co.legajo.content.store.FileRowStore;
import co.legajo.kernel.store.Identifier;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Sql;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.kernel.store.Uuids;
import co.legajo.worm.store.Dano;
import co.legajo.worm.store.WormObject;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Findings of damage. A copy that stays damaged keeps its one row, however often it is checked. */
@ApplicationScoped
public class FailureStore {
  private static final String VIEW =
      """
      SELECT *, copy_id AS objeto_id, owner_id AS pertenece_a, detected_at AS detectado_at, ended_at AS resuelto_at
      FROM fixity_failures
      """;

  @Inject Sql sql;
  @Inject FileRowStore files;

  /** The failures ever found, and those that are still open. */
  public record Totals(long found, long unrepaired) {}

  public FailureId add(StoredCopy copy, Lugar lugar, Dano dano) {
    FailureId id = new FailureId(Uuids.next());
    sql.of(
            """
            INSERT INTO fixity_failures (id, copy_id, owner_id, tipo, lugar, dano, estado)
            VALUES (:failure, :id, :owner, :tipo, :lugar, :dano, 'detectado')
            """)
        .bindFields(copy)
        .bind("failure", id)
        .bind("lugar", lugar)
        .bind("dano", dano)
        .update();
    return id;
  }

  public void move(FailureId id, EstadoFallo estado) {
    sql.of(
            """
            UPDATE fixity_failures
            SET estado = :estado, ended_at = CASE WHEN :estado::text <> 'sin_copia' THEN clock_timestamp() END
            WHERE id = :id
            """)
        .bind("id", id)
        .bind("estado", estado)
        .update();
  }

  public List<FixityFailure> of(Collection<? extends Identifier> copies) {
    return sql.of(VIEW + "WHERE copy_id = ANY (:ids::uuid[]) ORDER BY id")
        .bindAll("ids", copies)
        .list(FixityFailure.class);
  }

  public List<FixityFailure> openOf(Collection<? extends Identifier> copies) {
    return of(copies).stream().filter(failure -> failure.resueltoAt() == null).toList();
  }

  /** Empty if the copy is not stored yet, or a destruction has taken it. */
  public Optional<Identifier> ownerOf(Identifier copy) {
    return sql.of(
            "SELECT * FROM worm_objects WHERE id = :id AND version_id IS NOT NULL AND NOT disposed")
        .bind("id", copy)
        .first(row -> row.as(WormObject.class).kind().owner(row.uuid("owner_id")))
        .or(() -> files.radicadoOf(copy));
  }

  /** Newest first. */
  public Page<FixityFailure> page(@Nullable EstadoFallo estado, PageRequest page) {
    return sql.of(VIEW + "WHERE {filters} ORDER BY id DESC LIMIT :limit")
        .filter("estado = :estado", "estado", estado)
        .filter("id < :after", "after", page.afterId())
        .page(page, "id", FixityFailure.class);
  }

  /** Ends an entity's open failures whose copies have been destroyed. */
  public void endDestroyed() {
    Query query =
        sql.of(
            "UPDATE fixity_failures f SET estado = 'eliminado', ended_at = now() WHERE ended_at IS NULL AND {filters}");
    Stream.concat(Stream.of("worm_objects"), files.preserved().stream())
        .forEach(
            table ->
                query.where(
                    "NOT EXISTS (SELECT FROM "
                        + table
                        + " WHERE id = f.copy_id AND NOT disposed)"));
    query.update();
  }

  public Totals totals() {
    return sql.of(
            "SELECT count(*) AS found, count(*) - count(ended_at) AS unrepaired FROM fixity_failures")
        .one(Totals.class);
  }

  public void publish(TenantSlug tenant, Totals totals) {
    sql.of(
            """
            INSERT INTO public.fixity_totals (slug, found, unrepaired) VALUES (:slug, :found, :unrepaired)
            ON CONFLICT (slug) DO UPDATE SET (found, unrepaired) = (excluded.found, excluded.unrepaired)
            """)
        .bind("slug", tenant)
        .bindFields(totals)
        .update();
  }
}
