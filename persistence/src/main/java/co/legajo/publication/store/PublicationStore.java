package co.legajo.publication.store;

import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;

/** Publishes documents. Triggers and the {@code open_*} views withdraw them when they must. */
@ApplicationScoped
public class PublicationStore {
  /** The documents that may be published and are not, or are published in an outdated form. */
  private static final String PENDING =
      """
      SELECT p.radicado_id, p.expediente_id, wanted.*
      FROM publishable_documents p
      CROSS JOIN LATERAL (
        SELECT CASE WHEN NOT p.original THEN p.approved_id END AS version_id,
          coalesce(max(orden), 0) AS last_anexo
        FROM anexos
        WHERE radicado_id = p.radicado_id AND p.original) wanted
      WHERE {filters} AND NOT EXISTS (
        SELECT FROM published_documents d
        WHERE (d.radicado_id, d.expediente_id, d.last_anexo) = (p.radicado_id, p.expediente_id, wanted.last_anexo)
          AND d.version_id IS NOT DISTINCT FROM wanted.version_id AND NOT d.withdrawn)
      """;

  private static final String OPEN =
      """
      INSERT INTO published_documents (radicado_id, expediente_id, version_id, last_anexo)
      %s
      ON CONFLICT (radicado_id, expediente_id) DO UPDATE
      SET (version_id, last_anexo, withdrawn, changed_at) =
        (excluded.version_id, excluded.last_anexo, false, excluded.changed_at)
      RETURNING radicado_id
      """
          .formatted(PENDING);

  @Inject Sql sql;

  /** False if it was published already. */
  public boolean publish(ExpedienteId id, Instant now) {
    return sql.of(
                """
                INSERT INTO publications (expediente_id, published_at)
                VALUES (:id, :now)
                ON CONFLICT DO NOTHING
                """)
            .bind("id", id)
            .bind("now", now)
            .update()
        > 0;
  }

  /** False if it was not published. */
  public boolean withdraw(ExpedienteId id) {
    return sql.of("DELETE FROM publications WHERE expediente_id = :id").bind("id", id).update() > 0;
  }

  public List<ExpedienteId> withdrawAll() {
    return sql.of("DELETE FROM publications RETURNING expediente_id")
        .ids("expediente_id", ExpedienteId::new);
  }

  /** Gives the radicados of which something new was opened. */
  public List<RadicadoId> openDocuments(ExpedienteId id) {
    return sql.of(OPEN)
        .filter("p.expediente_id = :id", "id", id)
        .ids("radicado_id", RadicadoId::new);
  }

  /** In every published expediente that holds the radicado. */
  public void openVersion(RadicadoId id) {
    sql.of(OPEN).filter("p.radicado_id = :id AND NOT p.original", "id", id).any();
  }

  public PublicationView view(ExpedienteId id) {
    return sql.of(
            """
            SELECT true AS publicado, published_at AS publicado_at,
              (SELECT count(*) FROM open_documents WHERE expediente_id = :id) AS documentos,
              (SELECT count(*) FROM (%s) pending) AS pendientes
            FROM open_expedientes
            WHERE expediente_id = :id
            """
                .formatted(PENDING))
        .filter("p.expediente_id = :id", "id", id)
        .first(PublicationView.class)
        .orElse(new PublicationView(false, null, 0, 0));
  }
}
