package co.legajo.correspondence.store;

import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.Sql;
import co.legajo.records.store.Party;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds what a person has filed: their open petitions, and what came since they were asked for
 * papers.
 */
@ApplicationScoped
public class SenderFilingStore {
  /**
   * That {@code l} was filed after the petition {@code r} last asked for papers, and nobody has
   * reviewed it. Mail with no trámite is automatic, and does not count.
   */
  static final String UNREVIEWED =
      """
      l.tipo = 'entrada' AND l.estado = 'radicado' AND l.id <> r.id
      AND (l.request_id IS NOT NULL OR l.recibido_el IS NULL)
      AND l.radicado_at >= (SELECT max(emitido_at) FROM term_notices WHERE radicado_id = r.id AND tipo = 'requerimiento')
      AND NOT EXISTS (SELECT FROM reviewed_filings WHERE radicado_id = r.id AND posterior_id = l.id)
      """;

  /**
   * That the sender in {@code c} may be a given party, so that the others are never loaded. Text
   * that is not ASCII once its accents are removed always passes: Java may fold it differently.
   */
  private static final String RESEMBLES =
      """
      EXISTS (SELECT FROM regexp_replace(normalize(concat_ws(' ', c.remitente ->> 'nombre', c.remitente ->> 'organizacion', c.remitente ->> 'email',
                  regexp_replace(c.remitente ->> 'identificacion', '[^0-9]', '', 'g')), NFD), '[\\u0300-\\u036f]', '', 'g') AS known
              WHERE known ~ '[^ -~]' OR EXISTS (SELECT FROM unnest(:clues::text[]) clue WHERE strpos(lower(known COLLATE "C"), clue) > 0))
      """;

  @Inject Sql sql;

  /** A later filing; it is {@code attached} if it accompanies the petition, whoever sent it. */
  public record LaterFiling(RadicadoId id, boolean attached, @Nullable Party remitente) {}

  /**
   * Those that accompany the petition, or whose sender has one of the clues. Oldest first, and
   * without the papers of other petitions.
   */
  public List<LaterFiling> unreviewed(RadicadoId petition, Set<String> clues) {
    return sql.of(
            """
            SELECT l.id, c.remitente, own.radicado_id IS NOT NULL AS attached
            FROM radicados r
            JOIN radicados l ON %s
            JOIN radicado_contents c ON c.id = l.id
            LEFT JOIN companions own ON own.radicado_id = r.id AND own.companion_id = l.id
            WHERE r.id = :id
              AND (own.radicado_id IS NOT NULL OR (NOT EXISTS (SELECT FROM companions WHERE companion_id = l.id AND completes) AND %s))
            ORDER BY l.seq
            """
                .formatted(UNREVIEWED, RESEMBLES))
        .bind("id", petition)
        .bindAll("clues", clues)
        .list(LaterFiling.class);
  }

  public void markReviewed(RadicadoId petition, RadicadoId later) {
    sql.of("INSERT INTO reviewed_filings VALUES (:id, :later) ON CONFLICT DO NOTHING")
        .bind("id", petition)
        .bind("later", later)
        .update();
  }

  /**
   * The senders of open petitions who have one of the clues. OFFSET 0 keeps the planner from
   * testing every sender of the register first.
   */
  public List<Party> openPetitioners(Set<String> clues) {
    return sql.of(
            """
            SELECT DISTINCT c.remitente
            FROM radicados r, LATERAL (SELECT remitente FROM radicado_contents WHERE id = r.id OFFSET 0) c
            WHERE %s AND r.tipo_peticion IS NOT NULL AND c.remitente IS NOT NULL AND %s
            """
                .formatted(InboxStore.OPEN, RESEMBLES))
        .bindAll("clues", clues)
        .list(row -> row.json("remitente", Party.class));
  }
}
