package co.legajo.records.store;

import co.legajo.audit.store.AuditId;
import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Legal holds. The reason for each is a note of its audit entry, and is destroyed with the
 * expediente.
 */
@ApplicationScoped
public class HoldStore {
  @Inject Sql sql;

  public void add(Hold hold, AuditId entry) {
    sql.of(
            "INSERT INTO holds (id, expediente_id, audit_id, placed_at) VALUES (:id, :expedienteId, :entry, :impuestoAt)")
        .bindFields(hold)
        .bind("entry", entry)
        .update();
  }

  public boolean lift(ExpedienteId expediente, HoldId hold, Instant now) {
    return sql.of(
                "UPDATE holds SET lifted_at = :now WHERE id = :id AND expediente_id = :expediente AND lifted_at IS NULL")
            .bind("id", hold)
            .bind("expediente", expediente)
            .bind("now", now)
            .update()
        == 1;
  }

  public boolean exists(HoldId hold) {
    return sql.of("SELECT FROM holds WHERE id = :id").bind("id", hold).any();
  }

  public boolean everPlaced(ExpedienteId expediente) {
    return sql.of("SELECT FROM holds WHERE expediente_id = :id").bind("id", expediente).any();
  }

  public List<Hold> inForce(ExpedienteId expediente) {
    return inForce(expediente, null);
  }

  /** An {@code outsider} to its reader list gets only the reasons that they wrote. */
  public List<Hold> inForce(ExpedienteId expediente, @Nullable AccountId outsider) {
    return sql.of(
            """
        SELECT h.id, h.expediente_id, h.placed_at AS impuesto_at, CASE WHEN :outsider::uuid IS NULL OR :outsider::uuid = (SELECT actor_id FROM audit_log WHERE id = h.audit_id)
                THEN n.despues ELSE :mask::text END AS motivo
        FROM holds h
        JOIN record_notes n ON n.audit_id = h.audit_id
        WHERE h.expediente_id = :id AND h.lifted_at IS NULL
        ORDER BY h.id
        """)
        .bind("id", expediente)
        .bind("outsider", outsider)
        .bind("mask", ExpedienteView.MASK)
        .list(Hold.class);
  }
}
