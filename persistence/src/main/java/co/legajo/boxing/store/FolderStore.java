package co.legajo.boxing.store;

import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.store.Sql;
import co.legajo.records.store.Fase;
import co.legajo.shelf.store.BoxId;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which box each expediente's folder is in. Lock the expedientes before changing it. */
@ApplicationScoped
public class FolderStore {
  @Inject Sql sql;

  /** Where a folder is. {@code ubicacion} is its box's place or, failing that, its own text. */
  public record Whereabouts(
      ExpedienteId id,
      @Nullable BoxId boxId,
      @Nullable String caja,
      @Nullable String carpeta,
      @Nullable String ubicacion) {}

  /** Whoever may see them. */
  public List<ExpedienteId> in(Collection<BoxId> boxes) {
    return sql.of(
            "SELECT id FROM expediente_contents WHERE box_id = ANY (:ids::uuid[]) ORDER BY id")
        .bindAll("ids", boxes)
        .ids("id", ExpedienteId::new);
  }

  /** Those in a box that still have an {@code ubicacion} of their own. */
  public List<ExpedienteId> selfPlacedIn(BoxId box) {
    return sql.of(
            "SELECT id FROM expediente_contents WHERE box_id = :box AND ubicacion IS NOT NULL")
        .bind("box", box)
        .ids("id", ExpedienteId::new);
  }

  public boolean holdsAnyOutside(BoxId box, Fase fase) {
    return sql.of(
            "SELECT FROM expediente_contents JOIN expedientes USING (id) WHERE box_id = :box AND fase <> :fase LIMIT 1")
        .bind("box", box)
        .bind("fase", fase)
        .any();
  }

  /** The highest of the folders' numbers that are plain figures, or 0. */
  public int lastNumberIn(BoxId box) {
    return sql.of(
            "SELECT coalesce(max(carpeta::int), 0) AS last FROM expediente_contents WHERE box_id = :box AND carpeta ~ '^[0-9]{1,9}$'")
        .bind("box", box)
        .one(row -> row.integer("last"));
  }

  public List<Whereabouts> of(Collection<ExpedienteId> ids) {
    return sql.of(
            """
            SELECT c.id, c.box_id, c.caja, c.carpeta, coalesce(p.nombre_completo, c.ubicacion) AS ubicacion
            FROM expediente_contents c
            LEFT JOIN boxes b ON b.id = c.box_id
            LEFT JOIN named_places p ON p.id = b.place_id
            WHERE c.id = ANY (:ids::uuid[])
            ORDER BY c.id
            """)
        .bindAll("ids", ids)
        .list(Whereabouts.class);
  }

  /** Each keeps its own {@code ubicacion} only if the box has none. */
  public void put(Collection<ExpedienteId> ids, BoxId box) {
    sql.of(
            """
            UPDATE expediente_contents c
            SET box_id = b.id, caja = b.numero, ubicacion = CASE WHEN b.place_id IS NULL THEN c.ubicacion END
            FROM boxes b
            WHERE b.id = :box AND c.id = ANY (:ids::uuid[])
            """)
        .bind("box", box)
        .bindAll("ids", ids)
        .update();
  }

  public void number(ExpedienteId id, int carpeta) {
    sql.of("UPDATE expediente_contents SET carpeta = :carpeta WHERE id = :id")
        .bind("id", id)
        .bind("carpeta", String.valueOf(carpeta))
        .update();
  }

  public void takeOut(Collection<ExpedienteId> ids) {
    sql.of(
            "UPDATE expediente_contents SET box_id = NULL, caja = NULL, carpeta = NULL WHERE id = ANY (:ids::uuid[])")
        .bindAll("ids", ids)
        .update();
  }
}
