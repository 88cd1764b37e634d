package co.legajo.correspondence.store;

import co.legajo.kernel.store.Caller;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Sql;
import co.legajo.records.store.Visibility;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;

/** Notices to send and messages to read. A notice stays after its petition is concluded. */
@ApplicationScoped
public class PendingTaskStore {
  @Inject Sql sql;

  /** Oldest first. What has no responsable, or one who has left, is for everyone in its office. */
  public Page<Chore> page(Bandeja bandeja, Caller caller, Visibility visibility, PageRequest page) {
    Query query =
        sql.of(
            """
            WITH chores AS (
              SELECT id, radicado_id, tipo, pendiente, emitido_at AS desde FROM term_notices WHERE pendiente IS NOT NULL
              UNION ALL
              SELECT l.id, r.id, 'mensaje', NULL, l.radicado_at
              FROM radicados r
              JOIN companions k ON k.radicado_id = r.id
              JOIN radicados l ON l.id = k.companion_id
              WHERE %s AND r.tipo_peticion IS NOT NULL AND r.vence IS NULL AND %s)
            SELECT h.*, h.pendiente AS causa, r.numero, (secrecy_on(r.id, :today)).nivel AS nivel_acceso, c.asunto, c.remitente ->> 'nombre' AS remitente,
              CASE WHEN h.pendiente IS NOT NULL THEN r.vence_sin_aviso END AS hasta
            FROM chores h
            JOIN radicados r ON r.id = h.radicado_id AND r.estado = 'radicado' AND r.tipo_peticion IS NOT NULL
            JOIN radicado_contents c ON c.id = r.id
            LEFT JOIN tramites t ON t.radicado_id = r.id
            LEFT JOIN accounts a ON a.id = t.responsable_id AND a.activo AND a.dependencia_id = r.dependencia_id
            WHERE {filters}
            ORDER BY h.id
            LIMIT :limit
            """
                .formatted(InboxStore.OPEN, SenderFilingStore.UNREVIEWED));
    return visibility
        .restrict(query, "r")
        .where(
            switch (bandeja) {
              case PROPIA -> "a.id = :user OR (a.id IS NULL AND r.dependencia_id = :office)";
              case SIN_ASIGNAR -> "r.dependencia_id = :office AND a.id IS NULL";
              case DEPENDENCIA -> "r.dependencia_id = :office";
              case TODAS -> "true";
            })
        .filter("h.id > :after", "after", page.afterId())
        .bind("user", caller.id())
        .bind("office", caller.dependencia())
        .page(page, "id", Chore.class);
  }
}
