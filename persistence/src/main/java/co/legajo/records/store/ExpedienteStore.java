package co.legajo.records.store;

import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Row;
import co.legajo.kernel.store.SearchText;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads and writes expedientes. Reads take a {@link Visibility}. */
@ApplicationScoped
public class ExpedienteStore {
  /** {@link Secrecy#on} for the expediente {@code e}, as two columns. */
  public static final String SECRECY_ON_BUSINESS_DAY =
      """
      CASE WHEN e.reserva_hasta < :businessDay THEN 'clasificada' ELSE e.nivel_acceso END AS nivel_acceso,
      CASE WHEN e.reserva_hasta >= :businessDay THEN e.reserva_hasta END AS reserva_hasta
      """;

  private static final String VIEW =
      """
      SELECT %s, e.*, c.fundamento, c.caja, c.carpeta, c.ubicacion, c.folios,
        CASE WHEN {masked} THEN '%s' ELSE c.nombre END AS nombre,
        CASE WHEN NOT {masked} THEN c.descripcion END AS descripcion, {masked} AS solo_numero,
        EXISTS (SELECT FROM listed_records WHERE record_id = e.id OFFSET 0) AS con_lectores,
        t.version AS trd_version, d.codigo AS dependencia, s.codigo, s.serie, s.subserie, s.disposicion
      FROM expedientes e
      JOIN subseries s ON s.id = e.subserie_id
      JOIN trds t ON t.id = s.trd_id
      JOIN dependencias d ON d.id = coalesce(e.heir_id, s.dependencia_id)
      LEFT JOIN expediente_contents c ON c.id = e.id
      WHERE {filters}
      ORDER BY e.id DESC
      LIMIT :limit
      """
          .formatted(SECRECY_ON_BUSINESS_DAY, ExpedienteView.MASK);

  @Inject Sql sql;

  public void add(Expediente expediente) {
    sql.persist(expediente);
  }

  public Expediente lock(ExpedienteId id) {
    return lockIfAny(id).orElseThrow(Problem::notFound);
  }

  public Optional<Expediente> lockIfAny(ExpedienteId id) {
    return sql.lock(Expediente.class, id);
  }

  /** Locks, in the order of their ids, those of the expedientes that are visible. */
  public List<ExpedienteId> lockVisible(Collection<ExpedienteId> ids, Visibility visibility) {
    return visibility
        .restrict(
            sql.of(
                "SELECT e.id FROM expedientes e WHERE e.id = ANY (:ids::uuid[]) AND {filters} ORDER BY e.id FOR UPDATE"),
            "e")
        .bindAll("ids", ids)
        .ids("id", ExpedienteId::new);
  }

  public boolean visible(ExpedienteId id, Visibility visibility) {
    return visibility
        .restrict(sql.of("SELECT FROM expedientes e WHERE e.id = :id AND {filters}"), "e")
        .bind("id", id)
        .any();
  }

  public boolean beingDestroyed(ExpedienteId id) {
    return sql.of("SELECT FROM expedientes WHERE id = :id AND estado = :estado")
        .bind("id", id)
        .bind("estado", EstadoExpediente.EN_ELIMINACION)
        .any();
  }

  /** Refuses with 404 what is unknown or hidden, and with 410 what was destroyed. */
  public ExpedienteView view(ExpedienteId id, Visibility visibility) {
    return views(visibility)
        .filter("e.id = :id", "id", id)
        .bind("limit", 1)
        .first(ExpedienteStore::view)
        .orElseThrow(Problem::notFound);
  }

  /** Newest first, and without those that were destroyed. */
  public Page<ExpedienteView> page(
      ExpedienteFilter filter, Visibility visibility, PageRequest page) {
    Query query =
        views(visibility)
            .where("e.estado <> 'eliminado'")
            .filter("e.id < :after", "after", page.afterId())
            .filter("e.estado = :estado", "estado", filter.estado())
            .filter("e.fase = :fase", "fase", filter.fase())
            .filter("e.subserie_id = :subserie", "subserie", filter.subserieId())
            .filter("d.codigo = :dependencia", "dependencia", filter.dependencia())
            .filter(
                "e.estado = 'cerrado' AND e.retener_hasta < :day",
                "day",
                filter.vencidos() ? visibility.today() : null);
    query.filter(
        """
        e.id IN (SELECT l.expediente_id
                 FROM expediente_links l
                 JOIN radicados r ON r.id = l.radicado_id
                 WHERE r.id = :radicado AND l.unlinked_at IS NULL AND %s AND NOT %s)
        """
            .formatted(visibility.condition(query, "r"), visibility.masked("r.id")),
        "radicado",
        filter.radicadoId());
    String words =
        "lower(e.numero) || ' ' || CASE WHEN %s THEN '' ELSE c.busqueda END"
            .formatted(visibility.masked("e.id"));
    return SearchText.matching(query, words, filter.q()).page(page, "id", ExpedienteStore::view);
  }

  /** As it was set, even if a reserve has since run out. */
  public Secrecy secrecyOf(ExpedienteId id) {
    return sql.of(
            "SELECT *, nivel_acceso AS nivel FROM expedientes LEFT JOIN expediente_contents USING (id) WHERE id = :id")
        .bind("id", id)
        .one(Secrecy.class);
  }

  public FechasExtremas fechasExtremas(ExpedienteId id) {
    return sql.of("SELECT f.* FROM expedientes e, fechas_extremas(e.id, :zone) f WHERE e.id = :id")
        .bind("id", id)
        .one(row -> new FechasExtremas(row.optionalDate("inicial"), row.optionalDate("final")));
  }

  public void setGround(ExpedienteId id, @Nullable String fundamento) {
    sql.of("UPDATE expediente_contents SET fundamento = :fundamento WHERE id = :id")
        .bind("id", id)
        .bind("fundamento", fundamento)
        .update();
  }

  public void save(ExpedienteId id, ExpedienteText text) {
    sql.of(
            """
        INSERT INTO expediente_contents (id, nombre, descripcion, fundamento, caja, carpeta, ubicacion, folios, busqueda)
        VALUES (:id, :nombre, :descripcion, :fundamento, :caja, :carpeta, :ubicacion, :folios, :busqueda)
        ON CONFLICT (id) DO UPDATE
        SET (nombre, descripcion, fundamento, caja, carpeta, ubicacion, folios, busqueda) =
          (excluded.nombre, excluded.descripcion, excluded.fundamento,
           excluded.caja, excluded.carpeta, excluded.ubicacion, excluded.folios, excluded.busqueda)
        """)
        .bindFields(text)
        .bind("id", id)
        .bind("busqueda", text.searchText())
        .update();
  }

  public void destroyText(List<String> ids) {
    sql.of("DELETE FROM expediente_indices WHERE expediente_id = ANY (:ids::uuid[])")
        .bindAll("ids", ids)
        .update();
    sql.of("DELETE FROM expediente_contents WHERE id = ANY (:ids::uuid[])")
        .bindAll("ids", ids)
        .update();
  }

  /**
   * Those that still have their text. Indices and notes need no check: their foreign keys refer to
   * this row.
   */
  public List<String> withText(List<String> ids) {
    return sql.of("SELECT id FROM expediente_contents WHERE id = ANY (:ids::uuid[])")
        .bindAll("ids", ids)
        .list(row -> row.text("id"));
  }

  private Query views(Visibility visibility) {
    return visibility.restrict(
        sql.of(VIEW.replace("{masked}", visibility.masked("e.id")))
            .bind("businessDay", sql.today()),
        "e");
  }

  private static ExpedienteView view(Row row) {
    EstadoExpediente estado = row.coded("estado", EstadoExpediente.class);
    if (row.flag("importacion_anulada")) {
      throw new Problem(
          410,
          "importacion_anulada",
          "Se deshizo la importación que registró el expediente " + row.text("numero") + ".");
    }
    if (estado == EstadoExpediente.ELIMINADO) {
      throw Problem.destroyed(
              "El expediente fue eliminado al terminar su retención. Queda su lápida.")
          .with("numero", row.text("numero"))
          .with("estado", estado);
    }
    return row.as(ExpedienteView.class);
  }
}
