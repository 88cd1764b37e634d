package co.legajo.shelf.store;

import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Depósitos and shelves. */
@ApplicationScoped
public class PlaceStore {
  @Inject Sql sql;

  /** Changes take turns, so that a name that was found free stays free. */
  public void lock() {
    sql.of("SELECT pg_advisory_xact_lock('places'::regclass::oid::bigint)").any();
  }

  /** It cannot be removed before the commit. */
  public Optional<Place> hold(PlaceId id) {
    sql.of("SELECT FROM places WHERE id = :id FOR KEY SHARE").bind("id", id).any();
    return sql.of("SELECT * FROM named_places WHERE id = :id").bind("id", id).first(Place.class);
  }

  /** The place that a request's field names. */
  public Place named(PlaceId id, String field) {
    return hold(id).orElseThrow(() -> Problem.invalid(field, "no es un depósito ni un estante"));
  }

  /** Whatever the case, accents, punctuation or leading zeros of its name. */
  public Optional<Place> called(@Nullable PlaceId deposito, String nombre) {
    return sql.of(
            "SELECT * FROM named_places WHERE deposito_id IS NOT DISTINCT FROM :deposito::uuid AND shelf_key(nombre) = shelf_key(:nombre::text)")
        .bind("deposito", deposito)
        .bind("nombre", nombre)
        .first(Place.class);
  }

  /** Each depósito, and then its shelves. */
  public Page<Place> page(PageRequest page) {
    Query query =
        sql.of("SELECT * FROM named_places WHERE {filters} ORDER BY position LIMIT :limit");
    return ShelfOrder.after(page, query, "position").page(page, "position", Place.class);
  }

  public void save(PlaceId id, @Nullable PlaceId deposito, String nombre) {
    sql.of(
            "INSERT INTO places (id, deposito_id, nombre) VALUES (:id, :deposito, :nombre) ON CONFLICT (id) DO UPDATE SET nombre = excluded.nombre")
        .bind("id", id)
        .bind("deposito", deposito)
        .bind("nombre", nombre)
        .update();
  }

  /** Tells whether it was removed, which it is not while it has a shelf or a box. */
  public boolean removeIfEmpty(PlaceId id) {
    sql.of("SELECT FROM places WHERE id = :id FOR UPDATE").bind("id", id).any();
    return sql.of(
                """
                DELETE FROM places
                WHERE id = :id AND NOT EXISTS (SELECT FROM places WHERE deposito_id = :id)
                  AND NOT EXISTS (SELECT FROM boxes WHERE place_id = :id)
                """)
            .bind("id", id)
            .update()
        == 1;
  }
}
