package co.legajo.disposal.store;

import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Sql;
import co.legajo.retention.store.SubserieId;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.Map;
import java.util.TreeMap;

/** Draws. An expediente is drawn only once, so nobody can repeat a draw to change its result. */
@ApplicationScoped
public class SampleStore {
  /** Whether a draw kept {@code e}, in any subseries; NULL if its own has not drawn it yet. */
  static final String KEPT =
      """
      (SELECT bool_or(m.kept)
       FROM sample_members m
       JOIN samples d ON d.id = m.sample_id
       WHERE m.expediente_id = e.id AND (m.kept OR d.subserie_id = e.subserie_id))
      """;

  @Inject Sql sql;

  /** Locks the expedientes of a subseries that are due and were never drawn. By number. */
  public Map<String, ExpedienteId> lockPopulation(SubserieId subserie, LocalDate today) {
    sql.of("SELECT pg_advisory_xact_lock('samples'::regclass::oid::bigint)").any();
    Map<String, ExpedienteId> population = new TreeMap<>();
    sql.of(
            """
        SELECT id, numero
        FROM expedientes e
        WHERE subserie_id = :subserie AND estado = 'cerrado' AND retener_hasta < :today
          AND %s IS NULL
            ORDER BY id
            FOR UPDATE
            """
                .formatted(KEPT))
        .bind("subserie", subserie)
        .bind("today", today)
        .list(row -> Map.entry(row.text("numero"), new ExpedienteId(row.uuid("id"))))
        .forEach(member -> population.put(member.getKey(), member.getValue()));
    return population;
  }

  public void add(Sample sample) {
    sql.of(
            """
        WITH draw AS (
          INSERT INTO samples (id, subserie_id, porcentaje, semilla, drawn_at)
          VALUES (:id, :subserieId, :porcentaje, :semilla, :sorteadaAt))
        INSERT INTO sample_members (sample_id, expediente_id, kept)
        SELECT :id, *
        FROM unnest(:expedientes::uuid[], :kept::boolean[])
        """)
        .bindFields(sample)
        .bindAll("expedientes", sample.expedientes().stream().map(Sample.SampleMember::id).toList())
        .bindAll(
            "kept", sample.expedientes().stream().map(Sample.SampleMember::seleccionado).toList())
        .update();
  }

  public Page<Sample> page(PageRequest page) {
    return sql.of(
            """
        SELECT s.*, s.drawn_at AS sorteada_at,
          (SELECT jsonb_agg(jsonb_build_object('id', e.id, 'numero', e.numero, 'seleccionado', m.kept) ORDER BY e.numero)
           FROM sample_members m
           JOIN expedientes e ON e.id = m.expediente_id
           WHERE m.sample_id = s.id) AS expedientes
        FROM samples s
        WHERE {filters}
        ORDER BY s.id DESC
        LIMIT :limit
        """)
        .filter("s.id < :after", "after", page.afterId())
        .page(page, "id", Sample.class);
  }
}
