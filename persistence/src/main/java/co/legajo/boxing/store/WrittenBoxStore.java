package co.legajo.boxing.store;

import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Sql;
import co.legajo.records.store.Visibility;
import co.legajo.shelf.store.ShelfOrder;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the boxes that exist only as free text. */
@ApplicationScoped
public class WrittenBoxStore {
  private static final String WRITTEN =
      """
      SELECT e.id, e.fase, c.caja, c.ubicacion, d.id AS office_id, d.codigo AS dependencia, shelf_key(c.caja) AS box_key,
        concat_ws(' ', shelf_key(d.codigo), d.id, shelf_key(c.caja), e.fase, cells_digest(c.ubicacion)) COLLATE "C" AS position
      FROM expediente_contents c
      JOIN expedientes e USING (id)
      JOIN subseries s ON s.id = e.subserie_id
      JOIN dependencias d ON d.id = coalesce(e.heir_id, s.dependencia_id)
      WHERE c.box_id IS NULL AND c.caja IS NOT NULL AND shelf_key(c.caja) <> '' AND e.soporte <> 'electronico' AND {filters}
      """;

  @Inject Sql sql;

  /** By office and number. */
  public Page<WrittenBox> page(@Nullable String office, Visibility visibility, PageRequest page) {
    Query query =
        sql.of(
            """
            SELECT w.*, (SELECT id FROM boxes WHERE dependencia_id = w.office_id AND shelf_key(numero) = w.box_key) AS caja_id
            FROM (
              SELECT position, office_id, dependencia, fase, box_key, count(*) AS carpetas, (array_agg(id ORDER BY id))[1] AS id,
                (array_agg(caja ORDER BY id))[1] AS caja, (array_agg(ubicacion ORDER BY id))[1] AS ubicacion
              FROM (%s) file
              WHERE :after::text IS NULL OR position > :after::text
              GROUP BY position, office_id, dependencia, fase, box_key
              ORDER BY position
              LIMIT :limit) w
            ORDER BY position
            """
                .formatted(WRITTEN));
    return visibility
        .restrict(query, "e")
        .filter("d.codigo = :office", "office", office)
        .bind("after", ShelfOrder.cursorOf(page))
        .page(page, "position", WrittenBox.class);
  }

  /** Every expediente that is written as in the same box as this one, whoever may see it. */
  public List<ExpedienteId> with(ExpedienteId one) {
    return sql.of(
            "WITH file AS (%s) SELECT id FROM file WHERE position = (SELECT position FROM file WHERE id = :id)"
                .formatted(WRITTEN))
        .filter(
            "shelf_key(c.caja) = (SELECT shelf_key(caja) FROM expediente_contents WHERE id = :id)",
            "id",
            one)
        .ids("id", ExpedienteId::new);
  }
}
