package co.legajo.audit.store;

import co.legajo.kernel.store.Coded;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;

/** Reads the current scope's audit log as the lines that are sealed and exported. */
@ApplicationScoped
public class AuditLineStore {
  /** Seals hold the hash of this text, so it can never change. */
  private static final String LINES =
      """
      SELECT a.seq, a.id, jsonb_build_object(
        'seq', a.seq, 'id', a.id, 'ts', (to_jsonb(a.ts AT TIME ZONE 'UTC') #>> '{}') || 'Z',
        'accion', a.accion, 'actor', a.actor, 'actor_id', a.actor_id, 'objeto', a.objeto,
        'payload', a.payload)::text AS json
      """;

  /** The inner LIMIT keeps the planner from reading the whole log. */
  private static final String UNSEALED =
      """
      FROM audit_unsealed u
      CROSS JOIN LATERAL (SELECT * FROM audit_log WHERE seq = u.seq LIMIT 1) a
      """;

  @Inject Sql sql;

  public List<AuditLine> after(long seq, int limit) {
    return sql.of(LINES + "FROM audit_log a WHERE a.seq > :seq ORDER BY a.seq LIMIT :limit")
        .bind("seq", seq)
        .bind("limit", limit)
        .list(AuditLine.class);
  }

  public List<AuditLine> unsealed(int limit) {
    return sql.of(LINES + UNSEALED + "ORDER BY u.seq LIMIT :limit")
        .bind("limit", limit)
        .list(AuditLine.class);
  }

  public long countUnsealed() {
    return sql.of("SELECT count(*) AS entries FROM audit_unsealed")
        .one(row -> row.number("entries"));
  }

  /** Whether any entry is unsealed, not counting those that the sealing job itself writes. */
  public boolean hasNews(Coded sealKind, String sealingJob) {
    return sql.of(
            "SELECT "
                + UNSEALED
                + """
                WHERE (a.accion, a.payload ->> 'tipo') IS DISTINCT FROM (:locked, :kind)
                  AND (a.accion, a.payload ->> 'operacion') IS DISTINCT FROM (:admitted, :job)
                LIMIT 1
                """)
        .bind("locked", AuditAction.OBJECT_LOCKED)
        .bind("kind", sealKind)
        .bind("admitted", AuditAction.PRESERVATION_ADMITTED)
        .bind("job", sealingJob)
        .any();
  }

  public void markSealed(List<Long> seqs) {
    sql.of("DELETE FROM audit_unsealed WHERE seq = ANY (:seqs::bigint[])")
        .bindAll("seqs", seqs)
        .update();
  }
}
