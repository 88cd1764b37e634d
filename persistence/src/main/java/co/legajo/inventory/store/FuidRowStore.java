package co.legajo.inventory.store;

import co.legajo.kernel.store.Json;
import co.legajo.kernel.store.Sql;
import co.legajo.records.store.Visibility;
import co.legajo.retention.store.SubserieId;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Finds the expedientes that the rows of a FUID already describe. */
@ApplicationScoped
public class FuidRowStore {
  @Inject Sql sql;

  /** What identifies a row. It has a {@code numero} if it comes from an export. */
  public record Sought(
      SubserieId subserie,
      String nombre,
      @Nullable LocalDate inicial,
      @Nullable LocalDate fin,
      @Nullable Integer folios,
      @Nullable String caja,
      @Nullable String carpeta,
      @Nullable String ubicacion,
      @Nullable String notas,
      @Nullable String numero) {}

  /**
   * The files that a row describes.
   *
   * @param key the same for rows that cannot be told apart
   * @param numeros the destroyed ones last, and empty for one that is not visible
   * @param alike whether any file has this description, or this box and folder with this title or
   *     subseries
   */
  public record Match(UUID key, List<String> numeros, int destroyed, boolean alike) {}

  /** One for each row, in order. */
  public List<Match> match(List<Sought> rows, Visibility visibility) {
    return visibility
        .restrict(
            sql.of(
                """
      WITH given AS MATERIALIZED (
        SELECT g.position, g.numero, g.nombre, g.subserie, s.lineage, g.inicial, num_nulls(g.caja, g.carpeta) = 0 AS boxed,
          cells_digest(g.nombre, g.caja, g.carpeta) AS label, volume_digest(g.notas) AS volume,
          CASE WHEN num_nonnulls(g.caja, g.carpeta) = 0 AND g.ubicacion IS NOT NULL THEN cells_digest(g.ubicacion) END AS shelf,
          description_digest(s.dependencia_id, s.serie, s.subserie, g.nombre, g.inicial, g.fin, g.folios) AS description,
          description_digest(s.dependencia_id, s.serie, s.subserie, g.nombre, g.inicial, '0001-01-01', g.folios) AS undated,
          cells_digest(g.caja, g.carpeta) AS place
        FROM ROWS FROM (jsonb_to_recordset(:rows::jsonb) AS (
            subserie uuid, nombre text, inicial date, fin date, folios integer, caja text, carpeta text,
            ubicacion text, notas text, numero text))
          WITH ORDINALITY g (subserie, nombre, inicial, fin, folios, caja, carpeta, ubicacion, notas, numero, position)
        JOIN subseries s ON s.id = g.subserie)
      SELECT g.position, md5(concat(g.description, g.place, g.volume, g.shelf, same.native, CASE WHEN g.nombre = :mask::text THEN g.numero END))::uuid AS key, same.numeros, same.destroyed,
        EXISTS (SELECT FROM fuid_rows k WHERE description = g.description AND NOT %1$s)
          OR EXISTS (SELECT FROM expediente_contents c WHERE caja IS NOT NULL AND cells_digest(nombre, caja, carpeta) = g.label AND NOT %2$s)
          OR g.boxed AND EXISTS (
            SELECT FROM fuid_rows k JOIN expedientes there ON there.id = k.expediente_id
            WHERE k.place = g.place AND there.subserie_id = g.subserie AND there.estado <> 'eliminado') AS alike
      FROM given g,
      LATERAL (
        SELECT coalesce(array_agg(numero ORDER BY destroyed, id), '{}') AS numeros,
          count(*) FILTER (WHERE destroyed) AS destroyed, min(id::text) FILTER (WHERE fuid_id IS NULL) AS native
        FROM (
          SELECT e.id, e.fuid_id, CASE WHEN {filters} THEN e.numero ELSE '' END AS numero, e.estado = 'eliminado' AS destroyed
          FROM expedientes e
          LEFT JOIN expediente_contents said ON said.id = e.id
          WHERE ((g.volume <> volume_digest(said.descripcion)) IS NOT TRUE OR %3$s)
            AND (g.shelf IS NULL OR said.ubicacion IS NULL OR g.shelf = cells_digest(said.ubicacion)
              OR EXISTS (SELECT FROM record_notes WHERE expediente_id = e.id AND campo = 'ubicacion'))
            AND e.id = ANY (ARRAY(
            SELECT k.expediente_id
            FROM (VALUES (g.description, g.place), (g.undated, g.place), (g.description, cells_digest(VARIADIC '{}')))
              probe (description, place)
            JOIN fuid_rows k USING (description, place)
            WHERE NOT %1$s
            UNION
            SELECT k.expediente_id
            FROM fuid_rows k
            JOIN expedientes there ON there.id = k.expediente_id
            WHERE g.boxed AND k.place = g.place AND there.fecha_inicial_papel IS NOT DISTINCT FROM g.inicial
              AND (SELECT lineage FROM subseries WHERE id = there.subserie_id) = g.lineage AND %1$s
            UNION
            SELECT own.id
            FROM expedientes own
            JOIN expediente_contents c USING (id)
            WHERE own.numero = g.numero AND own.fuid_id IS NULL AND (cells_digest(c.nombre) = cells_digest(g.nombre) OR %2$s)
              UNION
              SELECT id FROM expedientes WHERE numero = g.numero AND g.nombre = :mask::text))) file) same
      ORDER BY g.position
      """
                    .formatted(
                        visibility.masked("k.expediente_id"),
                        visibility.masked("c.id"),
                        visibility.masked("e.id"))),
            "e")
        .bind("rows", Json.write(rows))
        .bind("mask", FuidLine.MASK)
        .list(Match.class);
  }
}
