package co.legajo.correspondence.store;

import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Sql;
import co.legajo.records.store.ExpedienteView;
import co.legajo.records.store.TipoPeticion;
import co.legajo.records.store.TipoRadicado;
import co.legajo.records.store.Visibility;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The figures and listings that an entity must give, as far as a visibility allows. */
@ApplicationScoped
public class ReportStore {
  private static final String REGISTER =
      """
      SELECT r.id, r.seq, r.numero, r.tipo, r.radicado_at, r.estado, r.tipo_peticion, r.vence, r.concluido_el,
        (secrecy_on(r.id, :today)).nivel AS nivel_acceso, d.codigo AS dependencia,
        CASE WHEN {masked} AND r.estado <> 'eliminado' THEN :mask::text ELSE c.asunto END AS asunto, {masked} AS solo_numero,
        coalesce(c.remitente ->> 'nombre', c.remitente ->> 'organizacion') AS remitente,
        coalesce(c.destinatario ->> 'nombre', c.destinatario ->> 'organizacion') AS destinatario,
        (SELECT count(*) FROM anexos WHERE radicado_id = r.id) AS anexos,
        q.state AS tramite, (SELECT numero FROM radicados WHERE id = t.salida_id) AS respuesta
      FROM radicados r
      JOIN dependencias d ON d.id = r.dependencia_id
      LEFT JOIN radicado_contents c ON c.id = r.id AND NOT {masked}
      LEFT JOIN requests q ON q.id = r.request_id
      LEFT JOIN tramites t ON t.radicado_id = r.id
      WHERE {filters}
      ORDER BY r.seq
      LIMIT :limit
      """;

  private static final String IN_BRANCH =
      """
      d.id IN (WITH RECURSIVE branch (id) AS (
                 SELECT id FROM dependencias WHERE codigo = :dependencia
                 UNION
                 SELECT o.id FROM branch b JOIN dependencias o ON b.id IN (o.padre_id, o.sucesora_id))
               TABLE branch)
      """;

  @Inject Sql sql;

  /** In the order of filing. */
  public Page<RegisterLine> register(
      Period period, @Nullable TipoRadicado tipo, Visibility visibility, PageRequest page) {
    return within(REGISTER.replace("{masked}", visibility.masked("r.id")), period, visibility)
        .bind("mask", ExpedienteView.MASK)
        .filter("r.tipo = :tipo", "tipo", tipo)
        .filter("r.seq > :after", "after", page.afterNumber())
        .page(page, "seq", RegisterLine.class);
  }

  public long count(Period period, @Nullable TipoRadicado tipo, Visibility visibility) {
    return within(
            "SELECT count(*) FROM radicados r JOIN dependencias d ON d.id = r.dependencia_id WHERE {filters}",
            period,
            visibility)
        .filter("r.tipo = :tipo", "tipo", tipo)
        .one(row -> row.number("count"));
  }

  /** Without those that were annulled. */
  public List<PqrsdLine> pqrsd(Period period, Visibility visibility, LocalDate today) {
    String text =
        """
        SELECT coalesce(r.tipo_peticion, r.tipo_retirado) AS tipo_peticion, d.codigo, d.nombre, count(p.state) AS recibidas,
          count(*) FILTER (WHERE p.state = 'respondido' AND r.concluido_el <= p.due) AS respondidas_atiempo,
          count(*) FILTER (WHERE p.state = 'respondido' AND r.concluido_el > p.due) AS respondidas_tarde,
          count(*) FILTER (WHERE p.state = 'trasladado' AND r.concluido_el <= t.traslado_hasta) AS trasladadas_atiempo,
          count(*) FILTER (WHERE p.state = 'trasladado' AND r.concluido_el > t.traslado_hasta) AS trasladadas_tarde,
          count(*) FILTER (WHERE p.state = 'desistido') AS desistidas,
          count(p.state) FILTER (WHERE r.concluido_el IS NULL AND p.due >= :day AND r.vence IS NOT NULL) AS en_termino,
          count(p.state) FILTER (WHERE r.concluido_el IS NULL AND p.due >= :day AND r.vence IS NULL) AS en_espera,
          count(p.state) FILTER (WHERE r.concluido_el IS NULL AND p.due < :day) AS vencidas,
          count(*) FILTER (WHERE r.vence_sin_aviso < coalesce(r.concluido_el, :day)) AS sin_aviso,
          count(p.state) FILTER (WHERE c.longer) AS alargadas,
          count(*) - count(p.state) AS retiradas
        FROM radicados r
        JOIN dependencias d ON d.id = r.dependencia_id
        JOIN requests q ON q.id = r.request_id
        LEFT JOIN tramites t ON t.radicado_id = r.id
        LEFT JOIN (SELECT radicado_id, bool_or(tipo_despues IS NOT NULL) AS longer, bool_or(tipo_despues IS NULL) AS removed
                   FROM term_corrections GROUP BY 1) c ON c.radicado_id = r.id,
          LATERAL (SELECT CASE WHEN r.tipo_peticion IS NOT NULL THEN q.state END, coalesce(r.vence_sin_aviso, r.vence, '9999-12-31')) AS p (state, due)
        WHERE (r.tipo_peticion IS NOT NULL OR c.removed) AND q.state <> 'anulado' AND {filters}
        GROUP BY 1, 2, 3
        ORDER BY 1, 2
        """;
    return within(text, period, visibility)
        .bind("day", today)
        .list(
            row ->
                new PqrsdLine(
                    row.coded("tipo_peticion", TipoPeticion.class),
                    row.text("codigo"),
                    row.text("nombre"),
                    row.as(PqrsdFigures.class)));
  }

  /** Of the radicados that were filed in the period, in the order in which they were made. */
  public Page<CorrectionLine> corrections(Period period, Visibility visibility, PageRequest page) {
    String text =
        """
        SELECT c.*, a.seq, a.ts AS corregido_at, coalesce(u.nombre, a.actor) AS usuario, r.numero, n.despues AS motivo,
          (secrecy_on(r.id, :today)).nivel AS nivel_acceso
        FROM term_corrections c
        JOIN audit_log a ON a.id = c.audit_id
        JOIN radicados r ON r.id = c.radicado_id
        JOIN dependencias d ON d.id = r.dependencia_id
        LEFT JOIN accounts u ON u.id = a.actor_id
        LEFT JOIN record_notes n ON n.audit_id = a.id AND n.campo = 'motivo'
        WHERE {filters}
        ORDER BY a.seq
        LIMIT :limit
        """;
    return within(text, period, visibility)
        .filter("a.seq > :after", "after", page.afterNumber())
        .page(page, "seq", CorrectionLine.class);
  }

  private Query within(String text, Period period, Visibility visibility) {
    return visibility
        .restrict(sql.of(text), "r")
        .where("r.numero IS NOT NULL")
        .filter("r.radicado_at >= :from", "from", sql.startOf(period.desde()))
        .filter("r.radicado_at < :to", "to", sql.startOf(period.hasta().plusDays(1)))
        .filter(
            period.subordinadas() ? IN_BRANCH : "d.codigo = :dependencia",
            "dependencia",
            period.dependencia());
  }
}
