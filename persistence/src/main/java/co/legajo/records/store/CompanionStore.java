package co.legajo.records.store;

import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/**
 * Companions are the radicados that share the expedientes and the fate of another, their principal.
 * A companion's own companions are its principal's too.
 */
@ApplicationScoped
public class CompanionStore {
  private static final String FAMILY =
      """
      WITH RECURSIVE family (id) AS (
        SELECT companion_id FROM companions WHERE radicado_id = ANY (:ids::uuid[])
        UNION
        SELECT c.companion_id FROM companions c JOIN family f ON f.id = c.radicado_id)
      SELECT r.id
      FROM family
      JOIN radicados r USING (id)
      WHERE r.estado = ANY (:states::text[])
      ORDER BY r.seq
      """;

  @Inject Sql sql;

  public void add(RadicadoId principal, RadicadoId companion) {
    sql.of("INSERT INTO companions VALUES (:principal, :companion) ON CONFLICT DO NOTHING")
        .bind("principal", principal)
        .bind("companion", companion)
        .update();
  }

  public void remove(RadicadoId principal, RadicadoId companion) {
    sql.of("DELETE FROM companions WHERE radicado_id = :principal AND companion_id = :companion")
        .bind("principal", principal)
        .bind("companion", companion)
        .update();
  }

  /**
   * For a radicado that was taken as another petition's missing papers, and turns out to be a
   * petition itself.
   */
  public void withdrawPapers(RadicadoId companion) {
    sql.of("DELETE FROM companions WHERE companion_id = :companion AND completes")
        .bind("companion", companion)
        .update();
  }

  public void markAsPapers(RadicadoId principal, RadicadoId companion) {
    sql.of(
            "UPDATE companions SET completes = true WHERE radicado_id = :principal AND companion_id = :companion")
        .bind("principal", principal)
        .bind("companion", companion)
        .update();
  }

  /** Those that are neither annulled nor destroyed, oldest first. */
  public List<RadicadoId> inForce(RadicadoId principal) {
    return family(List.of(principal), EstadoRadicado.RADICADO);
  }

  /** With the annulled ones, which keep their text. */
  public List<RadicadoId> existing(Collection<RadicadoId> principals) {
    return family(principals, EstadoRadicado.RADICADO, EstadoRadicado.ANULADO);
  }

  /** The radicados, followed by their existing companions. */
  public List<RadicadoId> withCompanions(List<RadicadoId> ids) {
    return Stream.concat(ids.stream(), existing(ids).stream()).distinct().toList();
  }

  /** Those in force that completed a petition, oldest first. */
  public List<RadicadoId> papersOf(RadicadoId principal) {
    return sql.of(
            """
            SELECT r.id
            FROM companions c
            JOIN radicados r ON r.id = c.companion_id
            WHERE c.radicado_id = :id AND c.completes AND r.estado = 'radicado'
            ORDER BY r.seq
            """)
        .bind("id", principal)
        .ids("id", RadicadoId::new);
  }

  /** Those that are not destroyed, oldest first. */
  public List<RadicadoId> principalsOf(RadicadoId companion) {
    return sql.of(
            """
            SELECT r.id
            FROM companions c
            JOIN radicados r ON r.id = c.radicado_id
            WHERE c.companion_id = :id AND r.estado <> 'eliminado'
            ORDER BY r.seq
            """)
        .bind("id", companion)
        .ids("id", RadicadoId::new);
  }

  private List<RadicadoId> family(Collection<RadicadoId> principals, EstadoRadicado... states) {
    return sql.of(FAMILY)
        .bindAll("ids", principals)
        .bindAll("states", List.of(states))
        .ids("id", RadicadoId::new);
  }
}
