package co.legajo.casefile.store;

import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Sql;
import co.legajo.records.store.Visibility;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;

/** The reserves that have run out and that no archivist has reviewed. */
@ApplicationScoped
public class LapsedReserveStore {
  private static final String LAPSED =
      """
      SELECT record.*, d.codigo AS dependencia
      FROM (SELECT 'radicado' AS clase, id, r.numero, c.asunto AS titulo, r.dependencia_id,
              r.nivel_acceso, r.reserva_hasta, c.fundamento
            FROM radicados r
            JOIN radicado_contents c USING (id)
            UNION ALL
            SELECT 'expediente', e.id, e.numero, c.nombre, s.dependencia_id, e.nivel_acceso, e.reserva_hasta, c.fundamento
            FROM expedientes e
            JOIN expediente_contents c USING (id)
            JOIN subseries s ON s.id = e.subserie_id) record
      JOIN dependencias d ON d.id = record.dependencia_id
      WHERE record.reserva_hasta < :today AND {filters}
      ORDER BY record.id
      LIMIT :limit
      """;

  @Inject Sql sql;

  /** The oldest record first. */
  public Page<LapsedReserve> page(Visibility visibility, PageRequest page) {
    return visibility
        .restrict(sql.of(LAPSED), "record")
        .bind("today", visibility.today())
        .filter("record.id > :after", "after", page.afterId())
        .page(page, "id", LapsedReserve.class);
  }
}
