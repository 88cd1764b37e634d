package co.legajo.trail.store;

import co.legajo.audit.store.AuditAction;
import co.legajo.audit.store.AuditId;
import co.legajo.audit.store.AuditRow;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Pages of the current scope's log. Each is merged from the ends of a few ranges of its indexes.
 */
@ApplicationScoped
public class AuditSearchStore {
  private static final String ANY_ENTRY = "SELECT seq FROM audit_log WHERE {filters}";

  /** {@code OFFSET 0} keeps the planner from walking the whole log in order to save a sort. */
  private static final String ABOUT_RECORDS =
      """
      SELECT seq FROM unnest(:records::uuid[]) wanted, LATERAL (
        %s
        UNION
        (SELECT seq FROM (SELECT * FROM audit_mentions WHERE mentioned @> jsonb_build_array(wanted) OFFSET 0) mentions
         WHERE {filters} ORDER BY seq DESC LIMIT :limit)) newest
      """
          .formatted(newest("objeto", "ARRAY[wanted]"));

  /** A username never changes, and is what the log has an index of. */
  private static final String OF_A_USER =
      newest("actor", "ARRAY[:username::text]")
          + " UNION "
          + newest("objeto", "ARRAY[:user::uuid]");

  private static final String OF_A_GROUP =
      "SELECT seq FROM unnest(:actions::text[]) wanted, LATERAL %s newest"
          .formatted(newest("accion", "ARRAY[wanted]"));

  @Inject Sql sql;

  /** {@code records} are those that the filter's number stands for, if it has one. */
  public Page<AuditRow> newestFirst(
      AuditFilter filter, @Nullable List<UUID> records, PageRequest page) {
    Query query =
        sql.of(
                """
            SELECT * FROM audit_log
            WHERE seq = ANY (ARRAY(SELECT seq FROM (%s) found ORDER BY seq DESC LIMIT :limit))
            ORDER BY seq DESC
            """
                    .formatted(records == null ? narrowestSource(filter) : ABOUT_RECORDS))
            .filter("seq < :after", "after", page.afterNumber())
            .filter("accion = :accion", "accion", filter.accion())
            .filter("actor = :actor", "actor", filter.actor())
            .filter(":user IN (actor_id, objeto)", "user", filter.usuario())
            .filter("objeto = :objeto", "objeto", filter.objeto())
            .filter("ts >= :desde", "desde", filter.desde())
            .filter("ts < :hasta", "hasta", filter.hasta());
    if (filter.usuario() != null) {
      query.bind("username", usernameOf(filter.usuario()));
    }
    if (records != null) {
      query.bindAll("records", records);
    }
    if (filter.grupo() != null) {
      query
          .where("accion = ANY (:actions::text[])")
          .bindAll("actions", AuditAction.in(filter.grupo()));
    }
    return query.page(page, "seq", AuditRow.class);
  }

  /** Why the platform changed entities, by entry. Only the platform's log has these. */
  public Map<AuditId, String> reasons(List<AuditId> entries) {
    return sql.of("SELECT * FROM public.tenant_status_reasons WHERE audit_id = ANY (:ids::uuid[])")
        .bindAll("ids", entries)
        .map(row -> Map.entry(new AuditId(row.uuid("audit_id")), row.text("motivo")));
  }

  /** Not a subquery, since the planner must know the name to know how rare it is. */
  private String usernameOf(AccountId user) {
    return sql.of("SELECT username FROM accounts WHERE id = :id")
        .bind("id", user)
        .first(row -> row.text("username"))
        .orElse("");
  }

  private static String narrowestSource(AuditFilter filter) {
    if (filter.objeto() != null) {
      return ANY_ENTRY;
    }
    if (filter.usuario() != null) {
      return OF_A_USER;
    }
    return filter.grupo() != null && filter.accion() == null ? OF_A_GROUP : ANY_ENTRY;
  }

  /**
   * {@code value} is an array of one. Given a plain equality, the planner may walk the whole log
   * backwards in search of a rare value. This order only the column's own index can give.
   */
  private static String newest(String column, String value) {
    return "(SELECT seq FROM audit_log WHERE %s = ANY (%s) AND {filters} ORDER BY %1$s DESC, seq DESC LIMIT :limit)"
        .formatted(column, value);
  }
}
