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
  /** A row for each spelling. The keys are slow to work out, so they are not for each file. */
  private static final String SPELLINGS =
      """
      SELECT w.*, d.codigo AS dependencia, shelf_key(w.caja) AS box_key,
        concat_ws(' ', shelf_key(d.codigo), d.id, shelf_key(w.caja), w.fase, cells_digest(w.ubicacion)) COLLATE "C" AS position
      FROM (
        SELECT coalesce(e.heir_id, s.dependencia_id) AS office_id, e.fase, c.caja, c.ubicacion, array_agg(e.id ORDER BY e.id) AS files
        FROM expediente_contents c
        JOIN expedientes e USING (id)
        JOIN subseries s ON s.id = e.subserie_id
        WHERE c.box_id IS NULL AND c.caja IS NOT NULL AND e.soporte <> 'electronico' AND {filters}
        GROUP BY 1, 2, 3, 4) w
      JOIN dependencias d ON d.id = w.office_id
      """;

  @Inject Sql sql;

  /** By office and number. */
  public Page<WrittenBox> page(@Nullable String office, Visibility visibility, PageRequest page) {
    Query query =
        sql.of(
            """
            WITH spelling AS MATERIALIZED (%s)
            SELECT w.*, (SELECT id FROM boxes WHERE dependencia_id = w.office_id AND shelf_key(numero) = w.box_key) AS caja_id
            FROM (
              SELECT DISTINCT ON (position) position, office_id, dependencia, fase, box_key, files[1] AS id, caja, ubicacion,
                sum(cardinality(files)) OVER (PARTITION BY position) AS carpetas
              FROM spelling
              WHERE box_key <> '' AND (:after::text IS NULL OR position > :after::text)
              ORDER BY position, files[1]
              LIMIT :limit) w
            ORDER BY position
            """
                .formatted(SPELLINGS));
    return visibility
        .restrict(query, "e")
        .filter(
            "coalesce(e.heir_id, s.dependencia_id) = (SELECT id FROM dependencias WHERE codigo = :office::text)",
            "office",
            office)
        .bind("after", ShelfOrder.cursorOf(page))
        .page(page, "position", WrittenBox.class);
  }

  /** Every expediente that is written as in the same box as this one, whoever may see it. */
  public List<ExpedienteId> with(ExpedienteId one) {
    return sql.of(
            """
            WITH spelling AS (%s)
            SELECT unnest(files) AS id FROM spelling
            WHERE box_key <> '' AND position = (SELECT position FROM spelling WHERE :id = ANY (files))
            """
                .formatted(SPELLINGS))
        .filter(
            "shelf_key(c.caja) = (SELECT shelf_key(caja) FROM expediente_contents WHERE id = :id)",
            "id",
            one)
        .ids("id", ExpedienteId::new);
  }
}
