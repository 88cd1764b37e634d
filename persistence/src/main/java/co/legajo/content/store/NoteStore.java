package co.legajo.content.store;

import co.legajo.audit.store.AuditId;
import co.legajo.audit.store.AuditRow;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;

/**
 * The free text of changes, which audit entries may not hold. The database deletes it with its
 * record.
 */
@ApplicationScoped
public class NoteStore {
  @Inject Sql sql;

  public void add(AuditId entry, RecordId record, FieldChange note) {
    sql.of(
            """
        INSERT INTO record_notes (audit_id, campo, radicado_id, expediente_id, antes, despues)
        VALUES (:entry, :campo, :radicado, :expediente, :antes, :despues)
        """)
        .bindFields(note)
        .bind("entry", entry)
        .bind("radicado", record instanceof RadicadoId ? record : null)
        .bind("expediente", record instanceof ExpedienteId ? record : null)
        .update();
  }

  /** An entry and its notes. */
  public record Noted(AuditRow entry, List<FieldChange> notes) {}

  public Page<Noted> history(RecordId record, PageRequest page) {
    return sql.of(
            """
        SELECT a.*,
          (SELECT coalesce(jsonb_agg(
             jsonb_build_object('campo', campo, 'antes', antes, 'despues', despues) ORDER BY campo), '[]')
           FROM record_notes
           WHERE audit_id = a.id) AS notes
        FROM audit_log a
        WHERE a.objeto = :record AND {filters}
        ORDER BY a.seq
        LIMIT :limit
        """)
        .bind("record", record)
        .filter("a.seq > :after", "after", page.afterNumber())
        .page(
            page,
            "seq",
            row ->
                new Noted(row.as(AuditRow.class), List.of(row.json("notes", FieldChange[].class))));
  }

  /** The values that a field had and lost, oldest first. */
  public List<String> formerValues(RadicadoId radicado, String field) {
    return sql.of(
            """
            SELECT n.antes
            FROM record_notes n
            JOIN audit_log a ON a.id = n.audit_id
            WHERE n.radicado_id = :id AND n.campo = :field AND n.antes IS NOT NULL
            ORDER BY a.seq
            """)
        .bind("id", radicado)
        .bind("field", field)
        .list(row -> row.text("antes"));
  }
}
