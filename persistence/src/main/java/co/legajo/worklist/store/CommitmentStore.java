package co.legajo.worklist.store;

import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.store.Sql;
import co.legajo.records.store.Visibility;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.List;

/** Finds the {@link Commitments} of many expedientes at once. */
@ApplicationScoped
public class CommitmentStore {
  /** The item {@code i} was returned, and has been neither taken back nor listed again. */
  static final String TO_TAKE_BACK =
      """
      i.resultado = 'devuelto' AND i.recogido_at IS NULL AND NOT EXISTS (
        SELECT FROM transfer_items again
        WHERE again.expediente_id = i.expediente_id AND again.transfer_id > i.transfer_id AND again.resultado <> 'cancelado')
      """;

  @Inject Sql sql;

  /** Of those that are visible and not destroyed. */
  public List<Commitments> of(Collection<ExpedienteId> ids, Visibility visibility) {
    return visibility
        .restrict(
            sql.of(
                """
                SELECT e.id,
                  (SELECT due FROM loans WHERE expediente_id = e.id AND returned_at IS NULL) AS prestado_hasta,
                  (SELECT json_build_object('id', t.id, 'numero', t.numero, 'estado', t.estado, 'devuelto', i.resultado = 'devuelto')
                   FROM transfer_items i
                   JOIN transfers t ON t.id = i.transfer_id
                   WHERE i.expediente_id = e.id AND (i.resultado = 'pendiente' OR %s)
                   ORDER BY i.resultado = 'devuelto'
                   LIMIT 1) AS transferencia,
                  (SELECT json_build_object('id', l.id, 'numero', l.numero, 'estado', l.estado)
                   FROM lote_items i
                   JOIN lotes l ON l.id = i.lote_id
                   WHERE i.expediente_id = e.id AND i.resultado IN ('pendiente', 'fallido')) AS lote
                FROM expedientes e
                WHERE e.id = ANY (:ids::uuid[]) AND e.estado <> 'eliminado' AND {filters}
                ORDER BY e.id
                """
                    .formatted(TO_TAKE_BACK)),
            "e")
        .bindAll("ids", ids)
        .list(Commitments.class);
  }
}
