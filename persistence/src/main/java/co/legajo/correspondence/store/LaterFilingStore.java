package co.legajo.correspondence.store;

import co.legajo.content.store.RadicadoId;
import co.legajo.filing.store.Party;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What has come in since a petitioner was asked for papers, and may be them. */
@ApplicationScoped
public class LaterFilingStore {
  /**
   * That {@code l} came after the last request of the petition {@code r}, and nobody has reviewed
   * it. Mail with no trámite is a machine's.
   */
  static final String UNREVIEWED =
      """
      l.tipo = 'entrada' AND l.estado = 'radicado' AND l.id <> r.id
      AND (l.request_id IS NOT NULL OR l.recibido_el IS NULL)
      AND l.radicado_at >= (SELECT max(emitido_at) FROM term_notices WHERE radicado_id = r.id AND tipo = 'requerimiento')
      AND NOT EXISTS (SELECT FROM reviewed_filings WHERE radicado_id = r.id AND posterior_id = l.id)
      """;

  @Inject Sql sql;

  /** A later filing; it is {@code attached} if it accompanies the petition, whoever sent it. */
  public record LaterFiling(RadicadoId id, boolean attached, @Nullable Party remitente) {}

  /** Oldest first, without the papers of other petitions. */
  public List<LaterFiling> unreviewed(RadicadoId petition) {
    return sql.of(
            """
            SELECT l.id, c.remitente, own.radicado_id IS NOT NULL AS attached
            FROM radicados r
            JOIN radicados l ON %s
            JOIN radicado_contents c ON c.id = l.id
            LEFT JOIN companions own ON own.radicado_id = r.id AND own.companion_id = l.id
            WHERE r.id = :id
              AND (own.radicado_id IS NOT NULL OR NOT EXISTS (SELECT FROM companions WHERE companion_id = l.id AND completes))
            ORDER BY l.seq
            """
                .formatted(UNREVIEWED))
        .bind("id", petition)
        .list(
            row ->
                new LaterFiling(
                    new RadicadoId(row.uuid("id")),
                    row.flag("attached"),
                    row.optionalJson("remitente", Party.class)));
  }

  public void markReviewed(RadicadoId petition, RadicadoId later) {
    sql.of("INSERT INTO reviewed_filings VALUES (:id, :later) ON CONFLICT DO NOTHING")
        .bind("id", petition)
        .bind("later", later)
        .update();
  }
}
