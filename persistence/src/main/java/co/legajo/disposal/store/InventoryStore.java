package co.legajo.disposal.store;

import co.legajo.content.store.ExpedienteId;
import co.legajo.inventory.store.FuidLine;
import co.legajo.kernel.store.Json;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Row;
import co.legajo.kernel.store.Sql;
import co.legajo.records.store.CustodyStore;
import co.legajo.records.store.LinkStore;
import co.legajo.records.store.Visibility;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The inventory of each lote, and how far the destruction of each of its expedientes has got. */
@ApplicationScoped
public class InventoryStore {
  private static final String UNFINISHED = "resultado IN ('pendiente', 'fallido')";

  @Inject Sql sql;
  @Inject CustodyStore custody;
  @Inject LinkStore links;

  /**
   * A line's result so far and, once its destruction has begun, the copies that it takes. {@code
   * extra} are those of them that were not there when it began.
   */
  public record Progress(Resultado resultado, @Nullable Copies intention, Copies extra) {}

  /**
   * Describes the expedientes as they are now, since the inventory must outlive them. The committee
   * may then read them, whichever office holds them.
   */
  public void add(LoteId lote, List<ExpedienteId> expedientes) {
    sql.of(
            """
        INSERT INTO lote_items
          (lote_id, expediente_id, orden, subserie_id, cierre, nombre, fecha_inicial, fecha_final,
           retener_hasta, caja, carpeta, folios, documentos, resultado, titulo_oculto)
        SELECT :lote, e.id, given.orden, e.subserie_id, e.cierres, c.nombre, f.inicial, f.final,
          e.retener_hasta, c.caja, c.carpeta, coalesce(c.folios, 0) + coalesce(i.paginas, 0), coalesce(i.documentos, 0), 'pendiente',
          EXISTS (SELECT FROM lote_items WHERE expediente_id = e.id AND titulo_oculto)
        FROM unnest(:ids::uuid[]) WITH ORDINALITY AS given (id, orden)
        JOIN expedientes e ON e.id = given.id
        JOIN expediente_contents c ON c.id = e.id
        LEFT JOIN expediente_indices i ON i.expediente_id = e.id AND i.version = e.cierres
        CROSS JOIN LATERAL fechas_extremas(e.id, :zone) f
        """)
        .bind("lote", lote)
        .bindAll("ids", expedientes)
        .update();
    custody.showToCommittee(expedientes, lote);
    custody.showToCommittee(links.linkedTo(expedientes), lote);
  }

  /** As the public sees them: with no masked title, and nothing of what keeps an expediente. */
  public List<InventoryLine> publicLines(LoteId lote) {
    return lines(lote, null, Map.of(), Map.of());
  }

  /** Masks the titles that a viewer may not read or, with none, those that the public may not. */
  public List<InventoryLine> lines(
      LoteId lote,
      @Nullable Visibility viewer,
      Map<ExpedienteId, List<Motivo>> impediments,
      Map<ExpedienteId, EarlierObjection> spared) {
    return sql.of(
            """
        SELECT CASE WHEN :staff AND i.moved THEN i.caja_now ELSE i.caja END AS caja,
              CASE WHEN :staff AND i.moved THEN i.carpeta_now ELSE i.carpeta END AS carpeta,
              i.*, e.numero, e.soporte, d.codigo AS dependencia, s.codigo, s.serie, s.subserie,
          %s
        FROM lote_items i
        JOIN expedientes e ON e.id = i.expediente_id
        JOIN subseries s ON s.id = i.subserie_id
        JOIN dependencias d ON d.id = s.dependencia_id
        WHERE i.lote_id = :lote
        ORDER BY i.orden
        """
                .formatted(FuidLine.secrecyColumns(viewer)))
        .bind("staff", viewer != null)
        .bind("reader", viewer == null ? null : viewer.reader())
        .bind("lote", lote)
        .list(row -> line(row, viewer, impediments, spared));
  }

  /** A draft takes the corrected dates. A published line is marked as outdated, which spares it. */
  public void followCorrection(ExpedienteId expediente) {
    sql.of(
            """
        UPDATE lote_items i
        SET fecha_inicial = f.inicial, fecha_final = f.final, retener_hasta = coalesce(e.retener_hasta, i.retener_hasta)
        FROM lotes l, expedientes e, fechas_extremas(e.id, :zone) f
        WHERE i.expediente_id = :id AND e.id = :id AND l.id = i.lote_id AND l.estado = 'borrador'
        """)
        .bind("id", expediente)
        .update();
    sql.of(
            """
        UPDATE lote_items i
        SET corregido = true
        FROM lotes l
        WHERE i.expediente_id = :id AND l.id = i.lote_id AND l.estado <> 'borrador'
        """)
        .bind("id", expediente)
        .update();
  }

  public List<ExpedienteId> all(LoteId lote) {
    return expedientes(lote, "true");
  }

  public List<ExpedienteId> unfinished(LoteId lote) {
    return expedientes(lote, UNFINISHED);
  }

  public Progress progress(LoteId lote, ExpedienteId expediente) {
    return line("SELECT resultado, intencion AS intention, extra FROM lote_items", lote, expediente)
        .one(Progress.class);
  }

  /** Whether the destruction of an expediente in a lote has begun. */
  public boolean intended(LoteId lote, ExpedienteId expediente) {
    return line("SELECT FROM lote_items", lote, expediente).where("intencion IS NOT NULL").any();
  }

  public void intend(LoteId lote, ExpedienteId expediente, Copies copies) {
    line("UPDATE lote_items SET intencion = :copies", lote, expediente)
        .bind("copies", Json.write(copies))
        .update();
  }

  public void widen(LoteId lote, ExpedienteId expediente, Copies intention, Copies extra) {
    line("UPDATE lote_items SET intencion = :intention, extra = :extra", lote, expediente)
        .bind("intention", Json.write(intention))
        .bind("extra", Json.write(extra))
        .update();
  }

  /** False if the line has a final result, or had already failed for this same reason. */
  public boolean fail(LoteId lote, ExpedienteId expediente, String code) {
    return line(
                "UPDATE lote_items SET resultado = 'fallido', motivos = ARRAY[:code::text]",
                lote,
                expediente)
            .where(UNFINISHED + " AND motivos <> ARRAY[:code::text]")
            .bind("code", code)
            .update()
        == 1;
  }

  public void noteGone(LoteId lote, ExpedienteId expediente, Copies gone) {
    line("UPDATE lote_items SET ya_destruido = :gone", lote, expediente)
        .bind("gone", Json.write(gone))
        .update();
  }

  /** A final result is never replaced. */
  public void settle(
      LoteId lote, ExpedienteId expediente, Resultado resultado, Collection<Motivo> motivos) {
    line(
            "UPDATE lote_items SET resultado = :resultado, motivos = :motivos::text[]",
            lote,
            expediente)
        .where(UNFINISHED)
        .bind("resultado", resultado)
        .bindAll("motivos", motivos)
        .update();
  }

  public void cancel(LoteId lote) {
    sql.of(
            "UPDATE lote_items SET resultado = 'cancelado' WHERE lote_id = :lote AND resultado = 'pendiente'")
        .bind("lote", lote)
        .update();
    custody.withdrawFromCommittee(lote);
  }

  private List<ExpedienteId> expedientes(LoteId lote, String condition) {
    return sql.of("SELECT expediente_id FROM lote_items WHERE {filters} ORDER BY orden")
        .filter("lote_id = :lote AND " + condition, "lote", lote)
        .ids("expediente_id", ExpedienteId::new);
  }

  private Query line(String statement, LoteId lote, ExpedienteId expediente) {
    return sql.of(
            statement + " WHERE lote_id = :lote AND expediente_id = :expediente AND {filters}")
        .bind("lote", lote)
        .bind("expediente", expediente);
  }

  private static InventoryLine line(
      Row row,
      @Nullable Visibility viewer,
      Map<ExpedienteId, List<Motivo>> impediments,
      Map<ExpedienteId, EarlierObjection> spared) {
    ExpedienteId id = new ExpedienteId(row.uuid("expediente_id"));
    NivelAcceso level = FuidLine.levelOf(row);
    Resultado resultado = row.coded("resultado", Resultado.class);
    boolean masked =
        FuidLine.restricted(row) || row.flag("titulo_oculto") || row.flag("titulo_cambiado");
    boolean readable = viewer == null ? !masked : FuidLine.readableBy(viewer, row);
    Copies gone = row.optionalJson("ya_destruido", Copies.class);
    FuidLine described = row.as(FuidLine.class);
    return new InventoryLine(
        id,
        row.integer("orden"),
        readable ? described : described.masked(),
        level,
        row.date("retener_hasta"),
        resultado,
        row.array("motivos", String.class),
        gone == null ? Map.of() : gone.counts(),
        masked,
        resultado.unfinished() ? impediments.getOrDefault(id, List.of()) : List.of(),
        spared.get(id));
  }
}
