package co.legajo.records.store;

import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which records are in which expedientes. Where it says radicado, a documento counts too. */
@ApplicationScoped
public class LinkStore {
  /** An expediente keeps a radicado while it links it, or lists it in any version of its index. */
  public static final String KEEPING =
      """
      (SELECT l.expediente_id, l.radicado_id, l.unlinked_at IS NULL AS linked
       FROM expediente_links l
       WHERE l.unlinked_at IS NULL
          OR EXISTS (SELECT FROM expediente_indices i
                     WHERE i.expediente_id = l.expediente_id AND l.radicado_id = ANY (i.radicados)))
      """;

  @Inject Sql sql;

  /** A radicado of one expediente that another keeps too. */
  public record Shared(ExpedienteId expediente, RadicadoId radicado, ExpedienteId other) {}

  /** Tells whether the link is new. */
  public boolean link(ExpedienteId expediente, RadicadoId radicado, Instant now) {
    return sql.of(
                """
            INSERT INTO expediente_links (expediente_id, radicado_id, linked_at)
            VALUES (:expediente, :radicado, :now)
            ON CONFLICT DO NOTHING
            """)
            .bind("expediente", expediente)
            .bind("radicado", radicado)
            .bind("now", now)
            .update()
        == 1;
  }

  public boolean unlink(ExpedienteId expediente, RadicadoId radicado, Instant now) {
    return sql.of(
                """
            UPDATE expediente_links
            SET unlinked_at = :now
            WHERE expediente_id = :expediente AND radicado_id = :radicado AND unlinked_at IS NULL
            """)
            .bind("expediente", expediente)
            .bind("radicado", radicado)
            .bind("now", now)
            .update()
        == 1;
  }

  public void unlinkEverywhere(List<RadicadoId> radicados, Instant now) {
    sql.of(
            "UPDATE expediente_links SET unlinked_at = :now WHERE radicado_id = ANY (:ids::uuid[]) AND unlinked_at IS NULL")
        .bindAll("ids", radicados)
        .bind("now", now)
        .update();
  }

  public void endByDisposal(ExpedienteId expediente, Instant now) {
    sql.of(
            """
        UPDATE expediente_links
        SET unlinked_at = :now, ended_by_disposal = true
        WHERE expediente_id = :expediente AND unlinked_at IS NULL
        """)
        .bind("expediente", expediente)
        .bind("now", now)
        .update();
  }

  /** In the order in which they were linked. */
  public List<RadicadoId> linkedTo(Collection<ExpedienteId> expedientes) {
    return sql.of(
            """
        SELECT radicado_id
        FROM expediente_links
        WHERE expediente_id = ANY (:ids::uuid[]) AND unlinked_at IS NULL
        ORDER BY seq
        """)
        .bindAll("ids", expedientes)
        .ids("radicado_id", RadicadoId::new);
  }

  /** The visible ones that have a number, in the order in which they were linked. */
  public Page<RadicadoId> page(ExpedienteId expediente, Visibility visibility, PageRequest page) {
    return visibility
        .restrict(
            sql.of(
                """
                SELECT l.radicado_id, l.seq
                FROM expediente_links l
                JOIN radicados r ON r.id = l.radicado_id
                WHERE l.expediente_id = :id AND l.unlinked_at IS NULL AND NOT l.documento AND r.estado <> 'eliminado' AND {filters}
                ORDER BY l.seq
                LIMIT :limit
                """),
            "r")
        .bind("id", expediente)
        .filter("l.seq > :after", "after", page.afterNumber())
        .page(page, "seq", row -> new RadicadoId(row.uuid("radicado_id")));
  }

  public List<RadicadoId> kept(ExpedienteId expediente) {
    return sql.of("SELECT radicado_id FROM " + KEEPING + " k WHERE expediente_id = :id")
        .bind("id", expediente)
        .ids("radicado_id", RadicadoId::new);
  }

  /**
   * The radicados whose fate goes with an expediente's: those it links, and those that outlived a
   * destroyed expediente and that its index lists. One that was merely taken out of it is neither.
   */
  public List<RadicadoId> bound(ExpedienteId expediente) {
    return sql.of(
            "SELECT DISTINCT k.radicado_id FROM "
                + KEEPING
                + """
         k
        WHERE k.expediente_id = :id
          AND (k.linked OR EXISTS (SELECT FROM expediente_links WHERE radicado_id = k.radicado_id AND ended_by_disposal))
        ORDER BY k.radicado_id
        """)
        .bind("id", expediente)
        .ids("radicado_id", RadicadoId::new);
  }

  public List<ExpedienteId> keepersOf(Collection<RadicadoId> radicados) {
    return sql.of(
            "SELECT DISTINCT expediente_id FROM "
                + KEEPING
                + " k WHERE radicado_id = ANY (:ids::uuid[])")
        .bindAll("ids", radicados)
        .ids("expediente_id", ExpedienteId::new);
  }

  public List<Shared> sharedBy(Collection<ExpedienteId> expedientes) {
    return sql.of(
            """
        SELECT DISTINCT own.expediente_id, own.radicado_id, other.expediente_id AS other_id
        FROM %1$s own
        JOIN %1$s other ON other.radicado_id = own.radicado_id AND other.expediente_id <> own.expediente_id
        WHERE own.expediente_id = ANY (:ids::uuid[])
        ORDER BY 1, 2, 3
        """
                .formatted(KEEPING))
        .bindAll("ids", expedientes)
        .list(Shared.class);
  }

  /** The open expedientes that link a radicado, in the order of their ids. */
  public List<ExpedienteId> openWith(RadicadoId radicado) {
    return sql.of(
            """
            SELECT e.id
            FROM expediente_links l
            JOIN expedientes e ON e.id = l.expediente_id
            WHERE l.radicado_id = :id AND l.unlinked_at IS NULL AND e.estado = 'abierto'
            ORDER BY e.id
            """)
        .bind("id", radicado)
        .ids("id", ExpedienteId::new);
  }

  public boolean inClosedExpediente(RadicadoId radicado) {
    return sql.of(
            """
        SELECT
        FROM expediente_links l
        JOIN expedientes e ON e.id = l.expediente_id
        WHERE l.radicado_id = :id AND l.unlinked_at IS NULL AND e.estado <> 'abierto'
        """)
        .bind("id", radicado)
        .any();
  }

  /**
   * Whether an expediente that keeps it is being destroyed. A companion that no expediente keeps
   * follows its principal.
   */
  public boolean beingDestroyed(RadicadoId radicado) {
    return !beingDestroyed(List.of(radicado)).isEmpty();
  }

  /** Those of the radicados of which that is so. */
  public List<RadicadoId> beingDestroyed(Collection<RadicadoId> radicados) {
    return sql.of(
            """
            WITH RECURSIVE tied (asked, id) AS (
              SELECT id, id FROM unnest(:ids::uuid[]) id
              UNION
              SELECT tied.asked, c.radicado_id
              FROM companions c
              JOIN tied ON tied.id = c.companion_id
              WHERE NOT EXISTS (SELECT FROM %1$s k WHERE k.radicado_id = tied.id))
            SELECT asked
            FROM tied
            WHERE id IN (SELECT k.radicado_id
                         FROM %1$s k
                         JOIN expedientes e ON e.id = k.expediente_id
                         WHERE k.radicado_id = ANY (ARRAY(SELECT id FROM tied)) AND e.estado = 'en_eliminacion')
            """
                .formatted(KEEPING))
        .bindAll("ids", radicados)
        .ids("asked", RadicadoId::new);
  }

  public void requireNotBeingDestroyed(RadicadoId radicado) {
    if (beingDestroyed(radicado)) {
      throw Problem.conflict(
          "disposicion_en_curso", "El radicado pertenece a un expediente que se está eliminando.");
    }
  }

  /** Those that it links and have a number, in the order in which they were linked. */
  public List<RadicadoId> radicadosOf(ExpedienteId expediente) {
    return sql.of(
            "SELECT radicado_id FROM expediente_links WHERE expediente_id = :id AND unlinked_at IS NULL AND NOT documento ORDER BY seq")
        .bind("id", expediente)
        .ids("radicado_id", RadicadoId::new);
  }

  /** False if the radicado is not in the expediente. */
  public boolean classify(ExpedienteId expediente, RadicadoId radicado, @Nullable String tipo) {
    return sql.of(
                "UPDATE expediente_links SET tipo_documental = :tipo WHERE expediente_id = :expediente AND radicado_id = :radicado AND unlinked_at IS NULL")
            .bind("expediente", expediente)
            .bind("radicado", radicado)
            .bind("tipo", tipo)
            .update()
        == 1;
  }

  /** In the original order, without excluded documentos or replaced versions. */
  public List<FiledDocument> documentsOf(ExpedienteId expediente) {
    return sql.of(
            """
            SELECT l.radicado_id, r.numero, a.file, a.paginas, d.folios, coalesce(d.origen, 'electronico') AS origen,
                   CASE WHEN l.documento THEN (SELECT asunto FROM radicado_contents WHERE id = r.id) ELSE a.nombre END AS nombre,
                   coalesce(d.tipo_documental, l.tipo_documental, a.tipo_documental) AS tipo_documental,
                   coalesce(d.fecha_documento, (coalesce(a.anexado_at, r.radicado_at) AT TIME ZONE :zone)::date) AS created,
                   (greatest(l.linked_at, a.anexado_at) AT TIME ZONE :zone)::date AS incorporated
            FROM expediente_links l
            JOIN radicados r ON r.id = l.radicado_id
            LEFT JOIN documentos d ON d.id = r.id
            LEFT JOIN LATERAL (SELECT *, %s AS file FROM anexos WHERE radicado_id = r.id AND NOT replaced OFFSET 0) a ON true
            WHERE l.expediente_id = :id AND l.unlinked_at IS NULL AND (NOT l.documento OR r.estado = 'radicado')
            ORDER BY place_in_expediente(coalesce(d.fecha_documento, (r.radicado_at AT TIME ZONE :zone)::date), l.seq), a.orden
            """
                .formatted(RadicadoTextStore.FILE_AS_JSON))
        .bind("id", expediente)
        .list(FiledDocument.class);
  }
}
