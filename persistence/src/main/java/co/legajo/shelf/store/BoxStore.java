package co.legajo.shelf.store;

import co.legajo.kernel.store.DependenciaId;
import co.legajo.kernel.store.Sql;
import co.legajo.kernel.store.Uuids;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The rows of boxes. Whoever changes one locks its expedientes first. */
@ApplicationScoped
public class BoxStore {
  /** SQL for whether the box {@code b} stands at {@code :place}, or on one of its shelves. */
  public static final String AT_PLACE =
      "b.place_id IN (SELECT id FROM places WHERE :place::uuid IN (id, deposito_id))";

  @Inject Sql sql;

  /**
   * New numbers take turns, so that one that was found free stays free. Take it before any other
   * lock.
   */
  public void lockNumbers() {
    sql.of("SELECT pg_advisory_xact_lock('boxes'::regclass::oid::bigint)").any();
  }

  /** Whether a text has a letter or a digit besides the word "caja". */
  public boolean isNumber(String numero) {
    return sql.of("SELECT WHERE shelf_key(:numero::text) <> ''").bind("numero", numero).any();
  }

  /** The office's box with a number, however it is written. */
  public Optional<BoxId> numbered(DependenciaId office, String numero) {
    return sql.of(
            "SELECT id FROM boxes WHERE dependencia_id = :office AND shelf_key(numero) = shelf_key(:numero::text)")
        .bind("office", office)
        .bind("numero", numero)
        .first(row -> new BoxId(row.uuid("id")));
  }

  public BoxId add(DependenciaId office, String numero, @Nullable PlaceId place) {
    BoxId id = new BoxId(Uuids.next());
    sql.of(
            "INSERT INTO boxes (id, dependencia_id, numero, place_id) VALUES (:id, :office, :numero, :place)")
        .bind("id", id)
        .bind("office", office)
        .bind("numero", numero)
        .bind("place", place)
        .update();
    return id;
  }

  public void lock(Collection<BoxId> ids) {
    sql.of("SELECT FROM boxes WHERE id = ANY (:ids::uuid[]) ORDER BY id FOR UPDATE")
        .bindAll("ids", ids)
        .any();
  }

  /** Its folders follow, by their foreign key. */
  public void renumber(BoxId id, String numero) {
    sql.of("UPDATE boxes SET numero = :numero WHERE id = :id")
        .bind("id", id)
        .bind("numero", numero)
        .update();
  }

  public void move(BoxId id, PlaceId place) {
    sql.of("UPDATE boxes SET place_id = :place WHERE id = :id")
        .bind("id", id)
        .bind("place", place)
        .update();
  }

  public void remove(BoxId id) {
    sql.of("DELETE FROM boxes WHERE id = :id").bind("id", id).update();
  }
}
