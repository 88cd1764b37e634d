package co.legajo.disposal.store;

import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.Sql;
import co.legajo.records.store.LinkStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.List;

/** Finds the companions that are destroyed with their principals, though no expediente has them. */
@ApplicationScoped
public class LooseCompanionStore {
  @Inject Sql sql;

  /**
   * The direct companions that only these radicados hold: no expediente keeps them, and they have
   * no other principal. One that was taken out of this expediente is spared, as is one that is a
   * petition itself, or whose own trámite is open.
   */
  public List<RadicadoId> heldOnlyBy(Collection<RadicadoId> principals, ExpedienteId expediente) {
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
}
