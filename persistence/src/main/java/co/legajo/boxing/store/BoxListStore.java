package co.legajo.boxing.store;

import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Sql;
import co.legajo.records.store.Visibility;
import co.legajo.shelf.store.BoxId;
import co.legajo.shelf.store.BoxStore;
import co.legajo.shelf.store.ShelfOrder;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Boxes as a user sees them: their offices' own, and any that holds a file that they may see. */
@ApplicationScoped
public class BoxListStore {
  private static final String POSITION =
      "(concat_ws(' ', shelf_key(d.codigo), d.id, shelf_key(b.numero)) COLLATE \"C\")";

  private static final String FOLDERS =
      "FROM expediente_contents c JOIN expedientes e USING (id) WHERE c.box_id = b.id AND ";

  private static final String VIEW =
      """
      SELECT b.*, b.place_id AS ubicacion_id,
        (SELECT nombre_completo FROM named_places WHERE id = b.place_id) AS ubicacion,
        (SELECT count(*) %1$s {visible}) AS carpetas,
        EXISTS (SELECT %1$s e.fase <> 'gestion') AS transferida
      FROM (
        SELECT b.*, d.codigo AS dependencia, %2$s AS position
        FROM boxes b
        JOIN dependencias d ON d.id = b.dependencia_id
        WHERE (:everyOffice OR d.id = ANY (:offices::uuid[]) OR EXISTS (SELECT %1$s {visible})) AND {filters}
        ORDER BY position
        LIMIT :limit) b
      ORDER BY position
      """
          .formatted(FOLDERS, POSITION);

  @Inject Sql sql;

  /** By office and number. */
  public Page<Box> page(BoxFilter filter, Visibility visibility, PageRequest page) {
    return ShelfOrder.after(page, visible(visibility), POSITION)
        .filter("strpos(shelf_key(b.numero), shelf_key(:q::text)) > 0", "q", filter.q())
        .filter("d.codigo = :office", "office", filter.dependencia())
        .filter(BoxStore.AT_PLACE, "place", filter.ubicacionId())
        .where(filter.sinUbicacion() ? "b.place_id IS NULL" : "true")
        .page(page, "position", Box.class);
  }

  public Box get(BoxId id, Visibility visibility) {
    return all(List.of(id), visibility).orElseThrow(Problem::notFound).get(0);
  }

  /** Empty unless every one of them is visible. */
  public Optional<List<Box>> all(Collection<BoxId> ids, Visibility visibility) {
    List<Box> found =
        visible(visibility)
            .where("b.id = ANY (:ids::uuid[])")
            .bindAll("ids", ids)
            .bind("limit", ids.size())
            .list(Box.class);
    return found.size() < Set.copyOf(ids).size() ? Optional.empty() : Optional.of(found);
  }

  private Query visible(Visibility visibility) {
    // The rule is needed twice, and neither time among the boxes' own filters.
    Query query = sql.of(VIEW.replace("{visible}", visibility.condition(sql.of(""), "e")));
    visibility.condition(query, "e");
    return query
        .bind("everyOffice", visibility.everyOffice())
        .bindAll("offices", visibility.offices());
  }
}
