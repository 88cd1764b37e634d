package co.legajo.casefile.store;

import static co.legajo.kernel.store.Role.ARCHIVISTA;

import co.legajo.audit.store.AuditId;
import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Caller;
import co.legajo.kernel.store.Later;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Sql;
import co.legajo.records.store.ExpedienteStore;
import co.legajo.records.store.ExpedienteView;
import co.legajo.records.store.Visibility;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Requests for loans. Whoever changes one holds its expediente's lock. */
@ApplicationScoped
public class LoanRequestStore {
  private static final String FROM =
      """
      FROM loan_requests q
      JOIN expedientes e ON e.id = q.expediente_id
      JOIN expediente_contents c ON c.id = e.id
      JOIN subseries s ON s.id = e.subserie_id
      """;

  @Inject Sql sql;

  public void add(
      LoanRequestId id,
      ExpedienteId expediente,
      AccountId requester,
      LocalDate hasta,
      AuditId entry,
      Instant now) {
    sql.of(
            """
            INSERT INTO loan_requests (id, expediente_id, requester_id, audit_id, solicitada_at, hasta, estado)
            VALUES (:id, :expediente, :requester, :entry, :now, :hasta, 'pendiente')
            """)
        .bind("id", id)
        .bind("expediente", expediente)
        .bind("requester", requester)
        .bind("entry", entry)
        .bind("now", now)
        .bind("hasta", hasta)
        .update();
  }

  public Optional<LoanRequestId> pendingOf(AccountId requester, ExpedienteId expediente) {
    return sql.of(
            "SELECT id FROM loan_requests WHERE expediente_id = :id AND requester_id = :user AND estado = 'pendiente'")
        .bind("id", expediente)
        .bind("user", requester)
        .first(row -> new LoanRequestId(row.uuid("id")));
  }

  public void settle(LoanRequestId id, EstadoSolicitud result, AuditId entry, Instant now) {
    sql.of(
            "UPDATE loan_requests SET estado = :result, answer_id = :entry, resuelta_at = :now WHERE id = :id")
        .bind("id", id)
        .bind("result", result)
        .bind("entry", entry)
        .bind("now", now)
        .update();
  }

  /** Those of them whose expediente is visible. */
  public List<LoanRequest> among(Collection<LoanRequestId> ids, Visibility visibility) {
    return select(visibility)
        .where("q.id = ANY (:ids::uuid[])")
        .bindAll("ids", ids)
        .bind("limit", ids.size())
        .list(LoanRequest.class);
  }

  /** In any state. */
  public Page<LoanRequest> madeBy(AccountId user, Visibility visibility, PageRequest page) {
    return page(select(visibility).filter("q.requester_id = :user", "user", user), page);
  }

  public Page<LoanRequest> awaiting(Caller keeper, Visibility visibility, PageRequest page) {
    return page(awaiting(keeper, select(visibility)), page);
  }

  public Later<Long> countAwaiting(Caller keeper, Visibility visibility) {
    Query query = sql.of("SELECT count(*) " + FROM + "WHERE {filters}");
    return awaiting(keeper, visibility.restrict(query, "e"))
        .firstLater(row -> row.number("count"))
        .map(Optional::orElseThrow);
  }

  /** An officer's own request waits for the archive or for a colleague. */
  private static Query awaiting(Caller keeper, Query query) {
    return query
        .where("q.estado = 'pendiente'")
        .where(LoanStore.keptBy(keeper, query))
        .filter("q.requester_id <> :user", "user", keeper.hasAny(ARCHIVISTA) ? null : keeper.id());
  }

  private Query select(Visibility visibility) {
    return visibility
        .restrict(
            sql.of(
                """
      SELECT q.*, e.numero, %3$s, c.caja, c.carpeta, coalesce(p.nombre_completo, c.ubicacion) AS ubicacion,
        CASE WHEN %1$s THEN :mask::text ELSE c.nombre END AS nombre,
        EXISTS (SELECT FROM loans WHERE expediente_id = e.id AND returned_at IS NULL) AS prestado,
        a.id AS solicitante_id, a.nombre AS solicitante, d.nombre AS oficina,
        (SELECT despues FROM record_notes WHERE audit_id = q.audit_id AND campo = 'motivo' AND NOT %1$s) AS motivo,
        (SELECT despues FROM record_notes WHERE audit_id = q.answer_id AND campo = 'motivo' AND NOT %1$s) AS respuesta
      %2$s
      JOIN accounts a ON a.id = q.requester_id
      LEFT JOIN dependencias d ON d.id = a.dependencia_id
      LEFT JOIN boxes b ON b.id = c.box_id
      LEFT JOIN named_places p ON p.id = b.place_id
      WHERE {filters}
      ORDER BY q.id DESC
      LIMIT :limit
      """
                    .formatted(
                        visibility.masked("e.id"), FROM, ExpedienteStore.SECRECY_ON_BUSINESS_DAY)),
            "e")
        .bind("businessDay", sql.today())
        .bind("mask", ExpedienteView.MASK);
  }

  private static Page<LoanRequest> page(Query query, PageRequest page) {
    return query
        .filter("q.id < :after", "after", page.afterId())
        .page(page, "id", LoanRequest.class);
  }
}
