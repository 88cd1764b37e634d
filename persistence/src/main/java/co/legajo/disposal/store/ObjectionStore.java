package co.legajo.disposal.store;

import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Objections. Lock the lote before changing them. */
@ApplicationScoped
public class ObjectionStore {
  private static final String VIEW =
      """
      SELECT r.id, r.seq, r.numero, r.radicado_at, o.expedientes, o.estado, o.respuesta, o.retirados, fates.*,
        a.username AS respondida_por, o.respondida_at
      FROM objections o
      JOIN radicados r ON r.id = o.radicado_id
      LEFT JOIN accounts a ON a.id = o.respondida_por
      CROSS JOIN LATERAL (
        SELECT coalesce(array_agg(e.numero ORDER BY i.orden) FILTER (WHERE i.resultado IN ('omitido', 'cancelado')), '{}') AS se_conservan,
          coalesce(array_agg(e.numero ORDER BY i.orden) FILTER (WHERE i.resultado NOT IN ('omitido', 'cancelado')), '{}') AS se_eliminan
        FROM lote_items i
        JOIN expedientes e ON e.id = i.expediente_id
        WHERE o.retirados <> '{}' AND i.lote_id = o.lote_id
          AND (o.expedientes = '{}' OR i.expediente_id IN (SELECT unnest(o.expedientes)))) fates
      WHERE {filters}
      ORDER BY r.seq
      """;

  @Inject Sql sql;

  public void add(LoteId lote, RadicadoId radicado, Collection<ExpedienteId> expedientes) {
    sql.of(
            "INSERT INTO objections (radicado_id, lote_id, expedientes, estado) VALUES (:radicado, :lote, :expedientes::uuid[], 'abierta')")
        .bind("radicado", radicado)
        .bind("lote", lote)
        .bindAll("expedientes", expedientes)
        .update();
  }

  public void answer(
      RadicadoId id,
      EstadoOposicion estado,
      String respuesta,
      List<ExpedienteId> retirados,
      AccountId member,
      Instant now) {
    sql.of(
            """
            UPDATE objections
            SET estado = :estado, respuesta = :respuesta, retirados = :retirados::uuid[], respondida_por = :member, respondida_at = :now
            WHERE radicado_id = :id
            """)
        .bind("id", id)
        .bind("estado", estado)
        .bind("respuesta", respuesta)
        .bindAll("retirados", retirados)
        .bind("member", member)
        .bind("now", now)
        .update();
  }

  /** The latest objection that spared each expediente, or its twin, in an earlier lote. */
  public Map<ExpedienteId, EarlierObjection> earlier(
      Collection<ExpedienteId> ids, @Nullable LoteId lote) {
    return sql.of(
            """
            SELECT DISTINCT ON (file.id) file.id, o.lote_id, l.numero, o.respondida_at
            FROM (SELECT id, id FROM unnest(:ids::uuid[]) id
                  UNION ALL
                  SELECT expediente_id, twin_id FROM twins WHERE expediente_id = ANY (:ids::uuid[])) file (id, spared)
            JOIN (SELECT lote_id, respondida_at, unnest(retirados) AS spared FROM objections) o USING (spared)
            JOIN lotes l ON l.id = o.lote_id
            WHERE {filters}
            ORDER BY file.id, o.respondida_at DESC
            """)
        .filter("l.id < :lote", "lote", lote)
        .bindAll("ids", ids)
        .map(
            row ->
                Map.entry(
                    new ExpedienteId(row.uuid("id")),
                    new EarlierObjection(
                        new LoteId(row.uuid("lote_id")),
                        row.text("numero"),
                        row.time("respondida_at").toLocalDate())));
  }

  public long countOpen(LoteId lote) {
    return sql.of("SELECT count(*) FROM objections WHERE lote_id = :lote AND estado = 'abierta'")
        .bind("lote", lote)
        .one(row -> row.number("count"));
  }

  public Objection get(LoteId lote, RadicadoId id) {
    return sql.of(VIEW)
        .filter("o.lote_id = :lote", "lote", lote)
        .filter("r.id = :id", "id", id)
        .first(Objection.class)
        .orElseThrow(Problem::notFound);
  }

  public Optional<Objection> answered(RadicadoId id) {
    return sql.of(VIEW)
        .filter("r.id = :id AND o.estado <> 'abierta'", "id", id)
        .first(Objection.class);
  }

  public List<Objection> all(LoteId lote) {
    return sql.of(VIEW).filter("o.lote_id = :lote", "lote", lote).list(Objection.class);
  }

  public Page<Objection> page(LoteId lote, PageRequest page) {
    return sql.of(VIEW + "LIMIT :limit")
        .filter("o.lote_id = :lote", "lote", lote)
        .filter("r.seq > :after", "after", page.afterNumber())
        .page(page, "seq", Objection.class);
  }
}
