package co.legajo.paper.store;

import co.legajo.audit.store.AuditAction;
import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;

/** Expedientes on paper: their dates, and whether they were used. Lock them first. */
@ApplicationScoped
public class PaperStore {
  @Inject Sql sql;

  public PaperDescription of(ExpedienteId id) {
    return sql.of(
            """
            SELECT nombre, fecha_inicial_papel AS fecha_inicial, fecha_final_papel AS fecha_final,
              fuid_id IS NOT NULL AND cierres = 0 AND estado <> 'abierto' AS importado
            FROM expedientes
            JOIN expediente_contents USING (id)
            WHERE id = :id
            """)
        .bind("id", id)
        .one(PaperDescription.class);
  }

  public void date(ExpedienteId id, PaperDescription paper) {
    sql.of(
            "UPDATE expedientes SET fecha_inicial_papel = :fechaInicial, fecha_final_papel = :fechaFinal WHERE id = :id")
        .bind("id", id)
        .bindFields(paper)
        .update();
  }

  /** The numbers of those that have been used for anything but reading. */
  public List<String> touched(List<ExpedienteId> files) {
    return sql.of(
            """
            SELECT numero
            FROM expedientes e
            WHERE id = ANY (:ids::uuid[])
              AND (estado <> 'cerrado'
                OR EXISTS (SELECT FROM audit_log WHERE objeto = e.id AND accion <> :read)
                OR id IN (SELECT expediente_id FROM lote_items)
                OR id IN (SELECT expediente_id FROM transfer_items)
                OR EXISTS (SELECT FROM sample_members WHERE expediente_id = e.id))
            ORDER BY numero
            """)
        .bindAll("ids", files)
        .bind("read", AuditAction.RESTRICTED_READ)
        .list(row -> row.text("numero"));
  }
}
