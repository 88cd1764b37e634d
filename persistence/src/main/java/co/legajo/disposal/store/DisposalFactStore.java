package co.legajo.disposal.store;

import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.Sql;
import co.legajo.records.store.EstadoExpediente;
import co.legajo.records.store.LinkStore;
import co.legajo.retention.store.Disposicion;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Gathers the facts on which disposal is decided. */
@ApplicationScoped
public class DisposalFactStore {
  @Inject Sql sql;

  private record Twinned(ExpedienteId id, List<ExpedienteId> twins) {}

  /**
   * Locks the twins too, since a hold on one of them also stops the destruction. It locks in the
   * order of ids, as a proposal does.
   */
  public void lockWithTwins(ExpedienteId id) {
    sql.of(
            """
            SELECT count(*) FROM (
              SELECT FROM expedientes
              WHERE id = ANY (ARRAY(SELECT twin_id FROM twins WHERE expediente_id = :id) || :id::uuid)
              ORDER BY id
              FOR UPDATE) locked
            """)
        .bind("id", id)
        .any();
  }

  /** {@code lote} is the one that would destroy them, or null while it is being proposed. */
  public List<DisposalFacts> of(Collection<ExpedienteId> ids, @Nullable LoteId lote) {
    Map<ExpedienteId, List<ExpedienteId>> twinsOf =
        sql
            .of(
                "SELECT expediente_id AS id, array_agg(twin_id) AS twins FROM twins WHERE expediente_id = ANY (:ids::uuid[]) GROUP BY 1")
            .bindAll("ids", ids)
            .list(Twinned.class)
            .stream()
            .collect(Collectors.toMap(Twinned::id, Twinned::twins));
    Map<ExpedienteId, DisposalFacts> twins = new HashMap<>();
    if (!twinsOf.isEmpty()) {
      read(
              twinsOf.values().stream().flatMap(List::stream).distinct().toList(),
              lote,
              true,
              id -> List.of())
          .forEach(twin -> twins.put(twin.id(), twin));
    }
    return read(
        ids,
        lote,
        false,
        id -> twinsOf.getOrDefault(id, List.of()).stream().map(twins::get).toList());
  }

  /**
   * An open objection protects a twin, since it stops the endorsement of its own lote only. One
   * that was upheld before this lote was proposed protects nothing, and is only shown to the
   * archivist.
   */
  private List<DisposalFacts> read(
      Collection<ExpedienteId> ids,
      @Nullable LoteId lote,
      boolean asTwins,
      Function<ExpedienteId, List<DisposalFacts>> twins) {
    return sql.of(
            """
        SELECT e.id, e.numero, e.estado, e.retener_hasta, s.disposicion, s.ddhh,
          m.kept IS NOT NULL AS drawn, coalesce(m.kept, false) AS kept,
          EXISTS (SELECT FROM holds WHERE expediente_id = e.id AND lifted_at IS NULL) AS held,
          EXISTS (SELECT FROM loans WHERE expediente_id = e.id AND returned_at IS NULL) AS lent,
          EXISTS (SELECT FROM transfer_items WHERE expediente_id = e.id AND resultado = 'pendiente') AS in_transfer,
          e.fase = 'historico' AS historical,
          EXISTS (SELECT FROM lote_items
                  WHERE expediente_id = e.id AND resultado IN ('pendiente', 'fallido')
                    AND lote_id IS DISTINCT FROM :lote::uuid) AS in_other_lote,
          EXISTS (SELECT FROM lote_items
                  WHERE expediente_id = e.id AND lote_id = :lote::uuid
                    AND (corregido OR (cierre, subserie_id) <> (e.cierres, e.subserie_id))) AS changed,
          e.id IN (SELECT unnest(o.retirados) FROM objections o, lotes l
                   WHERE l.id = :lote::uuid AND (o.lote_id = l.id OR o.respondida_at >= l.propuesto_at))
            OR (:twins::boolean AND EXISTS (
                  SELECT FROM lote_items i JOIN objections o USING (lote_id)
                  WHERE i.expediente_id = e.id AND o.estado = 'abierta'
                    AND (o.expedientes = '{}' OR e.id = ANY (o.expedientes)))) AS spared
        FROM expedientes e
        JOIN subseries s ON s.id = e.subserie_id
        CROSS JOIN LATERAL %s AS m (kept)
        WHERE e.id = ANY (:ids::uuid[])
        ORDER BY e.id
            """
                .formatted(SampleStore.KEPT))
        .bindAll("ids", ids)
        .bind("lote", lote)
        .bind("twins", asTwins)
        .list(
            row ->
                new DisposalFacts(
                    new ExpedienteId(row.uuid("id")),
                    row.text("numero"),
                    row.coded("estado", EstadoExpediente.class),
                    row.optionalDate("retener_hasta"),
                    row.coded("disposicion", Disposicion.class),
                    row.flag("ddhh"),
                    row.flag("held"),
                    row.flag("lent"),
                    row.flag("in_transfer"),
                    row.flag("historical"),
                    row.flag("drawn") ? row.flag("kept") : null,
                    row.flag("in_other_lote"),
                    row.flag("changed"),
                    row.flag("spared"),
                    twins.apply(new ExpedienteId(row.uuid("id")))));
  }

  /**
   * The direct companions that go with these radicados, which alone hold them: no expediente keeps
   * them, and they have no other principal. One that was taken out of this expediente is spared, as
   * is one that is a petition itself, or whose own trámite is open.
   */
  public List<RadicadoId> looseCompanions(
      Collection<RadicadoId> principals, ExpedienteId expediente) {
    return sql.of(
            """
            SELECT DISTINCT r.id
            FROM companions c
            JOIN radicados r ON r.id = c.companion_id
            WHERE c.radicado_id = ANY (:ids::uuid[]) AND r.id <> ALL (:ids::uuid[]) AND r.estado <> 'eliminado'
              AND r.tipo_peticion IS NULL
              AND NOT EXISTS (SELECT FROM %s k WHERE k.radicado_id = r.id)
              AND NOT EXISTS (SELECT FROM expediente_links WHERE radicado_id = r.id AND expediente_id = :expediente)
              AND NOT EXISTS (SELECT FROM requests WHERE id = r.request_id AND NOT finished)
              AND NOT EXISTS (SELECT FROM companions other
                              JOIN radicados p ON p.id = other.radicado_id
                              WHERE other.companion_id = r.id AND p.id <> ALL (:ids::uuid[]) AND p.estado <> 'eliminado')
            ORDER BY r.id
            """
                .formatted(LinkStore.KEEPING))
        .bindAll("ids", principals)
        .bind("expediente", expediente)
        .ids("id", RadicadoId::new);
  }

  /** Whether any of the expedientes has a hold that was placed after a time and still stands. */
  public boolean heldSince(Instant time, Collection<ExpedienteId> ids) {
    return sql.of(
            "SELECT FROM holds WHERE expediente_id = ANY (:ids::uuid[]) AND lifted_at IS NULL AND placed_at > :time")
        .bind("time", time)
        .bindAll("ids", ids)
        .any();
  }

  /** Whether a link that still stands, or an index, made after a time names any of the records. */
  public boolean usedSince(Instant time, ExpedienteId expediente, List<RadicadoId> radicados) {
    return sql.of(
            """
            SELECT FROM expediente_links
            WHERE (expediente_id = :expediente OR radicado_id = ANY (:radicados::uuid[]))
              AND unlinked_at IS NULL AND linked_at > :time
            UNION ALL
            SELECT FROM expediente_indices
            WHERE expediente_id = :expediente AND created_at > :time
            UNION ALL
            SELECT FROM expediente_links l
            JOIN expediente_indices i ON i.expediente_id = l.expediente_id AND l.radicado_id = ANY (i.radicados)
            WHERE l.radicado_id = ANY (:radicados::uuid[]) AND i.created_at > :time
            """)
        .bind("time", time)
        .bind("expediente", expediente)
        .bindAll("radicados", radicados)
        .any();
  }
}
