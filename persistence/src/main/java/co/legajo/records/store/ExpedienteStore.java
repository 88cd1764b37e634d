package co.legajo.records.store;

import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Row;
import co.legajo.kernel.store.SearchText;
import co.legajo.kernel.store.Sql;
import co.legajo.shelf.store.BoxStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
      SELECT %s, e.*, c.fundamento, c.caja, c.carpeta, c.folios,
        b.id AS caja_id, b.place_id AS ubicacion_id, coalesce(p.nombre_completo, c.ubicacion) AS ubicacion,
        CASE WHEN {masked} THEN '%s' ELSE c.nombre END AS nombre,
        CASE WHEN NOT {masked} THEN c.descripcion END AS descripcion, {masked} AS solo_numero,
        CASE WHEN {masked} OR c.id IS NULL THEN '[]' ELSE c.campos END AS campos,
        EXISTS (SELECT FROM listed_records WHERE record_id = e.id OFFSET 0) AS con_lectores,
        t.version AS trd_version, d.codigo AS dependencia, s.codigo, s.serie, s.subserie, s.disposicion
      FROM expedientes e
      JOIN subseries s ON s.id = e.subserie_id
      JOIN trds t ON t.id = s.trd_id
      JOIN dependencias d ON d.id = coalesce(e.heir_id, s.dependencia_id)
      LEFT JOIN expediente_contents c ON c.id = e.id
      LEFT JOIN boxes b ON b.id = c.box_id
      LEFT JOIN named_places p ON p.id = b.place_id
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

  /** Locks, in the order of their ids, whoever may see them. */
  public void lockAll(Collection<ExpedienteId> ids) {
    lockVisible(ids, Visibility.ALL);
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

  /** The numbers of those that are visible and not destroyed, in their order. */
  public Map<ExpedienteId, String> numbersOf(Collection<ExpedienteId> ids, Visibility visibility) {
    Map<ExpedienteId, String> numbers = new LinkedHashMap<>();
    visibility
        .restrict(
            sql.of(
                "SELECT id, numero FROM expedientes e WHERE id = ANY (:ids::uuid[]) AND estado <> 'eliminado' AND {filters} ORDER BY numero"),
            "e")
        .bindAll("ids", ids)
        .list(row -> Map.entry(new ExpedienteId(row.uuid("id")), row.text("numero")))
        .forEach(file -> numbers.put(file.getKey(), file.getValue()));
    return numbers;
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
                "c.caja IS NOT NULL AND shelf_key(c.caja) = shelf_key(:caja::text)",
                "caja",
                filter.caja())
            .filter("c.box_id = :box", "box", filter.cajaId())
            .filter(BoxStore.AT_PLACE, "place", filter.ubicacionId())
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
        "lower(e.numero) || ' ' || CASE WHEN %s THEN '' ELSE c.busqueda || ' ' || c.busqueda_campos END"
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

  /**
   * The file is in the box that its {@code caja} names, unless its {@code ubicacion} says that it
   * is somewhere else. A new number names its office's box, if that has no folder of another
   * archive. Otherwise both stay as free text.
   */
  public void save(ExpedienteId id, ExpedienteText text) {
    save(id, text, true);
  }

  /** An {@code ubicacion} that the request did not state gives way to that of the box. */
  public void save(ExpedienteId id, ExpedienteText text, boolean placeStated) {
    sql.of(
            """
        WITH box AS (
          SELECT b.id, b.numero, b.place_id
          FROM expedientes e
          JOIN subseries s ON s.id = e.subserie_id
          LEFT JOIN expediente_contents c ON c.id = e.id
          JOIN boxes b ON shelf_key(b.numero) = shelf_key(:caja::text)
          LEFT JOIN named_places p ON p.id = b.place_id
          WHERE e.id = :id AND e.soporte <> 'electronico'
            AND (p.id IS NULL OR NOT :placeStated OR shelf_key(coalesce(:ubicacion::text, '')) IN ('', shelf_key(p.nombre_completo)))
            AND CASE WHEN shelf_key(c.caja) = shelf_key(:caja::text) THEN b.id = c.box_id
              ELSE b.dependencia_id = coalesce(e.heir_id, s.dependencia_id) AND NOT EXISTS (
                SELECT FROM expediente_contents JOIN expedientes USING (id) WHERE box_id = b.id AND fase <> e.fase) END
          FOR SHARE OF b)
        INSERT INTO expediente_contents (id, nombre, descripcion, fundamento, box_id, caja, carpeta, ubicacion, folios, busqueda)
        VALUES (:id, :nombre, :descripcion, :fundamento, (SELECT id FROM box), coalesce((SELECT numero FROM box), :caja::text),
          :carpeta, CASE WHEN (SELECT place_id FROM box) IS NULL THEN :ubicacion::text END, :folios, :busqueda)
        ON CONFLICT (id) DO UPDATE
        SET (nombre, descripcion, fundamento, box_id, caja, carpeta, ubicacion, folios, busqueda) =
          (excluded.nombre, excluded.descripcion, excluded.fundamento, excluded.box_id,
           excluded.caja, excluded.carpeta, excluded.ubicacion, excluded.folios, excluded.busqueda)
        """)
        .bindFields(text)
        .bind("id", id)
        .bind("placeStated", placeStated)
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
