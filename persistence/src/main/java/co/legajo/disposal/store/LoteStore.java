package co.legajo.disposal.store;

import co.legajo.identity.store.AccountStore;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Sql;
import co.legajo.outage.store.OutageStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Lotes. */
@ApplicationScoped
public class LoteStore {
  private static final String SUMMARY =
      """
      SELECT l.id, numero, l.estado, espera_nueva_orden, acta_comite, proposer.username AS propuesto_por, propuesto_at,
        publicado_at, dias_oposicion, publicado_hasta, norma_plazo, endorser.username AS avalado_por, avalado_at,
        orderer.username AS ordenado_por, ordenado_at, ejecutado_at, motivo_cancelacion,
        CASE WHEN papel_responsable IS NOT NULL
          THEN json_build_object('responsable', papel_responsable, 'metodo', papel_metodo) END AS papel
      FROM lotes l
      JOIN accounts proposer ON proposer.id = l.propuesto_por
      LEFT JOIN accounts endorser ON endorser.id = l.avalado_por
      LEFT JOIN accounts orderer ON orderer.id = l.ordenado_por
      WHERE {filters}
      ORDER BY l.id DESC
      LIMIT :limit
      """;

  @Inject Sql sql;
  @Inject AccountStore accounts;

  public void add(Lote lote) {
    sql.persist(lote);
  }

  public Lote lock(LoteId id) {
    return lockIfAny(id).orElseThrow(Problem::notFound);
  }

  public Optional<Lote> lockIfAny(LoteId id) {
    return sql.lock(Lote.class, id);
  }

  /**
   * Endorses a lote only if enough of the business days that have passed since its publication were
   * touched by no outage. The statement checks it for itself, whatever the caller has concluded.
   */
  public boolean endorse(
      Lote lote, List<LocalDate> businessDays, AccountId endorser, OffsetDateTime now) {
    boolean endorsed =
        sql.of(
                    """
                    UPDATE lotes
                    SET estado = 'avalado', avalado_por = :endorser, avalado_at = :now
                    WHERE id = :id
                      AND estado = 'publicado'
                      AND publicado_hasta < :today
                      AND dias_oposicion <= (
                        SELECT count(*)
                        FROM unnest(:starts::timestamptz[], :ends::timestamptz[]) AS day (starts, ends)
                        WHERE day.starts > publicado_at
                          AND day.ends <= :now
                          AND NOT EXISTS (
                            SELECT FROM (%s) outage
                            WHERE since < day.ends AND (until IS NULL OR until > day.starts OR since >= day.starts)))
                    """
                        .formatted(OutageStore.OUTAGES))
                .bind("id", lote.id())
                .bind("endorser", endorser)
                .bind("now", now)
                .bind("today", now.toLocalDate())
                .bindAll("starts", businessDays.stream().map(sql::startOf).toList())
                .bindAll(
                    "ends", businessDays.stream().map(day -> sql.startOf(day.plusDays(1))).toList())
                .update()
            == 1;
    sql.refresh(lote);
    return endorsed;
  }

  /**
   * Gives a {@code norma} to the lotes published with a short window and none, if it covers them.
   */
  public List<LoteId> groundShortWindows(int allowedDays, String norma) {
    return sql.of(
            """
            UPDATE lotes SET norma_plazo = :norma
            WHERE estado IN ('publicado', 'avalado') AND norma_plazo IS NULL
              AND dias_oposicion >= :allowed AND dias_oposicion < :legal
            RETURNING id
            """)
        .bind("norma", norma)
        .bind("allowed", allowedDays)
        .bind("legal", Publication.LEGAL_DAYS)
        .ids("id", LoteId::new);
  }

  public List<LoteId> inExecution() {
    return sql.of(
            "SELECT id FROM lotes WHERE estado = 'en_ejecucion' AND NOT espera_nueva_orden ORDER BY id")
        .ids("id", LoteId::new);
  }

  /** Makes every lote that is endorsed and not yet executed wait for a new order. */
  public List<LoteId> haltEndorsed() {
    return sql.of(
            "UPDATE lotes SET espera_nueva_orden = true WHERE estado IN ('avalado', 'en_ejecucion') RETURNING id")
        .ids("id", LoteId::new);
  }

  public LoteSummary summary(LoteId id) {
    return sql.of(SUMMARY)
        .filter("l.id = :id", "id", id)
        .bind("limit", 1)
        .first(LoteSummary.class)
        .orElseThrow(Problem::notFound);
  }

  public Page<LoteSummary> page(@Nullable EstadoLote estado, PageRequest page) {
    return page(sql.of(SUMMARY).filter("l.estado = :estado", "estado", estado), page);
  }

  /** Those who acted on it, as its acta names them, by username. */
  public Map<String, String> people(LoteId id) {
    return accounts.people(
        "SELECT unnest(ARRAY[propuesto_por, avalado_por, ordenado_por]) FROM lotes WHERE id = :id",
        id);
  }

  public Page<LoteSummary> everPublished(PageRequest page) {
    return page(sql.of(SUMMARY).where("l.publicado_at IS NOT NULL"), page);
  }

  private static Page<LoteSummary> page(Query query, PageRequest page) {
    return query
        .filter("l.id < :after", "after", page.afterId())
        .page(page, "id", LoteSummary.class);
  }
}
